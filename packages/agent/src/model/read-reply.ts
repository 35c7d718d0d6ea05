import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  LanguageModelV4Usage,
} from '@ai-sdk/provider';
import { REPLY_MAX_CHARS } from '@kerf/backend-contract';
import { KerfError, type ReplyPart, type Usage } from '@kerf/schema';

/** An endpoint's own reasons for ending a reply early, which the AI SDK does not report as errors. */
const BROKE_OFF = /^(error|abort(ed)?|insufficient_system_resource|model_context_window_exceeded)$/;

/** No model thinks for this long, so later pings come from a request that is stuck. */
const PINGS_ALONE_MAX_MS = 60 * 60_000;

export type Model = Pick<LanguageModelV4, 'provider' | 'modelId' | 'doStream'>;

type Prose = Extract<ReplyPart, { type: 'text' | 'reasoning' }>;

/** A reply as the model gave it. Its calls are not yet checked. */
export interface Reply {
  parts: (Prose | LanguageModelV4ToolCall)[];
  finishReason: LanguageModelV4FinishReason['unified'];
  usage: Usage | undefined;
}

export interface Reading {
  signal: AbortSignal;
  idleTimeoutMs: number;
  /** A longer limit for the silence before the first word. */
  startTimeoutMs: number;
  /** Empty reasoning means that the model is thinking without showing it. */
  onDelta?: (kind: Prose['type'], text: string) => void;
  /** Called at most once, when a reply that has begun falls silent for a third of the timeout. */
  onStall(silentMs: number): void;
  /** Called at most once, when the wait for the first word goes on past the idle timeout. */
  onSlowStart(): void;
}

/** Makes one request, and gathers its stream. It throws when the reply breaks off or falls silent. */
export async function readReply(
  model: Model,
  request: LanguageModelV4CallOptions,
  { signal, idleTimeoutMs, startTimeoutMs, onDelta, onStall, onSlowStart }: Reading,
): Promise<Reply> {
  signal.throwIfAborted();
  const stop = new AbortController();
  const relay = (): void => stop.abort(signal.reason);
  signal.addEventListener('abort', relay);
  const idle = setTimeout(onIdle, idleTimeoutMs);
  // Raced, so that even a model which ignores its signal can be left.
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
  });

  const stallMs = Math.round(idleTimeoutMs / 3);
  let stall: NodeJS.Timeout | undefined;
  let silentMs = 0;
  let isWriting = false;
  let lastContentAt = Date.now();

  function onIdle(): void {
    silentMs += idleTimeoutMs;
    // The stall timer starts with the first word.
    if (stall || silentMs >= startTimeoutMs)
      stop.abort(new Error(`it sent nothing for ${silentMs / 1000} s`));
    else {
      if (silentMs === idleTimeoutMs) report(onSlowStart);
      idle.refresh();
    }
  }

  function reportStall(): void {
    // A timer that is cleared stays off when it is refreshed.
    clearTimeout(stall);
    report(() => onStall(stallMs));
  }

  function report(listener: () => void): void {
    try {
      listener();
    } catch (error) {
      stop.abort(error);
    }
  }

  function onPart(part: LanguageModelV4StreamPart): void {
    stop.signal.throwIfAborted();
    if (part.type !== 'ping') lastContentAt = Date.now();
    else if (Date.now() - lastContentAt > PINGS_ALONE_MAX_MS) return;
    silentMs = 0;
    idle.refresh();
    if ('delta' in part) stall ??= setTimeout(reportStall, stallMs);
    stall?.refresh();

    if (part.type !== 'ping') isWriting = /^(text|tool-input)-(start|delta)$/.test(part.type);
    if (part.type === 'text-delta' && part.delta) onDelta?.('text', part.delta);
    if (part.type === 'reasoning-delta' && part.delta) onDelta?.('reasoning', part.delta);
    if (part.type === 'ping' && !isWriting) onDelta?.('reasoning', '');
  }

  async function read(): Promise<Reply> {
    const { stream, response } = await model.doStream({ ...request, abortSignal: stop.signal });
    return gather(stream, onPart).catch((error: unknown) => {
      if (!response?.headers?.['content-type']?.startsWith('text/html')) throw error;
      throw new KerfError('model_request', 'it sent a web page, not a reply (check the base URL)');
    });
  }

  try {
    return await Promise.race([stopped, read()]);
  } finally {
    clearTimeout(idle);
    clearTimeout(stall);
    signal.removeEventListener('abort', relay);
  }
}

async function gather(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  onPart: (part: LanguageModelV4StreamPart) => void,
): Promise<Reply> {
  const parts: Reply['parts'] = [];
  const open = new Map<string, Prose>();
  let reply: Reply | undefined;
  let length = 0;
  for await (const part of stream) {
    onPart(part);
    if ('delta' in part) length += part.delta.length;
    if (length > REPLY_MAX_CHARS)
      throw new KerfError('model_request', `its reply passed ${REPLY_MAX_CHARS} characters`);
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = part.type.startsWith('text') ? 'text' : 'reasoning';
        const key = `${type} ${part.id}`;
        const prose: Prose = open.get(key) ?? { type, text: '' };
        if (!open.has(key)) parts.push(prose);
        open.set(key, prose);
        if ('delta' in part) prose.text += part.delta;
        if (part.providerMetadata) prose.providerMetadata = part.providerMetadata;
        if (part.type.endsWith('end')) open.delete(key);
        break;
      }
      case 'tool-call':
        parts.push(part);
        break;
      case 'finish':
        if (BROKE_OFF.test(part.finishReason.raw ?? ''))
          throw new Error(`the reply ended with ${part.finishReason.raw}`);
        reply = { parts, finishReason: part.finishReason.unified, usage: usageOf(part.usage) };
        break;
      case 'error':
        throw part.error;
    }
  }
  if (!reply || ['error', 'interrupted'].includes(reply.finishReason)) throw new Error('the reply broke off');
  return reply;
}

function usageOf({ inputTokens, outputTokens }: LanguageModelV4Usage): Usage | undefined {
  if (!inputTokens.total) return undefined;
  return {
    inputTokens: inputTokens.total,
    outputTokens: outputTokens.total ?? 0,
    cachedTokens: inputTokens.cacheRead ?? 0,
    ...(inputTokens.cacheWrite && { cacheWriteTokens: inputTokens.cacheWrite }),
  };
}

/** The text of a reply or a message, without its reasoning. */
export function textOf(parts: readonly { type: string; text?: string }[]): string {
  return parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
}
