import type { LanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

const CALLS = [
  { toolName: 'list_orders', input: '{}' },
  { toolName: 'close_shop', input: '{}' },
  { toolName: 'refund', input: '{"euros":120}' },
];

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** A stand-in that needs no key: it calls each tool once, then repeats what it was told. Any model can replace it. */
export const model: LanguageModel = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const results = prompt
      .flatMap(({ role, content }) => (role === 'tool' ? content : []))
      .filter((part) => part.type === 'tool-result');
    const call = CALLS[results.length];
    const told = results.map(
      ({ toolName, output }) => `${toolName}: ${'value' in output ? output.value : output.reason}`,
    );
    return {
      content: [
        call
          ? { type: 'tool-call', toolCallId: call.toolName, ...call }
          : { type: 'text', text: told.join('\n') },
      ],
      finishReason: { unified: call ? 'tool-calls' : 'stop', raw: undefined },
      usage,
      warnings: [],
    };
  },
});
