import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ConfigError, KerfError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import { auth, Client, extractWWWAuthenticateParams, UnauthorizedError } from '@modelcontextprotocol/client';
import { type ClientSettings, DEFAULT_CLIENT_INFO, type McpServerConfig } from '../client/options.ts';
import { hasAuthorization, httpTransport } from '../client/server-session.ts';
import { type Credentials, credentialStore, joinScopes, oauthProvider } from './credentials.ts';

const LOGIN_TIMEOUT_MS = 300_000;
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

export interface McpLoginOptions {
  /** The folder in which the tokens are kept. */
  authDirectory: string;
  /** Shows the user the page on which to approve, as by opening a browser. */
  openUrl(url: URL): void | Promise<void>;
  clientInfo?: ClientSettings['clientInfo'];
  signal?: AbortSignal;
}

/** Logs in with OAuth: discovery, registration, and a code with PKCE. A login that fails leaves the earlier one as it was. */
export async function loginToMcpServer(config: McpServerConfig, options: McpLoginOptions): Promise<void> {
  const { url: serverUrl, oauth = {} } = config;
  if (serverUrl === undefined) throw new ConfigError('Only a server over HTTP has a login.');
  if (hasAuthorization(config))
    throw new ConfigError('This server is given an Authorization header. Remove it to log in with OAuth.');
  const { authDirectory, openUrl, clientInfo = DEFAULT_CLIENT_INFO } = options;
  const late = AbortSignal.timeout(LOGIN_TIMEOUT_MS);
  const signal = options.signal ? AbortSignal.any([late, options.signal]) : late;
  const store = credentialStore(authDirectory, serverUrl);
  const draft: Credentials = {
    client: oauth.clientId ? { client_id: oauth.clientId, client_secret: oauth.clientSecret } : undefined,
  };
  const state = randomUUID();
  try {
    using callback = await listenForCallback(state, oauth.callbackPort);
    const provider = oauthProvider(
      { read: () => draft, update: (change) => void Object.assign(draft, change) },
      {
        clientName: clientInfo.name,
        redirectUrl: callback.url,
        state,
        redirect(url) {
          // The server chooses this address, and the desktop would open any scheme.
          if (url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.includes(url.hostname)))
            return openUrl(url);
          throw new Error(`its login page is not on HTTPS: ${url.href}`);
        },
      },
    );
    const { resourceMetadataUrl, scope } = await untilAborted(challengeOf(config, clientInfo), signal);
    const request: Parameters<typeof auth>[1] = {
      serverUrl,
      resourceMetadataUrl,
      scope: joinScopes(oauth.scopes ?? scope, store.read().wantedScope),
      fetchFn: (url, init) => fetch(url, { ...init, signal }),
    };
    await auth(provider, request);
    const answer = await untilAborted(callback.answer, signal);
    const authorizationCode = answer.get('code');
    if (!authorizationCode) throw new Error(answer.get('error') ?? 'no code came back');
    await auth(provider, { ...request, authorizationCode, iss: answer.get('iss') ?? undefined });
    store.update(draft);
  } catch (error) {
    options.signal?.throwIfAborted();
    const cause = late.aborted ? 'it was not approved in five minutes' : messageOf(error);
    throw new KerfError('mcp_login', `The login failed: ${cause}`);
  }
}

type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

/** What the server says of its login when it gets no token. One that says nothing is asked at the well-known addresses. */
async function challengeOf(
  config: McpServerConfig,
  clientInfo: ClientSettings['clientInfo'],
): Promise<Challenge> {
  let challenge: Challenge = {};
  const transport = httpTransport(config, {
    token: async () => undefined,
    async onUnauthorized({ response }) {
      challenge = extractWWWAuthenticateParams(response);
      throw new UnauthorizedError();
    },
  });
  const client = new Client(
    clientInfo,
    config.type === 'sse' ? {} : { versionNegotiation: { mode: 'auto' } },
  );
  await client
    .connect(transport)
    .then(() => client.listTools())
    .catch(() => {});
  await transport.close();
  return challenge;
}

/** Waits on loopback for the browser to come back. A request without this login's `state` is turned away. */
async function listenForCallback(
  state: string,
  port: number | undefined,
): Promise<Disposable & { url: string; answer: Promise<URLSearchParams> }> {
  const { promise: answer, resolve } = Promise.withResolvers<URLSearchParams>();
  const server = createServer((request, response) => {
    const query = URL.parse(request.url ?? '', 'http://127.0.0.1')?.searchParams;
    response.setHeader('content-type', 'text/plain; charset=utf-8');
    if (query?.get('state') !== state) response.writeHead(400).end('This is not the login that is waiting.');
    else response.end('You can close this page and go back to the terminal.', () => resolve(query));
  });
  await once(server.listen(port ?? 0, '127.0.0.1'), 'listening');
  // A client that was registered by hand for another agent has `localhost` in its redirect address.
  const host = port ? 'localhost' : '127.0.0.1';
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/callback`,
    answer,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
