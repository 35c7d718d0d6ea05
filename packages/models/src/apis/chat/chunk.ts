import { InvalidResponseDataError } from '@ai-sdk/provider';
import { describeIssues, parseJson } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';
import { z } from 'zod';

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

function chunkSchema(): z.ZodType<Chunk> {
  const [text, count] = [z.string().nullish(), z.number().nullish()];
  const call = z.object({
    index: count,
    id: text,
    function: z.object({ name: text, arguments: text }).nullish(),
    extra_content: z.object({ google: z.object({ thought_signature: text }).nullish() }).nullish(),
  });
  const delta = z.object({
    content: z.union([text, z.array(z.object({ type: text }))]).optional(),
    reasoning_content: text,
    reasoning: text,
    tool_calls: z.array(call).nullish(),
  });
  const usage = z.object({
    prompt_tokens: count,
    completion_tokens: count,
    prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
  });
  return z.object({
    id: text,
    model: text,
    created: count,
    choices: z.array(z.object({ delta: delta.nullish(), finish_reason: text })),
    usage: usage.nullish(),
  });
}

let schema: z.ZodType<Chunk> | undefined;

/** An event that is malformed becomes one with an `error`. */
export function parseChunk(data: string): Chunk {
  const chunk = parseJson<Chunk | null>(data);
  if (chunk?.error) return { error: chunk.error };
  schema ??= chunkSchema();
  const { error } = schema.safeParse(chunk);
  if (!error) return chunk as Chunk;
  const fault = chunk === undefined ? 'it is not JSON' : describeIssues(error);
  const message = `A part of the reply is malformed (${fault}): ${cutText(data, 200)}`;
  return { error: new InvalidResponseDataError({ data, message }) };
}
