import { type CompleteAnswer, piecesOf, type SeenMessage, type WireFormat } from './script.ts';

interface SentMessage {
  role: string;
  content?: string | { text?: string }[] | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export const openAIFormat: WireFormat = {
  read(body) {
    const { messages = [], tools = [] } = body as {
      messages?: SentMessage[];
      tools?: { function: { name: string } }[];
    };
    return { messages: messages.map(readMessage), toolNames: tools.map((tool) => tool.function.name) };
  },

  stream(answer) {
    const deltas = [
      { role: 'assistant' },
      ...piecesOf(answer.reasoning).map((piece) => ({ reasoning_content: piece })),
      ...piecesOf(answer.text).map((piece) => ({ content: piece })),
      ...answer.calls.flatMap(({ id, tool, rawArguments }, index) => [
        { tool_calls: [{ index, id, type: 'function', function: { name: tool, arguments: '' } }] },
        { tool_calls: [{ index, function: { arguments: rawArguments } }] },
      ]),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
      { choices: [{ index: 0, delta: {}, finish_reason: answer.finishReason }], usage: usageOf(answer) },
    ];
    return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`);
  },

  whole(answer) {
    const message = {
      role: 'assistant',
      content: answer.text,
      reasoning_content: answer.reasoning || undefined,
      tool_calls: answer.calls.map(({ id, tool, rawArguments }) => ({
        id,
        type: 'function',
        function: { name: tool, arguments: rawArguments },
      })),
    };
    return { choices: [{ index: 0, message, finish_reason: answer.finishReason }], usage: usageOf(answer) };
  },
};

function readMessage({ role, content, tool_calls = [], tool_call_id }: SentMessage): SeenMessage {
  return {
    role,
    text: Array.isArray(content) ? content.map((part) => part.text ?? '').join('\n') : (content ?? ''),
    calls: tool_calls.map(({ id, function: call }) => ({
      id,
      tool: call.name,
      rawArguments: call.arguments,
    })),
    callID: tool_call_id,
  };
}

function usageOf({ usage }: CompleteAnswer): object | undefined {
  return (
    usage && {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
    }
  );
}
