import { isDeepStrictEqual } from 'node:util';
import {
  type Attachment,
  describeEnding,
  type SessionEvent,
  type SessionState,
  type Todo,
  type ToolCall,
  type Turn,
  type Usage,
} from '@kerf/schema';
import { log } from '../log.ts';
import { callText } from './call-text.ts';
import type { Paint, Style } from './paint.ts';
import { costText, counted, durationText, oneLine, printable, usageText } from './printable.ts';

const TODO_MARKS: Record<Todo['status'], [string, Style]> = {
  pending: ['[ ]', 'reset'],
  in_progress: ['[>]', 'cyan'],
  completed: ['[x]', 'dim'],
  cancelled: ['[-]', 'dim'],
};

/** The events that print no line here. A new type must get a case in `eventText` or be listed, or it fails to compile. */
type Unprinted =
  | `session.${'created' | 'updated' | 'forked' | 'rewound' | 'unrewound'}`
  | `input.${'received' | 'taken' | 'returned' | 'withdrawn'}`
  | `turn.${'started' | 'finished' | 'undone' | 'redone'}`
  | `step.${'finished' | 'retrying'}`
  | `permission.${'asked' | 'replied'}`
  | `${'tool' | 'changes' | 'restore'}.started`
  | 'context.added'
  | `${'subagent' | 'job' | 'plan'}.updated`
  | `shell.${'started' | 'finished'}`
  | 'snapshot.taken'
  | 'notice';

/** The line to print for an event, other than the model's own words. `state` includes the event. */
export function eventText(event: SessionEvent, state: SessionState, paint: Paint): string | undefined {
  switch (event.type) {
    case 'tool.finished': {
      const call = finishedCall(event.callID, state);
      return call && callText(call, paint);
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

/** The call to show once it has ended. One that only set the to-do list is shown as that list instead. */
export function finishedCall(callID: string, state: SessionState): ToolCall | undefined {
  const call = latestCalls(state).find((each) => each.callID === callID);
  const isList = call?.result?.status === 'ok' && isDeepStrictEqual(Object(call.input).todos, state.todos);
  return isList ? undefined : call;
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
