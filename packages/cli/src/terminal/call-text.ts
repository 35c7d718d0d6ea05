import { stripVTControlCharacters } from 'node:util';
import {
  type CallView,
  type Finding,
  type ToolCall,
  type ToolResult,
  verificationSchema,
  viewOf,
} from '@kerf/schema';
import type { Paint } from './paint.ts';
import { counted, oneLine, printable } from './printable.ts';

const SUBJECT_MAX_CHARS = 100;
const LINE_MAX_CHARS = 200;
/** How much of a failed command's output stays in sight. */
const FAILURE_LINES = 12;

/** A call with its outcome, the last lines of its output if it failed, and its findings. */
export function callText(call: ToolCall, paint: Paint): string {
  const output = failureLines(call);
  const subagent = call.subagentID ? paint('dim', ` · session ${oneLine(call.subagentID)}`) : '';
  return [
    callLine(call, paint) + subagent,
    ...output.map((line) => `  ${paint('dim', line.slice(0, LINE_MAX_CHARS))}`),
    ...findingLines(call).map((line) => `  ${paint('yellow', line)}`),
  ].join('\n');
}

/** One line for a call and its outcome, such as `✓ Search total in src · 3 matches`. */
export function callLine(call: ToolCall, paint: Paint): string {
  const view = viewOf(call);
  const title = `${oneLine(view.title, SUBJECT_MAX_CHARS)} ${oneLine(view.subject ?? '', SUBJECT_MAX_CHARS)}`;
  const [mark, outcome] = outcomeOf(call.result, view, paint);
  return `${mark} ${title.trim()}${outcome ? paint('dim', ` · ${oneLine(outcome, LINE_MAX_CHARS)}`) : ''}`;
}

export function outcomeOf(
  result: ToolResult | undefined,
  view: CallView,
  paint: Paint,
): [mark: string, outcome?: string] {
  if (!result) return [paint('dim', '○')];
  const { status, text, output } = result;
  if (status === 'interrupted') return [paint('yellow', '✗'), 'interrupted'];
  // The first sentence is the cause. The rest tells the model what to do next.
  if (status !== 'ok')
    return [paint('red', '✗'), text.trim().split(/\n|(?<=\.)(?<!^Permission denied\.) (?=[A-Z])/, 1)[0]];
  const checks = 'checks' in Object(output) ? verificationSchema.safeParse(output).data : undefined;
  if (checks?.status === 'no-checks' || checks?.status === 'not-run') {
    const hasRun = checks.checks.some((check) => check.status === 'passed');
    const why = checks.checks.find(({ detail }) => detail)?.detail ?? checks.summary;
    return [paint('yellow', '○'), `${hasRun ? 'not all run' : 'not run'}: ${why}`];
  }
  return [view.failed ? paint('red', '✗') : paint('green', '✓'), view.outcome];
}

/** The end of its output, if it ran and its news is bad, or it was stopped while it ran. */
export function failureLines(call: ToolCall): string[] {
  const hasFailed = call.result?.status === 'interrupted' || viewOf(call).failed;
  return hasFailed ? lastLines(outputLines(printedBy(call)).filter(Boolean), FAILURE_LINES) : [];
}

/** What a call printed, without the notes that are for the model where those can be told apart. */
export function printedBy({ result }: ToolCall): string {
  const { printed, stdout, stderr } = Object(result?.output);
  if (result?.status === 'interrupted') return typeof printed === 'string' ? printed : '';
  if (typeof stdout !== 'string' || typeof stderr !== 'string') return result?.text ?? '';
  return [stdout.trimEnd(), stderr].filter(Boolean).join('\n');
}

/** A program's output as printable lines, without its colours. Of a line that it redrew, the last state counts. */
export function outputLines(output: string): string[] {
  const text = stripVTControlCharacters(output).trimEnd();
  if (text === '') return [];
  return text.split('\n').map((line) => printable(line.trimEnd().split('\r').at(-1) ?? ''));
}

/** The last `count` lines, after one that says how many came before. */
export function lastLines(lines: readonly string[], count: number): string[] {
  const hidden = lines.length - count;
  return hidden > 1 ? [`… ${counted(hidden, 'earlier line')}`, ...lines.slice(hidden)] : [...lines];
}

/** What the checks of an edit found, such as a caller that it broke. */
export function findingLines({ result }: ToolCall): string[] {
  const { findings, summary } = Object(result?.output);
  // A result with a summary has listed its findings there.
  if (!Array.isArray(findings) || summary !== undefined) return [];
  return findings
    .filter((finding): finding is Finding => typeof finding?.message === 'string')
    .map(({ path, line, message }) => oneLine(`! ${path}${line ? `:${line}` : ''}: ${message}`, 500));
}
