import { realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import {
  type AgentContext,
  type AuthMethod,
  agent,
  type ClientCapabilities,
  type InitializeResponse,
  type ListSessionsRequest,
  type ListSessionsResponse,
  type McpServer,
  MessageTooLargeError,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
} from '@agentclientprotocol/sdk';
import type { Session, SessionClient } from '@kerf/agent';
import { ConfigError, KerfError, ValidationError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { clientOf, type Editor } from './editor.ts';
import { type AcpServerOptions, optionsSchema } from './options.ts';
import type { Selectors } from './settings.ts';
import { openThread, type Thread } from './thread.ts';

const CODES = { invalidParams: -32602, internal: -32603, authRequired: -32000, notFound: -32002 };
const SESSIONS_A_PAGE = 100;

/** A connection to one editor. */
export interface AcpServer extends AsyncDisposable {
  /** Resolves when the editor has gone. Rejects if it sent a message of over 32 MiB, which closes the connection. */
  readonly closed: Promise<void>;
  /** Shows a warning in the sessions that are at work, or else in the next one that is. */
  warn(text: string): void;
  /** Ends the turns, frees the sessions and closes the connection. */
  dispose(): Promise<void>;
}

interface Opening {
  cwd: string;
  mcpServers?: readonly McpServer[] | null;
}

/** Speaks the Agent Client Protocol, as an agent. */
export function serveAcp(options: AcpServerOptions): AcpServer {
  parseOptions('serveAcp', optionsSchema, options);
  const { sessions, setUp, input = process.stdin, output = process.stdout } = options;
  const threads = new Map<string, Thread>();
  const warnings = new Set<string>();
  let capabilities: ClientCapabilities = {};
  let lastFolder = '.';

  function threadOf(sessionId: string): Thread {
    const thread = threads.get(sessionId);
    if (thread) return thread;
    throw new RequestError(CODES.notFound, `Session ${sessionId} is not open here. Load it first.`);
  }

  async function requireModel(directory: string): Promise<void> {
    lastFolder = directory;
    const advice = await setUp?.missing(directory);
    if (advice) throw new RequestError(CODES.authRequired, advice);
  }

  async function start(
    { cwd, mcpServers }: Opening,
    open: (directory: string, client: SessionClient) => Promise<Session>,
  ): Promise<{ sessionId: string; thread: Thread }> {
    const directory = await folderOf(cwd);
    const context: AgentContext = connection.client;
    const client = clientOf({ context, capabilities }, mcpServers ?? [], () => editor);
    const session = await open(directory, client);
    const { id: sessionId, state } = session;
    const editor: Editor = {
      context,
      capabilities,
      sessionId,
      pathOf(path) {
        const absolute = resolve(state.info.directory, path);
        const inside = relative(directory, absolute);
        return `${inside}/`.startsWith('../') ? absolute : join(cwd, inside);
      },
      // An editor that has gone closes the connection, and that ends the turn.
      send: (update) => void context.notify('session/update', { sessionId, update }).catch(() => {}),
    };
    const thread = openThread(session, editor, client, options);
    threads.set(sessionId, thread);
    return { sessionId, thread };
  }

  async function announce(thread: Thread): Promise<Selectors> {
    const selectors = await thread.selectors();
    // An editor takes updates for a session only once it has had the response.
    setImmediate(() => thread.sendCommands().catch((error: unknown) => thread.warn(messageOf(error))));
    return selectors;
  }

  async function close(sessionId: string): Promise<Record<string, never>> {
    const thread = threads.get(sessionId);
    threads.delete(sessionId);
    await thread?.close();
    return {};
  }

  async function reopen(params: Opening & { sessionId: string }, replay: boolean): Promise<Selectors> {
    await close(params.sessionId);
    const { thread } = await start(params, (_, client) => sessions.open(params.sessionId, { client }));
    if (replay) thread.replay();
    return announce(thread);
  }

  async function list({ cwd, cursor }: ListSessionsRequest): Promise<ListSessionsResponse> {
    if (cursor && !/^\d+$/.test(cursor)) throw new ValidationError('That cursor is not one that Kerf gave.');
    const directory = cwd && (await folderOf(cwd).catch(() => cwd));
    // Editors make a session for each new panel, and most of those get no message.
    const all = (await sessions.list()).filter(
      (info) => (info.workedAt || threads.has(info.id)) && (!directory || info.directory === directory),
    );
    const end = Number(cursor ?? 0) + SESSIONS_A_PAGE;
    return {
      sessions: all.slice(end - SESSIONS_A_PAGE, end).map((info) => ({
        sessionId: info.id,
        cwd: cwd ?? info.directory,
        title: info.title || undefined,
        updatedAt: new Date(info.updatedAt).toISOString(),
      })),
      nextCursor: end < all.length ? String(end) : undefined,
    };
  }

  const connection = agent({ name: options.info?.name ?? 'kerf' })
    .onRequest('initialize', ({ params }) => {
      capabilities = params.clientCapabilities ?? {};
      return describeAgent(options, capabilities);
    })
    .onRequest(
      'authenticate',
      handler(() => requireModel(lastFolder).then(() => ({}))),
    )
    .onRequest(
      'session/new',
      handler(async (params) => {
        const { sessionId, thread } = await start(params, async (directory, client) => {
          await requireModel(directory);
          return sessions.create({ directory, client });
        });
        return { sessionId, ...(await announce(thread)) };
      }),
    )
    .onRequest(
      'session/load',
      handler((params) => reopen(params, true)),
    )
    .onRequest(
      'session/resume',
      handler((params) => reopen(params, false)),
    )
    .onRequest('session/list', handler(list))
    .onRequest(
      'session/close',
      handler(({ sessionId }) => close(sessionId)),
    )
    .onRequest(
      'session/delete',
      handler(({ sessionId }) => close(sessionId).then(() => sessions.remove(sessionId))),
    )
    .onRequest(
      'session/set_mode',
      handler(({ sessionId, modeId }) =>
        threadOf(sessionId)
          .select('mode', modeId)
          .then(() => ({})),
      ),
    )
    .onRequest(
      'session/set_config_option',
      handler(async ({ sessionId, configId, value }) => {
        const { configOptions } = await threadOf(sessionId).select(configId, String(value));
        return { configOptions };
      }),
    )
    .onRequest(
      'session/prompt',
      handler(async ({ sessionId, prompt }) => {
        const thread = threadOf(sessionId);
        for (const text of warnings) thread.warn(text);
        warnings.clear();
        return { stopReason: await thread.prompt(prompt) };
      }),
    )
    .onNotification('session/cancel', ({ params }) => threads.get(params.sessionId)?.cancel())
    .connect(ndJsonStream(Writable.toWeb(output), Readable.toWeb(input) as ReadableStream<Uint8Array>));

  async function dispose(): Promise<void> {
    await Promise.all([...threads.keys()].map(close));
    connection.close();
  }

  const closed = connection.closed.then(() => {
    if (connection.signal.reason instanceof MessageTooLargeError)
      throw new ValidationError('The editor sent a message of over 32 MiB, so the connection is closed.');
  });
  // A program need not wait for it.
  closed.catch(() => {});

  return {
    closed,
    warn(text) {
      const working = [...threads.values()].filter(({ isWorking }) => isWorking);
      for (const thread of working) thread.warn(text);
      if (working.length === 0) warnings.add(text);
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function describeAgent({ info, setUp }: AcpServerOptions, client: ClientCapabilities): InitializeResponse {
  const method: AuthMethod =
    setUp?.args && client.auth?.terminal
      ? { type: 'terminal', id: 'set-up', name: 'Choose a model', args: setUp.args }
      : { id: 'check', name: 'I have set a model', description: 'Reads the settings again' };
  return {
    protocolVersion: PROTOCOL_VERSION,
    agentInfo: info,
    authMethods: setUp ? [method] : [],
    agentCapabilities: {
      loadSession: true,
      promptCapabilities: { image: true, embeddedContext: true },
      mcpCapabilities: { http: true, sse: true },
      sessionCapabilities: { list: {}, resume: {}, close: {}, delete: {} },
    },
  };
}

async function folderOf(cwd: string): Promise<string> {
  const folder = isAbsolute(cwd) ? await realpath(cwd).catch(() => undefined) : undefined;
  if (folder) return folder;
  throw new ValidationError(
    `cwd must be the absolute path of a folder that exists, and ${JSON.stringify(cwd)} is not.`,
  );
}

/** Editors show an error's message, and the SDK's own for an unknown error says nothing. */
function handler<Params, Response>(
  work: (params: Params) => Promise<Response>,
): (context: { params: Params }) => Promise<Response> {
  return async ({ params }) => {
    try {
      return await work(params);
    } catch (error) {
      if (error instanceof RequestError) throw error;
      const isInvalid = error instanceof ValidationError || error instanceof ConfigError;
      const code = error instanceof KerfError ? error.code : undefined;
      const number =
        code === 'session_not_found' ? CODES.notFound : isInvalid ? CODES.invalidParams : CODES.internal;
      throw new RequestError(number, messageOf(error), code && { code });
    }
  };
}
