import type { ToolCall, ToolResult } from '@kerf/schema';
import { verificationSchema } from '@kerf/schema';
import { counted } from './figures.ts';
import type { Paint } from './paint.ts';
import { oneLine } from './printable.ts';

const SUBJECT_MAX_CHARS = 100;
const OUTCOME_MAX_CHARS = 200;
const OUTPUT_MAX_LINES = 20;

/** The fields that say what a call is about, by priority. Any other tool shows its input as JSON. */
const SUBJECTS = ['command', 'pattern', 'url', 'name', 'symbol', 'target', 'path', 'job'];

/** Such as `grep total in src`. */
export function callTitle({ tool, input }: ToolCall): string {
  const fields = fieldsOf(input);
  if (Array.isArray(fields.todos)) return `${oneLine(tool, 64)} ${counted(fields.todos.length, 'item')}`;
  const key = SUBJECTS.find((name) => typeof fields[name] === 'string');
  const place = key === 'pattern' && typeof fields.path === 'string' ? ` in ${fields.path}` : '';
  const subject = key
    ? `${fields[key]}${place}`
    : Object.keys(fields).length > 0
      ? JSON.stringify(input)
      : '';
  return `${oneLine(tool, 64)} ${oneLine(subject, SUBJECT_MAX_CHARS)}`.trimEnd();
}

/** One line for a call and what came of it. Under one that was interrupted stands the end of its output. */
export function callLine(call: ToolCall, paint: Paint): string {
  const { result } = call;
  if (!result) return `${paint('dim', '○')} ${callTitle(call)}`;
  const checks = result.status === 'ok' ? verificationSchema.safeParse(result.output).data : undefined;
  if (checks?.status === 'no-checks' || checks?.status === 'not-run') {
    const hasRun = checks.checks.some(({ status }) => status === 'passed');
    const why = checks.checks.find(({ detail }) => detail)?.detail ?? checks.summary;
    const text = ` · ${hasRun ? 'not all run' : 'not run'}: ${oneLine(why, OUTCOME_MAX_CHARS)}`;
    return `${paint('yellow', '○')} ${callTitle(call)}${paint('dim', text)}`;
  }
  const { ok, text } = outcomeOf(result);
  const mark = ok ? paint('green', '✓') : paint(result.status === 'interrupted' ? 'yellow' : 'red', '✗');
  return `${mark} ${callTitle(call)}${text && paint('dim', ` · ${oneLine(text, OUTCOME_MAX_CHARS)}`)}${outputSoFar(result, paint)}`;
}

function outputSoFar({ status, output }: ToolResult, paint: Paint): string {
  const { printed } = fieldsOf(output);
  if (status !== 'interrupted' || typeof printed !== 'string') return '';
  const lines = printed.split('\n').slice(-OUTPUT_MAX_LINES);
  return lines.map((line) => `\n  ${paint('dim', oneLine(line, OUTCOME_MAX_CHARS))}`).join('');
}

function outcomeOf({ status, text, output }: ToolResult): { ok: boolean; text: string } {
  if (status === 'interrupted') return { ok: false, text: 'interrupted' };
  if (status !== 'ok')
    return {
      ok: false,
      text: text
        .trim()
        .split(/\n|(?<=\.)(?<!^Permission denied\.) (?=[A-Z])/, 1)
        .join(),
    };
  const fields = fieldsOf(output);
  if (fields.status === 'failed') return { ok: false, text: 'failed' };
  if (fields.timedOut) return { ok: false, text: 'timed out' };
  if (typeof fields.exitCode === 'number' && fields.exitCode !== 0)
    return { ok: false, text: `exit ${fields.exitCode}` };
  return { ok: true, text: amountOf(fields) };
}

function amountOf({
  matches,
  files,
  truncated,
  startLine,
  endLine,
  totalLines,
  replacements,
}: Record<string, unknown>): string {
  const more = truncated ? ', and more' : '';
  if (Array.isArray(matches)) return counted(matches.length, 'match') + more;
  if (Array.isArray(files)) return counted(files.length, 'file') + more;
  if (typeof replacements === 'number') return counted(replacements, 'replacement');
  if (typeof totalLines !== 'number') return '';
  const isWhole = Number(startLine) <= 1 && endLine === totalLines;
  return isWhole ? counted(totalLines, 'line') : `lines ${startLine}-${endLine} of ${totalLines}`;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}
