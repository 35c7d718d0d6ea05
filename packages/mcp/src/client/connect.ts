import { KerfError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { cutText, messageOf } from '@kerf/schema/text';
import { type Client, ProtocolError, type Tool } from '@modelcontextprotocol/client';
import { storedLogin } from '../oauth/stored-login.ts';
import type { ClientSettings, McpServerConfig } from './options.ts';
import { beginSession, type ServerSession } from './server-session.ts';

const START_TIMEOUT_MS = 60_000;
const EXIT_WAIT_MS = 2000;
const MAX_TOOLS = 5000;
/** A definition goes to the model whole, with every request once the tool is in use. */
const DEFINITION_MAX_CHARS = 128 * 1024;

/** What a server offers now. A change makes a new object. */
export interface Offer {
  status: 'starting' | 'connected' | 'needs-login' | 'failed';
  /** Why it is not connected, as the end of a sentence about it. */
  problem?: string;
  tools: Tool[];
  hasPrompts?: boolean;
  hasResources?: boolean;
  instructions?: string;
}

export interface Connection {
  name: string;
  isLocal: boolean;
  readonly offer: Offer;
  /** Resolves when the server has started or failed. It never rejects. */
  started: Promise<void>;
  /** Resolves when the changes that the server has announced are in `offer`. */
  refreshed(): Promise<void>;
  /** Sends a request, in a new session if the server has died or has forgotten the old one. */
  ask<Result>(request: (client: Client) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Starts to connect. A server that is too slow or dead gives a warning, and no tools. */
export function connect(name: string, config: McpServerConfig, given: ClientSettings): Connection {
  const { startTimeoutMs = START_TIMEOUT_MS } = config;
  const login = storedLogin(given);
  const log: ClientSettings['log'] = {
    warn: (message) => given.log.warn(login.redact(message)),
    debug: (message) => given.log.debug(login.redact(message)),
  };
  const isLocal = config.command !== undefined;
  const needsLogin = `needs a login. ${given.loginAdvice?.(name) ?? ''}`.trim();
  const closing = new AbortController();
  // An old session stays open, since other calls may still be waiting for its answers.
  const sessions: ServerSession[] = [];
  // Some local servers exit, or stay silent, when they are asked for their versions. So they get the older handshake first.
  let negotiates = !isLocal && config.type !== 'sse';
  let offer: Offer = { status: 'starting', tools: [] };
  let refreshing = Promise.resolve();
  let isRefreshQueued = false;
  let session = begin();

  function begin(): ServerSession {
    closing.signal.throwIfAborted();
    const begun = beginSession(
      name,
      { ...config, startTimeoutMs },
      { ...given, log, login, negotiates, onToolsChanged: refresh, onStopped },
    );
    sessions.push(begun);
    return begun;
  }

  function onStopped(note: string): void {
    if (offer.status === 'connected')
      log.warn(`The MCP server ${name} has stopped, and will be started again for its next call.${note}`);
  }

  async function readOffer(client: Client): Promise<Offer> {
    const { tools, prompts, resources } = client.getServerCapabilities() ?? {};
    const listed =
      tools && (await client.listTools(undefined, { timeout: startTimeoutMs, cacheMode: 'refresh' }));
    return login.redact({
      status: 'connected',
      tools: withinLimits(listed?.tools ?? []),
      hasPrompts: Boolean(prompts),
      hasResources: Boolean(resources),
      instructions: client.getInstructions(),
    });
  }

  function withinLimits(tools: Tool[]): Tool[] {
    if (tools.length > MAX_TOOLS)
      throw new Error(`it lists ${tools.length} tools, and the limit is ${MAX_TOOLS}`);
    return tools.filter(({ name: tool, description, inputSchema }) => {
      const fits = JSON.stringify([description, inputSchema]).length <= DEFINITION_MAX_CHARS;
      if (!fits)
        log.warn(
          `The tool ${cutText(tool, 100)} of the MCP server ${name} is left out: its definition is over 128 Ki characters.`,
        );
      return fits;
    });
  }

  function refresh(): void {
    if (isRefreshQueued) return;
    isRefreshQueued = true;
    refreshing = refreshing
      .then(async () => {
        await started;
        isRefreshQueued = false;
        if (offer.status === 'connected') offer = await readOffer(await session.ready);
      })
      .catch((error: unknown) => log.debug(`MCP server ${name} did not list its tools: ${messageOf(error)}`));
  }

  async function firstClient(): Promise<Client> {
    try {
      return await session.ready;
    } catch (error) {
      if (!isLocal || !(error instanceof ProtocolError)) throw error;
      // A server that speaks only the current revision refuses the older handshake.
      await session.end(0);
      negotiates = true;
      session = begin();
      return session.ready.catch(() => Promise.reject(error));
    }
  }

  async function start(): Promise<void> {
    const late = AbortSignal.timeout(startTimeoutMs);
    const givenUp = AbortSignal.any([late, closing.signal]);
    try {
      offer = await untilAborted(firstClient().then(readOffer), givenUp);
    } catch (error) {
      const isLogin = login.isNeededFor(error);
      const cause = late.aborted
        ? `did not answer in ${startTimeoutMs} ms (raise its "startTimeoutMs")`
        : `failed (${messageOf(error)})`;
      // A dead server's last lines on stderr may come after the end of its output.
      await session.end(givenUp.aborted ? 0 : EXIT_WAIT_MS);
      const problem = isLogin ? needsLogin : `${cause}, so its tools are left out.${session.stderrNote()}`;
      offer = { status: isLogin ? 'needs-login' : 'failed', problem: login.redact(problem), tools: [] };
      if (!closing.signal.aborted) log.warn(`The MCP server ${name} ${problem}`);
    }
  }

  /** A request that a dying server may have begun is not sent again, since it could then be done twice. */
  async function send<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    const used = session;
    const client = await used.ready.catch(() => undefined);
    try {
      if (client && !used.hasStopped()) return await request(client);
      await used.end(0);
    } catch (error) {
      if (!used.wasForgotten(error)) throw error;
    }
    if (session === used) {
      session = begin();
      refresh();
    }
    return request(await session.ready);
  }

  const started = start();
  return {
    name,
    isLocal,
    get offer() {
      return offer;
    },
    started,
    refreshed: () => refreshing,
    async ask(request) {
      try {
        return login.redact(await send(request));
      } catch (error) {
        if (login.isNeededFor(error))
          throw new KerfError('mcp_login', `The MCP server ${name} ${needsLogin}`);
        const message = login.redact(messageOf(error));
        throw message === messageOf(error) ? error : new KerfError('mcp_tool', message);
      }
    },
    async close() {
      closing.abort();
      await started;
      await Promise.all(sessions.map(({ end }) => end(EXIT_WAIT_MS)));
    },
  };
}
