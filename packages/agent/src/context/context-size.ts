import type { SessionState, Usage } from '@kerf/schema';
import { messagesTokens, resultTokens } from './estimate-tokens.ts';
import { visibleMessages } from './visible-messages.ts';

/** The size of the next request: that after the last step, and an estimate of what has been added since. */
export function contextSize(state: SessionState, fixedTokens: number): number {
  const visible = visibleMessages(state.messages);
  const stepAt = visible.findLastIndex(({ role }) => role === 'assistant');
  const step = visible[stepAt];
  if (step?.role !== 'assistant' || state.contextTokens === 0) return fixedTokens + messagesTokens(visible);
  const results = step.parts.map((part) => (part.type === 'tool-call' ? resultTokens(part.result) : 0));
  return results.reduce((a, b) => a + b, state.contextTokens + messagesTokens(visible.slice(stepAt + 1)));
}

/** The size after a step: the endpoint's count, unless it gave none or one too low for any tokenizer. */
export function sizeAfterStep(estimate: number, usage: Usage | undefined): number {
  const reported = usage ? usage.inputTokens + usage.outputTokens : 0;
  return reported > estimate / 10 ? reported : estimate;
}
