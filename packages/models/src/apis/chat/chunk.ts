import { InvalidResponseDataError } from '@ai-sdk/provider';
import { parseJson } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';

type Maybe<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

/** One event of a streamed reply. Servers leave out any field, or set it to `null`. */
export type Chunk = Maybe<{
  id: string;
  model: string;
  created: number;
  choices: Maybe<{ delta: Delta; finish_reason: string }>[];
  usage: ChunkUsage;
  error: unknown;
}>;

export type Delta = Maybe<{
  /** Mistral sends a list, with its reasoning in it. */
  content: string | Maybe<{ type: string; text: unknown; thinking: unknown }>[];
  refusal: unknown;
  reasoning_content: string;
  reasoning: string;
  tool_calls: CallDelta[];
}>;

export type CallDelta = Maybe<{
  index: number;
  id: string;
  function: Maybe<{ name: string; arguments: string }>;
  extra_content: Maybe<{ google: Maybe<{ thought_signature: string }> }>;
}>;

export type ChunkUsage = Maybe<{
  prompt_tokens: number;
  completion_tokens: number;
  prompt_tokens_details: Maybe<{ cached_tokens: number; cache_write_tokens: number }>;
  completion_tokens_details: Maybe<{ reasoning_tokens: number }>;
}>;

/** An event that is malformed becomes one with an `error`. */
export function parseChunk(data: string): Chunk {
  const chunk = parseJson<Chunk | null>(data);
  if (chunk && (chunk.error || isWellFormed(chunk))) return chunk;
  const message = `A part of the reply is malformed: ${cutText(data, 200)}`;
  return { error: new InvalidResponseDataError({ data, message }) };
}

/** It looks at the fields that are read. A reply has thousands of events, and a schema takes several times as long. */
function isWellFormed({ id, model, created, choices, usage }: Chunk): boolean {
  if (!Array.isArray(choices)) return false;
  const { delta, finish_reason } = choices[0] ?? {};
  const { content, reasoning_content, reasoning, tool_calls } = delta ?? {};
  const { prompt_tokens_details: input, completion_tokens_details: output } = usage ?? {};
  const calls = tool_calls ?? [];
  return (
    are('string', id, model, finish_reason, reasoning_content, reasoning) &&
    are('number', created, usage?.prompt_tokens, usage?.completion_tokens) &&
    are('number', input?.cached_tokens, input?.cache_write_tokens, output?.reasoning_tokens) &&
    (Array.isArray(content) ? content.every(Boolean) : are('string', content)) &&
    Array.isArray(calls) &&
    calls.every(isWellFormedCall)
  );
}

function isWellFormedCall(call: CallDelta | null): boolean {
  if (!call?.function) return false;
  const signature = call.extra_content?.google?.thought_signature;
  return (
    are('number', call.index) &&
    are('string', call.id, call.function.name, call.function.arguments, signature)
  );
}

/** Whether those of the values that are there have this type. */
function are(type: 'string' | 'number', ...values: unknown[]): boolean {
  return values.every((value) => value === undefined || value === null || typeof value === type);
}
