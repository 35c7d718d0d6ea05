import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { anthropicFormat } from './anthropic-format.ts';
import { googleFormat } from './google-format.ts';
import { historyFault } from './history-fault.ts';
import { openAIFormat } from './openai-format.ts';
import { responsesFormat } from './responses-format.ts';
import type { Answer, Api, CompleteAnswer, ModelRequest, Refusal, Script, WireFormat } from './script.ts';
import type { StrictRules } from './strict/rules.ts';

const MODEL_ID = 'scripted';

const APIS: { api: Api; route: RegExp; format: WireFormat; rules(): Promise<StrictRules> }[] = [
  {
    api: 'openai-chat',
    route: /\/chat\/completions$/,
    format: openAIFormat,
    rules: async () => (await import('./strict/chat-rules.ts')).chatRules,
  },
  {
    api: 'openai-responses',
    route: /\/responses$/,
    format: responsesFormat,
    rules: async () => (await import('./strict/responses-rules.ts')).responsesRules,
  },
  {
    api: 'anthropic',
    route: /\/messages$/,
    format: anthropicFormat,
    rules: async () => (await import('./strict/anthropic-rules.ts')).anthropicRules,
  },
  {
    api: 'google',
    route: /:(streamG|g)enerateContent$/,
    format: googleFormat,
    rules: async () => (await import('./strict/google-rules.ts')).googleRules,
  },
];

export interface ModelServer extends AsyncDisposable {
  /** Ends in `/v1`. It serves OpenAI's chat and Responses APIs, Anthropic's and Google's. */
  url: string;
  /** The settings that point `kerf` here. */
  env: Record<string, string>;
  model: LanguageModel;
  /** Each request that reached the script. */
  requests: ModelRequest[];
  /** Why requests were refused as malformed. */
  faults: string[];
  dispose(): Promise<void>;
}

/**
 * A model endpoint on loopback that follows a script, and refuses malformed histories as real ones do. With `strict`, it
 * also holds each streaming request to its API's schema, and refuses signatures that it did not issue.
 */
export async function startModelServer(
  script: Script,
  { strict = false }: { strict?: boolean } = {},
): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const faults: string[] = [];
  const signatures = new Set<string>();

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = incoming.url?.split('?')[0] ?? '';
    if (path.includes('/absent/')) return refuse(response, { status: 404, message: 'Not found' });
    if (path.endsWith('/models')) return sendJSON(response, { data: [{ id: MODEL_ID }] });
    const served = APIS.find(({ route }) => route.test(path));
    if (!served) return refuse(response, { status: 404, message: 'Not found' });
    const { api, format, rules } = served;
    const request = await readRequest(incoming, api, format);
    const fault = (strict && (await rules())(request.body, signatures)) || historyFault(request.messages);
    if (fault) {
      faults.push(fault);
      return refuse(response, { status: 400, message: `Invalid request: ${fault}` });
    }
    const index = requests.push(request) - 1;
    const reply = typeof script === 'function' ? await script(request, index) : script[index];
    if (reply === undefined) return refuse(response, { status: 400, message: 'The script has ended' });
    const given = typeof reply === 'string' ? { text: reply } : reply;
    if ('raw' in given) return given.raw(response);
    if ('status' in given) return refuse(response, given);
    const signature = strict ? randomBytes(12).toString('hex') : 'signed';
    signatures.add(signature);
    return answer(response, format, request, given, signature);
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else refuse(response, { status: 400, message: `The script failed: ${error}` });
    });
  });
  // A benchmark's sessions all connect at once.
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  async function dispose(): Promise<void> {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  }
  return {
    url,
    env: { OPENAI_BASE_URL: url, OPENAI_MODEL: MODEL_ID },
    model: createOpenAICompatible({ name: MODEL_ID, baseURL: url, includeUsage: true })(MODEL_ID),
    requests,
    faults,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

async function readRequest(incoming: IncomingMessage, api: Api, format: WireFormat): Promise<ModelRequest> {
  const bytes = await buffer(incoming);
  const body = JSON.parse(bytes.toString());
  const seen = format.read(body);
  const last = seen.messages.at(-1)?.text ?? '';
  return {
    api,
    url: incoming.url ?? '',
    headers: incoming.headers,
    body,
    bytes: bytes.length,
    last,
    ...seen,
  };
}

async function answer(
  response: ServerResponse,
  format: WireFormat,
  request: ModelRequest,
  reply: Answer,
  signature: string,
): Promise<void> {
  const complete = { ...completeAnswer(reply, request), signature };
  if (!request.body.stream && !request.url.includes(':stream'))
    return sendJSON(response, format.whole(complete));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const chunks = format.stream(complete);
  if (reply.breakOff) return void response.write(chunks.slice(0, -2).join(''), () => response.destroy());
  if (!reply.chunkDelayMs) return void response.end(chunks.join(''));
  for (const chunk of chunks) {
    await sleep(reply.chunkDelayMs);
    if (response.destroyed) return;
    response.write(chunk);
    if (reply.pause && chunk.includes(reply.pause.after)) await reply.pause.until;
  }
  response.end();
}

let answerCount = 0;
let callCount = 0;

function completeAnswer(reply: Answer, request: ModelRequest): Omit<CompleteAnswer, 'signature'> {
  const { text = '', reasoning = '', usage } = reply;
  const calls = (reply.calls ?? []).map(({ id, tool, input = {}, rawArguments }) => ({
    id: id === null ? undefined : (id ?? `call_${++callCount}`),
    tool,
    rawArguments: rawArguments ?? JSON.stringify(input),
  }));
  const input = Math.ceil(request.bytes / 4);
  const output = Math.ceil((text.length + JSON.stringify(calls).length) / 4);
  return {
    id: ++answerCount,
    text,
    reasoning,
    calls,
    finishReason: reply.finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
    usage: usage === false ? undefined : { input, output, cached: 0, ...usage },
  };
}

function refuse(response: ServerResponse, { status, message, headers }: Refusal): void {
  sendJSON(response, { type: 'error', error: { type: 'error', message } }, status, headers);
}

function sendJSON(response: ServerResponse, body: unknown, status = 200, headers: object = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
