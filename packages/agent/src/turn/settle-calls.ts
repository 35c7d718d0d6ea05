import { interruptedResult } from '@kerf/backend-contract';
import type { SessionState, ToolCall } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';

/** The calls of the last turn that have no result. */
export function unfinishedCalls({ messages, turns }: SessionState): ToolCall[] {
  const turnID = turns.at(-1)?.id;
  const start = messages.findLastIndex((message) => message.turnID !== turnID) + 1;
  return messages
    .slice(start)
    .flatMap((message) => (message.role === 'assistant' ? message.parts : []))
    .filter((part): part is ToolCall => part.type === 'tool-call' && !part.result);
}

/**
 * Logs an "interrupted" result for each unfinished call, since endpoints refuse a call with no result. None is rerun.
 */
export function settleCalls(log: EventLog): void {
  for (const { callID, started = false } of unfinishedCalls(log.state)) {
    log.append({ type: 'tool.finished', callID, result: interruptedResult(started) });
  }
}
