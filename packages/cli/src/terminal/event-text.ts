import { isDeepStrictEqual } from 'node:util';
import {
  type Attachment,
  type CallView,
  describeEnding,
  type SessionEvent,
  type SessionState,
  type Todo,
  type ToolCall,
  type ToolResult,
  type Turn,
  type Usage,
  verificationSchema,
  viewOf,
} from '@kerf/schema';
import { log } from '../log.ts';
import type { Paint, Style } from './paint.ts';
import { costText, counted, durationText, oneLine, printable, usageText } from './printable.ts';

const TODO_MARKS: Record<Todo['status'], [string, Style]> = {
  pending: ['[ ]', 'reset'],
  in_progress: ['[>]', 'cyan'],
  completed: ['[x]', 'dim'],
  cancelled: ['[-]', 'dim'],
};
const SUBJECT_MAX_CHARS = 100;
const OUTCOME_MAX_CHARS = 200;
const OUTPUT_MAX_LINES = 20;

/** The events that print no line here. A new type must get a case in `eventText` or be listed, or it fails to compile. */
type Unprinted =
  | `session.${'created' | 'updated'}`
  | `input.${'received' | 'taken' | 'returned'}`
  | `turn.${'started' | 'finished' | 'undone' | 'redone'}`
  | `step.${'finished' | 'retrying'}`
  | `permission.${'asked' | 'replied'}`
  | `${'tool' | 'changes' | 'restore'}.started`
  | 'context.added'
  | 'subagent.updated'
  | 'snapshot.taken'
  | 'notice';

/** The line to print for an event, other than the model's own words. `state` includes the event. */
export function eventText(event: SessionEvent, state: SessionState, paint: Paint): string | undefined {
  switch (event.type) {
    case 'tool.finished': {
      const call = latestCalls(state).find(({ callID }) => callID === event.callID);
      // A call that only set the to-do list is shown as that list.
      const isList =
        event.result.status === 'ok' && isDeepStrictEqual(Object(call?.input).todos, state.todos);
      return call && !isList ? callLine(call, paint) : undefined;
    }
    case 'todos.updated':
      return event.todos.map((todo) => todoLine(todo, paint)).join('\n') || undefined;
    case 'input.attached':
      return attachedText(event.attachments, paint);
    case 'context.compacted':
      return paint('dim', 'The earlier history was summarised, to make room.');
    case 'verification.finished':
      return paint(
        event.verification.status === 'failed' ? 'red' : 'dim',
        printable(event.verification.summary),
      );
    default:
      event.type satisfies Unprinted;
      return undefined;
  }
}

export function attachedText(attachments: readonly Attachment[], paint: Paint): string {
  return paint('dim', `Attached ${oneLine(attachments.map(({ name }) => name).join(', '))}`);
}

/** The calls of the last step. */
export function latestCalls({ messages }: SessionState): ToolCall[] {
  const step = messages.findLast((message) => message.role === 'assistant');
  return step?.parts.filter((part) => part.type === 'tool-call') ?? [];
}

/** Such as `Done · 3 steps · 1 file changed · 4.2s · 12.0k tokens in (9.1k cached), 210 out · $0.02`. */
export function turnFacts(turn: Turn, endedAt: number, { costUsd }: Usage): string {
  const { steps, files, usage, startedAt } = turn;
  return [
    oneLine(describeEnding(turn)),
    counted(steps, 'step'),
    files.length > 0 && `${counted(files.length, 'file')} changed`,
    durationText(endedAt - startedAt),
    usageText(usage),
    costUsd !== undefined && costUsd > (usage.costUsd ?? 0) && `${costText(costUsd)} in this session`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function todoLine({ status, content }: Todo, paint: Paint): string {
  const [mark, style] = TODO_MARKS[status];
  return paint(style, `  ${mark} ${oneLine(content, 200)}`);
}

/** Writes notices and retries to the process's log, which is shown with every output format. */
export function logEvent(event: SessionEvent): void {
  log.debug(`event ${event.seq} ${event.type}`);
  if (event.type === 'notice') log[event.level](event.text);
  if (event.type === 'step.retrying') {
    const { reason, delayMs, attempt, maxRetries } = event;
    const which = `retry ${attempt}${maxRetries === undefined ? '' : ` of ${maxRetries}`}`;
    log.warn(`${reason.replace(/\.$/, '')}. Trying again in ${durationText(delayMs)} (${which}).`);
  }
}

/** One line for a call and its outcome, such as `✓ Search total in src · 3 matches`. */
export function callLine(call: ToolCall, paint: Paint): string {
  const view = viewOf(call);
  const title =
    `${oneLine(view.title, SUBJECT_MAX_CHARS)} ${oneLine(view.subject ?? '', SUBJECT_MAX_CHARS)}`.trim();
  if (!call.result) return `${paint('dim', '○')} ${title}`;
  const [mark, outcome] = outcomeOf(call.result, view, paint);
  const detail = outcome ? paint('dim', ` · ${oneLine(outcome, OUTCOME_MAX_CHARS)}`) : '';
  const subagent = call.subagentID ? paint('dim', ` · session ${oneLine(call.subagentID)}`) : '';
  return `${mark} ${title}${detail}${subagent}${interruptedOutput(call.result, paint)}`;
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
