import { isDeepStrictEqual } from 'node:util';
import type { SessionEvent, SessionState, Todo, ToolCall, Turn } from '@kerf/schema';
import { describeEnding } from '@kerf/schema';
import { callLine } from './call-line.ts';
import { counted, durationText, usageText } from './figures.ts';
import type { Paint, Style } from './paint.ts';
import { oneLine, printable } from './printable.ts';

const TODO_MARKS: Record<Todo['status'], [string, Style]> = {
  pending: ['[ ]', 'reset'],
  in_progress: ['[>]', 'cyan'],
  completed: ['[x]', 'dim'],
  cancelled: ['[-]', 'dim'],
};

/** What a person is told of an event, other than the model's own words. `state` includes the event. */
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
    case 'context.compacted':
      return paint('dim', 'The earlier history was summarised, to make room.');
    case 'verification.finished':
      return paint(
        event.verification.status === 'failed' ? 'red' : 'dim',
        printable(event.verification.summary),
      );
    default:
      return undefined;
  }
}

/** The calls of the last step. */
export function latestCalls({ messages }: SessionState): ToolCall[] {
  const step = messages.findLast((message) => message.role === 'assistant');
  return step?.parts.filter((part) => part.type === 'tool-call') ?? [];
}

/** Such as `Done · 3 steps · 1 file changed · 4.2s · 12.0k tokens in (9.1k cached), 210 out`. */
export function turnFacts(turn: Turn, endedAt: number): string {
  const { steps, files, usage, startedAt } = turn;
  return [
    oneLine(describeEnding(turn)),
    counted(steps, 'step'),
    files.length > 0 && `${counted(files.length, 'file')} changed`,
    durationText(endedAt - startedAt),
    usageText(usage),
  ]
    .filter(Boolean)
    .join(' · ');
}

function todoLine({ status, content }: Todo, paint: Paint): string {
  const [mark, style] = TODO_MARKS[status];
  return paint(style, `  ${mark} ${oneLine(content, 200)}`);
}
