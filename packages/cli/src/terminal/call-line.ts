import { type CallView, type ToolCall, type ToolResult, verificationSchema, viewOf } from '@kerf/schema';
import type { Paint } from './paint.ts';
import { oneLine } from './printable.ts';

const SUBJECT_MAX_CHARS = 100;
const OUTCOME_MAX_CHARS = 200;
const OUTPUT_MAX_LINES = 20;

/** One line for a call and its outcome, such as `✓ Search total in src · 3 matches`. */
export function callLine(call: ToolCall, paint: Paint): string {
  const view = viewOf(call);
  const title =
    `${oneLine(view.title, SUBJECT_MAX_CHARS)} ${oneLine(view.subject ?? '', SUBJECT_MAX_CHARS)}`.trim();
  if (!call.result) return `${paint('dim', '○')} ${title}`;
  const [mark, outcome] = outcomeOf(call.result, view, paint);
  const detail = outcome ? paint('dim', ` · ${oneLine(outcome, OUTCOME_MAX_CHARS)}`) : '';
  return `${mark} ${title}${detail}${interruptedOutput(call.result, paint)}`;
}

function outcomeOf(
  { status, text, output }: ToolResult,
  view: CallView,
  paint: Paint,
): [mark: string, outcome?: string] {
  if (status === 'interrupted') return [paint('yellow', '✗'), 'interrupted'];
  // The first sentence is the cause. The rest tells the model what to do next.
  if (status !== 'ok')
    return [paint('red', '✗'), text.trim().split(/\n|(?<=\.)(?<!^Permission denied\.) (?=[A-Z])/, 1)[0]];
  const checks = verificationSchema.safeParse(output).data;
  if (checks?.status === 'no-checks' || checks?.status === 'not-run') {
    const hasRun = checks.checks.some((check) => check.status === 'passed');
    const why = checks.checks.find(({ detail }) => detail)?.detail ?? checks.summary;
    return [paint('yellow', '○'), `${hasRun ? 'not all run' : 'not run'}: ${why}`];
  }
  return [view.failed ? paint('red', '✗') : paint('green', '✓'), view.outcome];
}

/** The end of what a command had printed when it was interrupted. */
function interruptedOutput({ status, output }: ToolResult, paint: Paint): string {
  const { printed } = Object(output);
  if (status !== 'interrupted' || typeof printed !== 'string') return '';
  const lines = printed.split('\n').slice(-OUTPUT_MAX_LINES);
  return lines.map((line) => `\n  ${paint('dim', oneLine(line, OUTCOME_MAX_CHARS))}`).join('');
}
