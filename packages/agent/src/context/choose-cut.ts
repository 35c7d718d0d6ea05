import type { Message } from '@kerf/schema';
import { messagesTokens } from './estimate-tokens.ts';
import { isConversation } from './visible-messages.ts';
import type { WindowLimits } from './window-limits.ts';

export interface Cut {
  /** The conversation to summarise. */
  older: Message[];
  /** The conversation that stays verbatim. */
  kept: Message[];
}

/** Parts the visible messages for a compaction. A call holds its result, so no cut can come between them. */
export function chooseCut(visible: readonly Message[], limits: Pick<WindowLimits, 'kept' | 'usable'>): Cut {
  const conversation = visible.filter(isConversation);
  // The message that crosses the line is kept whole, unless that would leave too little room to work in.
  const ceiling = limits.usable * 0.4;
  let start = conversation.length;
  let tokens = 0;
  while (start > 0 && tokens < limits.kept) {
    tokens += messagesTokens(conversation.slice(start - 1, start));
    const unanswered = start === conversation.length && conversation.at(-1)?.role === 'user';
    if (tokens > ceiling && !unanswered) break;
    start -= 1;
  }
  return { older: conversation.slice(0, start), kept: conversation.slice(start) };
}
