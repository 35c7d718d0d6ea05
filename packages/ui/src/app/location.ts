import { useSyncExternalStore } from 'react';
import { bridge } from './bridge.ts';

const TOKEN_KEY = 'kerf.token';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** A token comes in the link, or from another tab. */
function onTokenChange(listener: () => void): () => void {
  const stop = onHashChange(listener);
  addEventListener('storage', listener);
  return () => {
    stop();
    removeEventListener('storage', listener);
  };
}

function fromHash(name: string): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

export function sessionLink(id: string | undefined): string {
  return `#${new URLSearchParams(id ? { session: id } : {})}`;
}

export function openSession(id: string | undefined): void {
  location.hash = sessionLink(id);
}

export function useSessionID(): string | undefined {
  return useSyncExternalStore(onHashChange, () => fromHash('session'));
}

/** Keeps a token for every tab of this server, and out of the address bar and the history. */
export function saveToken(token: string): void {
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname + sessionLink(fromHash('session')).replace(/^#$/, ''));
  queueMicrotask(() => dispatchEvent(new HashChangeEvent('hashchange')));
}

function currentToken(): string | undefined {
  const linked = fromHash('token');
  if (linked !== undefined) saveToken(linked);
  // A header takes only printable ASCII. With the rest stripped, the server refuses it like any wrong token.
  return bridge?.serverToken ?? localStorage.getItem(TOKEN_KEY)?.replace(/[^!-~]/g, '');
}

export function useToken(): string | undefined {
  return useSyncExternalStore(onTokenChange, currentToken);
}
