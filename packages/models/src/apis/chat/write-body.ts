import type { OpenAICompatibleChatLanguageModel } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4CallOptions, LanguageModelV4Message, SharedV4Warning } from '@ai-sdk/provider';
import type { RequestBody } from '../../provider.ts';

/** The start of one conversation, as it has been sent. `bytes` only grows, so a request in flight may hold part of it. */
interface History {
  messages: LanguageModelV4Message[];
  bytes: Buffer;
  length: number;
}

type WriteBody = (
  call: LanguageModelV4CallOptions,
  fields: RequestBody,
) => Promise<{ body: (string | Buffer)[]; warnings: SharedV4Warning[] }>;

/**
 * Writes the JSON of a request, in parts, with `fields` added. What is frozen is taken never to change, so such tools
 * are serialised only once, as are such messages after the system prompt.
 */
export function bodyWriter(sdk: OpenAICompatibleChatLanguageModel): WriteBody {
  const histories = new WeakMap<LanguageModelV4Message, History>();
  let offered: { tools: readonly object[]; bytes: Buffer } | undefined;

  /** The last field, and the end of the body. */
  function closing({ tools = [] }: LanguageModelV4CallOptions, converted: unknown): Buffer {
    const isSame = (tool: object, index: number): boolean => tool === tools[index] && Object.isFrozen(tool);
    if (offered?.tools.length !== tools.length || !offered.tools.every(isSame))
      offered = {
        tools: [...tools],
        bytes: Buffer.from(converted ? `,"tools":${JSON.stringify(converted)}}` : '}'),
      };
    return offered.bytes;
  }

  /** The frozen messages that follow the system prompt: how many there are, and their bytes. */
  async function frozenPart(call: LanguageModelV4CallOptions): Promise<{ count: number; bytes: Buffer[] }> {
    const { prompt, providerOptions } = call;
    const [system, first] = prompt;
    if (system?.role !== 'system' || !first || !Object.isFrozen(first)) return { count: 0, bytes: [] };
    let history = histories.get(first);
    if (!history?.messages.every((message, index) => prompt[index + 1] === message))
      history = { messages: [], bytes: Buffer.alloc(0), length: 0 };
    histories.set(first, history);

    const known = { count: history.messages.length, bytes: history.bytes.subarray(0, history.length) };
    let end = known.count + 1;
    while (end < prompt.length && Object.isFrozen(prompt[end])) end++;
    const added = prompt.slice(known.count + 1, end);
    const { body } = await sdk.prepareRequest({ prompt: added, providerOptions });
    const bytes = Buffer.from(afterCommas(body.messages as unknown[]));
    // Another request may have extended it meanwhile.
    if (history.messages.length !== known.count) return { count: end - 1, bytes: [known.bytes, bytes] };
    extend(history, added, bytes);
    return { count: end - 1, bytes: [history.bytes.subarray(0, history.length)] };
  }

  return async (call, fields) => {
    const frozen = await frozenPart(call);
    const prompt = call.prompt.toSpliced(1, frozen.count);
    const { body, warnings } = await sdk.prepareRequest({ ...call, prompt });
    const { messages, tools, ...rest } = body;
    const [first, ...later] = messages as unknown[];
    const opening = JSON.stringify({ ...rest, ...fields, messages: first ? [first] : [] });
    const list = [opening.slice(0, -']}'.length), ...frozen.bytes, `${afterCommas(later)}]`];
    return { body: [...list, closing(call, tools)], warnings };
  };
}

function afterCommas(messages: readonly unknown[]): string {
  return messages.map((message) => `,${JSON.stringify(message)}`).join('');
}

function extend(history: History, messages: readonly LanguageModelV4Message[], bytes: Buffer): void {
  const length = history.length + bytes.length;
  if (length > history.bytes.length) history.bytes = Buffer.concat([history.bytes], Math.ceil(length * 1.5));
  bytes.copy(history.bytes, history.length);
  history.length = length;
  for (const message of messages) history.messages.push(message);
}
