import { randomUUID } from 'node:crypto';
import type { LanguageModelV4CallOptions, LanguageModelV4Message } from '@ai-sdk/provider';

/** The start of one conversation, as it has been sent. `bytes` only grows, so a request in flight may hold part of it. */
interface History {
  messages: LanguageModelV4Message[];
  bytes: Buffer;
  length: number;
}

interface Request {
  history: History;
  /** How much of the history the request left out: its messages, and their bytes. */
  known: { count: number; bytes: Buffer };
  added: LanguageModelV4Message[];
}

/**
 * Spares a Chat Completions model from converting and serialising the same messages at every step. A frozen message
 * is taken never to change. `prepare` leaves out those that were sent before, and puts a mark on each side of the new
 * ones. `send` then keeps what the SDK wrote between the marks, and sends it after the earlier bytes.
 */
export function reuseHistory(send: typeof fetch): {
  prepare(call: LanguageModelV4CallOptions): LanguageModelV4CallOptions;
  send: typeof fetch;
} {
  const histories = new WeakMap<LanguageModelV4Message, History>();
  const requests = new WeakMap<AbortSignal, Request>();
  const mark = { role: 'system', content: randomUUID() } as const;
  const written = JSON.stringify(mark);

  return {
    prepare(call) {
      const { prompt, abortSignal } = call;
      const [system, first] = prompt;
      // The signal is how `send` knows the request, so it can stand for only one.
      if (!system || !first || !Object.isFrozen(first) || !abortSignal || requests.has(abortSignal))
        return call;
      let history = histories.get(first);
      if (!history?.messages.every((message, index) => prompt[index + 1] === message))
        history = { messages: [], bytes: Buffer.alloc(0), length: 0 };
      histories.set(first, history);
      const count = history.messages.length;
      let end = count + 1;
      while (end < prompt.length && Object.isFrozen(prompt[end])) end++;
      // A last mark would leave a comma with nothing after it.
      if (end === prompt.length) end--;
      if (end <= count) return call;
      const added = prompt.slice(count + 1, end);
      requests.set(abortSignal, {
        history,
        known: { count, bytes: history.bytes.subarray(0, history.length) },
        added,
      });
      return { ...call, prompt: [system, mark, ...added, mark, ...prompt.slice(end)] };
    },
    send(url, init) {
      const request = init?.signal && requests.get(init.signal);
      const [head, fresh, tail] = request ? String(init.body).split(`${written},`) : [];
      if (!request || head === undefined || fresh === undefined || tail === undefined) return send(url, init);
      const { history, known, added } = request;
      const bytes = Buffer.from(fresh);
      if (history.messages.length === known.count) extend(history, added, bytes);
      return send(url, { ...init, body: [Buffer.from(head), known.bytes, bytes, Buffer.from(tail)] });
    },
  };
}

function extend(history: History, messages: readonly LanguageModelV4Message[], bytes: Buffer): void {
  const length = history.length + bytes.length;
  if (length > history.bytes.length) history.bytes = Buffer.concat([history.bytes], Math.ceil(length * 1.5));
  bytes.copy(history.bytes, history.length);
  history.length = length;
  for (const message of messages) history.messages.push(message);
}
