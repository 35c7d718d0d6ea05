import { createRedactor, redactValue } from '@kerf/sandbox/secrets';
import { messageOf } from '@kerf/schema/text';
import {
  type AuthProvider,
  auth,
  extractWWWAuthenticateParams,
  InsufficientScopeError,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import type { ClientSettings } from '../client/options.ts';
import { type CredentialStore, credentialStore, joinScopes, oauthProvider } from './credentials.ts';

const REFRESH_TIMEOUT_MS = 30_000;

/** Uses and refreshes the tokens of an earlier login. It never starts a login, since that needs the user. */
export interface StoredLogin {
  providerFor(url: string): AuthProvider | undefined;
  /** Whether a new login would mend this error. A scope that it names is kept for that login. */
  isNeededFor(error: unknown): boolean;
  /** Takes every token that was sent out of what the server said. */
  redact<Value>(value: Value): Value;
}

export function storedLogin({ authDirectory, clientInfo, log }: ClientSettings): StoredLogin {
  const secrets = new Set<string>();
  let store: CredentialStore | undefined;
  let refreshing: Promise<boolean> | undefined;

  function want(scope: string | undefined): void {
    if (!scope || !store) return;
    const { wantedScope, tokens } = store.read();
    store.update({ wantedScope: joinScopes(wantedScope, tokens?.scope, scope) });
  }

  async function refresh(own: CredentialStore, serverUrl: string): Promise<boolean> {
    const { tokens } = own.read();
    if (!tokens?.refresh_token) return false;
    const provider = oauthProvider(own, { clientName: clientInfo.name, redirectUrl: 'http://127.0.0.1/' });
    // The transport's own fetch would send the entry's headers to the authorization server too.
    const result = await auth(provider, {
      serverUrl,
      fetchFn: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(REFRESH_TIMEOUT_MS) }),
    }).catch((error: unknown) => log.debug(`The tokens were not refreshed: ${redact(messageOf(error))}`));
    // Another process may have spent the refresh token first, and stored the new one.
    return result === 'AUTHORIZED' || own.read().tokens?.access_token !== tokens.access_token;
  }

  function redact<Value>(value: Value): Value {
    return secrets.size === 0 ? value : (redactValue(createRedactor([...secrets]), value) as Value);
  }

  return {
    providerFor(url) {
      if (authDirectory === undefined) return undefined;
      const own = credentialStore(authDirectory, url);
      store = own;
      let sent: string | undefined;
      return {
        async token() {
          const { tokens } = own.read();
          for (const token of [tokens?.access_token, tokens?.refresh_token]) if (token) secrets.add(token);
          sent = tokens?.access_token;
          return sent;
        },
        async onUnauthorized({ response }) {
          if (own.read().tokens?.access_token !== sent) return;
          // A refresh token may work only once, so calls that fail together share one refresh.
          refreshing ??= refresh(own, url).finally(() => {
            refreshing = undefined;
          });
          if (await refreshing) return;
          want(extractWWWAuthenticateParams(response).scope);
          throw new UnauthorizedError();
        },
      };
    },
    isNeededFor(error) {
      if (!store) return false;
      if (error instanceof InsufficientScopeError) want(error.requiredScope);
      return (
        error instanceof InsufficientScopeError ||
        error instanceof UnauthorizedError ||
        Object(error).status === 401
      );
    },
    redact,
  };
}
