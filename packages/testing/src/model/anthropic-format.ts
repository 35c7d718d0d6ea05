import { type CompleteAnswer, piecesOf, type SeenMessage, type WireFormat } from './script.ts';

interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: string | Block[];
}

const STOP_REASONS: Record<string, string> = {
  stop: 'end_turn',
  tool_calls: 'tool_use',
  length: 'max_tokens',
};

export const anthropicFormat: WireFormat = {
  read(body) {
    const {
      system,
      messages = [],
      tools = [],
    } = body as {
      system?: Block[];
      messages?: { role: string; content: Block[] }[];
      tools?: { name: string }[];
    };
    const all = system ? [{ role: 'system', content: system }, ...messages] : messages;
    return { messages: all.flatMap(readMessage), toolNames: tools.map(({ name }) => name) };
  },

  stream(answer) {
    const events = [
      { type: 'message_start', message: { id: 'msg_1', role: 'assistant', usage: usageOf(answer) } },
      ...blocksOf(answer).flatMap(({ start, deltas }, index) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: STOP_REASONS[answer.finishReason] },
        usage: usageOf(answer),
      },
      { type: 'message_stop' },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },

  whole(answer) {
    const calls = answer.calls.map(({ id, tool, rawArguments }) => ({
      type: 'tool_use',
      id,
      name: tool,
      input: JSON.parse(rawArguments),
    }));
    return {
      type: 'message',
      content: [{ type: 'text', text: answer.text }, ...calls],
      stop_reason: STOP_REASONS[answer.finishReason],
      usage: usageOf(answer),
    };
  },
};

function readMessage({ role, content }: { role: string; content: Block[] }): SeenMessage[] {
  // Only results at the head of a message count as results, as in the real service.
  const firstOther = content.findIndex(({ type }) => type !== 'tool_result');
  const results = firstOther < 0 ? content : content.slice(0, firstOther);
  const seen: SeenMessage[] = results.map((block) => ({
    role: 'tool',
    text: textOf(block.content),
    calls: [],
    callID: block.tool_use_id,
  }));
  const calls = content
    .filter(({ type }) => type === 'tool_use')
    .map(({ id = '', name = '', input }) => ({ id, tool: name, rawArguments: JSON.stringify(input) }));
  const onlyResults = results.length > 0 && firstOther < 0;
  return onlyResults ? seen : [...seen, { role, text: textOf(content), calls }];
}

function textOf(content: string | Block[] = ''): string {
  return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}

function blocksOf({
  reasoning,
  text,
  calls,
  signature,
}: CompleteAnswer): { start: object; deltas: object[] }[] {
  const thinking = {
    start: { type: 'thinking', thinking: '' },
    deltas: [
      { type: 'thinking_delta', thinking: reasoning },
      { type: 'signature_delta', signature },
    ],
  };
  const prose = {
    start: { type: 'text', text: '' },
    deltas: piecesOf(text).map((piece) => ({ type: 'text_delta', text: piece })),
  };
  const uses = calls.map(({ id, tool, rawArguments }) => ({
    start: { type: 'tool_use', id, name: tool, input: {} },
    deltas: [{ type: 'input_json_delta', partial_json: rawArguments }],
  }));
  return [...(reasoning ? [thinking] : []), ...(text ? [prose] : []), ...uses];
}

function usageOf({ usage = { input: 0, output: 0, cached: 0 } }: CompleteAnswer): object {
  return {
    input_tokens: usage.input - usage.cached - (usage.cacheWrite ?? 0),
    cache_creation_input_tokens: usage.cacheWrite,
    cache_read_input_tokens: usage.cached,
    output_tokens: usage.output,
  };
}
