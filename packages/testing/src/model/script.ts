import type { IncomingHttpHeaders, ServerResponse } from 'node:http';

export interface ScriptedCall {
  tool: string;
  input?: unknown;
  /** Sent as it is, in place of `input`. */
  rawArguments?: string;
  /** `null` sends none. */
  id?: string | null;
}

export interface Answer {
  text?: string;
  reasoning?: string;
  calls?: ScriptedCall[];
  /** In OpenAI's words. By default `tool_calls` or `stop`. */
  finishReason?: string;
  /** By default a token for every four bytes. `false` reports none. */
  usage?: false | { input: number; output?: number; cached?: number; cacheWrite?: number };
  /** The pause before each chunk. */
  chunkDelayMs?: number;
  /** With `chunkDelayMs`, holds back what follows the chunk with this text until the promise settles. */
  pause?: { after: string; until: Promise<unknown> };
  /** Drops the connection before the last chunks. */
  breakOff?: boolean;
}

export interface Refusal {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

/** A string is an answer of text alone. `raw` writes the response itself. */
export type Reply = string | Answer | Refusal | { raw(response: ServerResponse): void };

/** Replies in order, or a function of each request. */
export type Script = readonly Reply[] | ((request: ModelRequest, index: number) => Reply | Promise<Reply>);

/** A message in one form for all wire formats. */
export interface SeenMessage {
  role: string;
  text: string;
  calls: { id: string; tool: string; rawArguments: string }[];
  /** The call that a `tool` message answers. */
  callID?: string;
}

export type Api = 'openai-chat' | 'openai-responses' | 'anthropic' | 'google';

export interface ModelRequest {
  api: Api;
  /** The path, with its query. */
  url: string;
  headers: IncomingHttpHeaders;
  /** The JSON as it was sent. */
  body: Record<string, unknown>;
  bytes: number;
  messages: SeenMessage[];
  toolNames: string[];
  /** The text of the last message. */
  last: string;
}

/** One provider's side of the conversation. */
export interface WireFormat {
  read(body: Record<string, unknown>): Pick<ModelRequest, 'messages' | 'toolNames'>;
  /** The server-sent events of an answer. */
  stream(answer: CompleteAnswer): string[];
  /** The body of an answer to a request that does not stream. */
  whole(answer: CompleteAnswer): unknown;
}

export interface CompleteAnswer {
  id: number;
  text: string;
  reasoning: string;
  calls: { id: string | undefined; tool: string; rawArguments: string }[];
  finishReason: string;
  /** Signs the reasoning. On a strict server it is unique. */
  signature: string;
  usage: { input: number; output: number; cached: number; cacheWrite?: number } | undefined;
}

/** An answer that calls one tool. */
export function callTool(tool: string, input: unknown = {}): Answer {
  return { calls: [{ tool, input }] };
}

/** Text in the pieces that a model might stream it in. */
export function piecesOf(text: string): string[] {
  return text.match(new RegExp(`.{1,${Math.max(24, Math.ceil(text.length / 200))}}`, 'gsu')) ?? [];
}
