import {
  InvalidResponseDataError,
  type JSONObject,
  type LanguageModelV4CallOptions,
  type LanguageModelV4FinishReason,
  type LanguageModelV4StreamPart,
  type LanguageModelV4Usage,
  type SharedV4Warning,
} from '@ai-sdk/provider';
import {
  createLanguageModelResponseMetadata,
  createNullLanguageModelUsage,
  StreamingToolCallTracker,
} from '@ai-sdk/provider-utils';
import { parseJson } from '@kerf/schema/parse';
import type { EventReader } from '../../http/event-stream.ts';
import { type CallDelta, type ChunkUsage, type Delta, parseChunk } from './chunk.ts';

type Parts = { enqueue(part: LanguageModelV4StreamPart): void };

const FINISH_REASONS = new Map<string, LanguageModelV4FinishReason['unified']>([
  ['stop', 'stop'],
  ['length', 'length'],
  ['content_filter', 'content-filter'],
  ['tool_calls', 'tool-calls'],
  ['function_call', 'tool-calls'],
]);

/** Turns the events of one Chat Completions reply into the AI SDK's stream parts. */
export function chunkReader(
  parts: Parts,
  { providerOptions, includeRawChunks }: LanguageModelV4CallOptions,
  warnings: SharedV4Warning[],
): EventReader {
  // The SDK looks for a call's signature under this key when it converts the call again.
  const metadataKey = providerOptions?.openaiCompatible ? 'openaiCompatible' : 'openai-compatible';
  const prose = proseWriter(parts);
  const calls = callWriter(parts, metadataKey);
  let finishReason: LanguageModelV4FinishReason | undefined;
  let usage: ChunkUsage | null | undefined;
  let isIdentified = false;
  let hasRefusal = false;
  parts.enqueue({ type: 'stream-start', warnings });

  function fail(error: unknown): void {
    finishReason = { unified: 'error', raw: undefined };
    parts.enqueue({ type: 'error', error });
  }

  function readDelta({ reasoning_content, reasoning, content, refusal, tool_calls }: Delta): void {
    prose.add('reasoning', reasoning_content ?? reasoning);
    for (const { type, text, thinking } of Array.isArray(content)
      ? content
      : [{ type: 'text', text: content }]) {
      if (type === 'text') prose.add('text', text);
      if (type === 'thinking' && Array.isArray(thinking))
        for (const thought of thinking) if (thought?.type === 'text') prose.add('reasoning', thought.text);
    }
    hasRefusal ||= typeof refusal === 'string' && refusal !== '';
    prose.add('text', refusal);
    if (tool_calls?.length) prose.end('reasoning');
    tool_calls?.forEach(calls.add);
  }

  return {
    read(data) {
      // An event with no data only keeps the connection alive.
      if (data === '' || data === '[DONE]') return;
      if (includeRawChunks) parts.enqueue({ type: 'raw', rawValue: parseJson(data) });
      const { id, model, created, choices, error, ...chunk } = parseChunk(data);
      if (error) return fail(error);
      if (!isIdentified && (id || model || created)) {
        isIdentified = true;
        const metadata = createLanguageModelResponseMetadata({ id, model, created: created || undefined });
        parts.enqueue({ type: 'response-metadata', ...metadata });
      }
      usage = chunk.usage ?? usage;
      const { delta, finish_reason: raw } = choices?.[0] ?? {};
      if (typeof raw === 'string') finishReason = { unified: FINISH_REASONS.get(raw) ?? 'other', raw };
      if (delta) readDelta(delta);
    },
    end() {
      prose.end('reasoning');
      prose.end('text');
      calls.end();
      const message = 'Response stream ended without a finish reason.';
      if (!finishReason) fail(new InvalidResponseDataError({ data: undefined, message }));
      const { unified = 'error', raw } = finishReason ?? {};
      parts.enqueue({
        type: 'finish',
        finishReason: { unified: hasRefusal && unified === 'stop' ? 'content-filter' : unified, raw },
        usage: usage ? usageOf(usage) : createNullLanguageModelUsage(),
        providerMetadata: { [metadataKey]: {} },
      });
    },
  };
}

type ProseKind = 'text' | 'reasoning';

/** Text and reasoning take turns: a piece of one ends the other. */
function proseWriter(parts: Parts): {
  add(kind: ProseKind, piece: unknown): void;
  end(kind: ProseKind): void;
} {
  const ids = { text: 'txt-0', reasoning: 'reasoning-0' };
  let open: ProseKind | undefined;
  function end(kind: ProseKind): void {
    if (open !== kind) return;
    parts.enqueue({ type: `${kind}-end`, id: ids[kind] });
    open = undefined;
  }
  return {
    end,
    add(kind, delta) {
      if (typeof delta !== 'string' || delta === '') return;
      if (open !== kind) {
        if (open) end(open);
        parts.enqueue({ type: `${kind}-start`, id: ids[kind] });
        open = kind;
      }
      parts.enqueue({ type: `${kind}-delta`, id: ids[kind], delta });
    },
  };
}

/** The SDK's tracker joins the pieces of each call. It needs a name in the first, which some servers send later. */
function callWriter(parts: Parts, metadataKey: string): { add(delta: CallDelta): void; end(): void } {
  const tracker = new StreamingToolCallTracker<CallDelta>(parts, {
    extractMetadata({ extra_content }) {
      const thoughtSignature = extra_content?.google?.thought_signature;
      return thoughtSignature ? { [metadataKey]: { thoughtSignature } } : undefined;
    },
    buildToolCallProviderMetadata: (metadata) => metadata,
  });
  const named = new Set<number>();
  const unnamed = new Map<number, CallDelta>();
  return {
    add(delta) {
      const { index } = delta;
      if (typeof index !== 'number' || named.has(index)) return tracker.processDelta(delta);
      const earlier = unnamed.get(index);
      const name = delta.function?.name;
      const joined = {
        index,
        id: earlier?.id ?? delta.id,
        function: {
          name,
          arguments: (earlier?.function?.arguments ?? '') + (delta.function?.arguments ?? ''),
        },
        extra_content: earlier?.extra_content ?? delta.extra_content,
      };
      if (typeof name !== 'string') return void unnamed.set(index, joined);
      unnamed.delete(index);
      named.add(index);
      tracker.processDelta(joined);
    },
    end() {
      // The tracker refuses these, and says why.
      for (const delta of unnamed.values()) tracker.processDelta(delta);
      tracker.flush();
    },
  };
}

function usageOf(usage: ChunkUsage): LanguageModelV4Usage {
  const [input, output] = [usage.prompt_tokens ?? 0, usage.completion_tokens ?? 0];
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  const cacheWrite = usage.prompt_tokens_details?.cache_write_tokens ?? undefined;
  const reasoning = usage.completion_tokens_details?.reasoning_tokens ?? 0;
  return {
    inputTokens: { total: input, noCache: input - cacheRead - (cacheWrite ?? 0), cacheRead, cacheWrite },
    outputTokens: { total: output, text: Math.max(0, output - reasoning), reasoning },
    raw: usage as JSONObject,
  };
}
