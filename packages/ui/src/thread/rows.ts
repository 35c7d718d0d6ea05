import type { ThreadMessageLike } from '@assistant-ui/react';
import type { Delta } from '@kerf/protocol';
import type { Message, SessionState, Turn } from '@kerf/schema';

/** What the thread shows: a message, or the end of a turn. */
export type Row = Message | Turn;

export function rowsOf({ messages, turns }: Pick<SessionState, 'messages' | 'turns'>): Row[] {
  const rows: Row[] = [];
  const positions = new Map(turns.map((turn, position) => [turn.id, position]));
  const spoken = new Set(messages.flatMap(({ role, turnID }) => (role === 'context' ? [] : [turnID])));
  // A rewind takes a turn's messages, and leaves the turn. One that only edited or checked never had any.
  const isShown = ({ id, status, steps, files, verification }: Turn): boolean =>
    status !== 'running' &&
    (spoken.has(id) || (steps === 0 && (files.length > 0 || verification !== undefined)));
  let ended = 0;
  const endTurnsBefore = (position: number): void => {
    rows.push(...turns.slice(ended, position).filter(isShown));
    ended = Math.max(ended, position);
  };
  let current = -1;
  for (const message of messages) {
    const position = message.turnID === undefined ? undefined : positions.get(message.turnID);
    current = position ?? current;
    endTurnsBefore(position ?? current + 1);
    if (message.role !== 'context') rows.push(message);
  }
  endTurnsBefore(turns.length);
  return rows;
}

/** The reply that is still arriving. It has the id that it will keep. */
export function draftOf(deltas: readonly Delta[]): Message | undefined {
  const pieces = deltas.filter((delta) => delta.type !== 'output.delta').filter(({ text }) => text !== '');
  const id = pieces.at(-1)?.messageID;
  if (id === undefined) return undefined;
  const parts = pieces.map(({ type, text }) =>
    type === 'text.delta' ? { type: 'text' as const, text } : { type: 'reasoning' as const, text },
  );
  return { id, time: 0, role: 'assistant', parts };
}

/** A row as assistant-ui takes it. Whatever is not conversation travels whole, as a data part. */
export function toThreadMessage(row: Row): ThreadMessageLike {
  const { id } = row;
  if ('role' in row && row.role === 'user') {
    const attached = row.attachments ? [{ type: 'data-row' as const, data: row }] : [];
    return { id, role: 'user', content: [{ type: 'text', text: row.typed ?? row.text }, ...attached] };
  }
  if (!('parts' in row)) return { id, role: 'assistant', content: [{ type: 'data-row', data: row }] };
  const content = row.parts.map((part) =>
    part.type === 'tool-call'
      ? { type: part.type, toolCallId: part.callID, toolName: part.tool, artifact: part }
      : { type: part.type, text: part.text },
  );
  return { id, role: 'assistant', content };
}
