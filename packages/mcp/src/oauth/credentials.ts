import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import type { OAuthClientProvider, OAuthDiscoveryState } from '@modelcontextprotocol/client';

/** What is kept about the login to one server. */
export interface Credentials {
  client?: Awaited<ReturnType<OAuthClientProvider['clientInformation']>>;
  tokens?: Awaited<ReturnType<OAuthClientProvider['tokens']>>;
  discovery?: OAuthDiscoveryState;
  /** The scopes for which the server has refused a request. The next login asks for them. */
  wantedScope?: string;
}

export interface CredentialStore {
  read(): Credentials;
  update(change: Credentials): void;
}

/** The file is named after the server's whole address, so a server that takes another's name gets none of its tokens. */
function credentialFile(directory: string, url: string): string {
  return join(directory, `${hash('sha256', new URL(url).href).slice(0, 32)}.json`);
}

/** The file is read at each use, since another process may have logged in or refreshed the tokens. */
export function credentialStore(directory: string, url: string): CredentialStore {
  const file = credentialFile(directory, url);
  function read(): Credentials {
    const text = existsSync(file) ? decodeText(readFileSync(file))?.text.trim() : '';
    const stored = text === '' ? {} : parseJson<Credentials>(text ?? '');
    if (stored?.constructor === Object) return stored;
    // The parser's own message would quote the tokens.
    throw new ConfigError(
      `${file} is not a plain JSON object, with no comments or trailing commas. Mend it, or delete it and log in again.`,
    );
  }
  return {
    read,
    update(change) {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      const draft = `${file}.${randomUUID()}`;
      writeFileSync(draft, JSON.stringify({ version: 1, ...read(), ...change }), { mode: 0o600 });
      renameSync(draft, file);
    },
  };
}

/** Deletes the tokens that are kept for a server. */
export function logoutOfMcpServer(url: string, { authDirectory }: { authDirectory: string }): void {
  rmSync(credentialFile(authDirectory, url), { force: true });
}

/** The SDK's view of a store. `redirect` gets the page on which the user must approve. */
export function oauthProvider(
  { read, update }: CredentialStore,
  flow: {
    clientName: string;
    redirectUrl: string;
    state?: string;
    redirect?(url: URL): void | Promise<void>;
  },
): OAuthClientProvider {
  let verifier = '';
  return {
    redirectUrl: flow.redirectUrl,
    clientMetadata: {
      client_name: flow.clientName,
      redirect_uris: [flow.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    sdkLogger: {},
    state: () => flow.state ?? '',
    clientInformation: () => read().client,
    saveClientInformation: (client) => update({ client }),
    tokens: () => read().tokens,
    saveTokens: (tokens) => update({ tokens }),
    discoveryState: () => read().discovery,
    saveDiscoveryState: (discovery) => update({ discovery }),
    codeVerifier: () => verifier,
    saveCodeVerifier(given) {
      verifier = given;
    },
    redirectToAuthorization: (url) => flow.redirect?.(url),
  };
}

export function joinScopes(...scopes: (string | string[] | undefined)[]): string | undefined {
  const names = scopes.flat().flatMap((scope) => scope?.match(/\S+/g) ?? []);
  return [...new Set(names)].join(' ') || undefined;
}
