import type { SeenMessage } from './script.ts';

/** Why a strict endpoint would refuse this history, if it would. */
export function historyFault(messages: readonly SeenMessage[]): string | undefined {
  const used = new Set<string>();
  const unanswered = new Set<string>();
  for (const [index, { role, text, calls, callID = '' }] of messages.entries()) {
    const at = `messages[${index}]`;
    if (!text.isWellFormed()) return `${at} holds a lone surrogate`;
    if (role === 'tool') {
      if (!unanswered.delete(callID)) return `${at} answers no pending tool call`;
      continue;
    }
    if (unanswered.size > 0) return `${at} comes before the result of ${[...unanswered].join(', ')}`;
    if (role === 'system' && index > 0) return `${at} is a system message after the first`;
    if (role === 'assistant' && text.trim() === '' && calls.length === 0) return `${at} is empty`;
    for (const { id, tool, rawArguments } of calls) {
      if (!/^[\w-]{1,40}$/.test(id ?? '') || used.has(id))
        return `${at} has a bad or repeated call id: ${id}`;
      if (!/^[\w-]{1,64}$/.test(tool)) return `${at} has a bad tool name: ${tool}`;
      if (!isJSONObject(rawArguments)) return `${at} has arguments that are not a JSON object`;
      used.add(id);
      unanswered.add(id);
    }
  }
  if (unanswered.size > 0) return `there is no result for ${[...unanswered].join(', ')}`;
  if (messages.find(({ role }) => role !== 'system')?.role !== 'user') return 'the user must speak first';
  if (messages.at(-1)?.role === 'assistant') return "the last message is the assistant's";
  return undefined;
}

function isJSONObject(text: string): boolean {
  try {
    return Object.getPrototypeOf(JSON.parse(text)) === Object.prototype;
  } catch {
    return false;
  }
}
