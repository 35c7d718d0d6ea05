import type { Message } from '@kerf/schema';
import { attachmentsOf, estimateTokens, trimMiddle } from './estimate-tokens.ts';

/** Past this, one result adds little to a summary. */
const RESULT_TOKENS = 700;

/** The messages as plain text, within `maxTokens`. Results are shortened first, then the middle is left out. */
export function transcriptOf(messages: readonly Message[], maxTokens: number): string {
  const write = (resultTokens: number): string =>
    messages.map((message) => describe(message, resultTokens)).join('\n\n');
  const full = write(RESULT_TOKENS);
  return estimateTokens(full) <= maxTokens ? full : trimMiddle(write(RESULT_TOKENS / 5), maxTokens);
}

function describe(message: Message, resultTokens: number): string {
  if (message.role !== 'assistant') {
    const files = attachmentsOf(message).map(
      ({ name, text = '' }) => `[attached: ${name}]\n${trimMiddle(text, resultTokens)}`,
    );
    return [`[${message.role}]`, message.text, ...files].join('\n');
  }
  const parts = message.parts.flatMap((part) => {
    if (part.type !== 'tool-call') return part.type === 'text' ? [part.text] : [];
    const input = trimMiddle(JSON.stringify(part.input), resultTokens);
    const result = trimMiddle(part.result?.text ?? '', resultTokens);
    return [`[call] ${part.tool} ${input}`, `[result: ${part.result?.status}]\n${result}`];
  });
  return ['[assistant]', ...parts].join('\n');
}
