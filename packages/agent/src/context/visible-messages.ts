import type { Message } from '@kerf/schema';

/** What the model sees of a session, in order. */
export function visibleMessages(messages: readonly Message[]): Message[] {
  const summaryAt = messages.findLastIndex(({ role }) => role === 'summary');
  const summary = messages[summaryAt];
  if (summary?.role !== 'summary') return messages.filter(({ role }) => role !== 'notice');

  const { firstKeptID } = summary;
  const keptAt = firstKeptID ? messages.findLastIndex(({ id }) => id === firstKeptID) : -1;
  const kept = keptAt < 0 ? [] : messages.slice(keptAt, summaryAt).filter(isConversation);
  const later = messages.slice(summaryAt + 1).filter(({ role }) => role !== 'notice');
  // The standing context is sent afresh after a summary, and goes ahead of the work that was kept.
  const restated = later.findIndex(isConversation);
  return [summary, ...later.toSpliced(restated < 0 ? later.length : restated, 0, ...kept)];
}

/** Whether it is part of the exchange itself, and not something that is restated in each epoch. */
export function isConversation(message: Message): boolean {
  if (message.role === 'context') return message.keys === undefined;
  return message.role === 'user' || message.role === 'assistant' || message.role === 'shell';
}
