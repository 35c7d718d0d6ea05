import type { Client } from '@kerf/client';
import { type Delta, joinDeltas, type SessionSummary, type StreamEvent } from '@kerf/protocol';
import { applyEvents, emptyState, type SessionState } from '@kerf/schema';
import { createContext, use, useSyncExternalStore } from 'react';
import { useServer } from '../app/server.ts';

/** Events that arrive within this time are drawn together. */
const BATCH_MS = 30;

export interface LiveSession {
  state: SessionState;
  deltas: readonly Delta[];
  /** False until the history has been replayed. */
  loaded: boolean;
  connected: boolean;
  /** Why the session can't be followed at all. */
  error?: Error;
}

export interface LiveStore {
  id: string;
  snapshot(): LiveSession;
  subscribe(listener: () => void): () => void;
  /** Keeps the snapshot up to date until `signal` fires. Never rejects. */
  follow(client: Client, signal: AbortSignal): Promise<void>;
}

export function createSessionStore(id: string): LiveStore {
  const listeners = new Set<() => void>();
  const arrived: StreamEvent[] = [];
  let live: LiveSession = { state: emptyState(), deltas: [], loaded: false, connected: true };
  let historyEnd = 1;

  function update(change: Partial<LiveSession>): void {
    live = { ...live, ...change };
    for (const listener of listeners) listener();
  }

  function flush(): void {
    const events = arrived.splice(0);
    const lasting = events.filter((event) => 'seq' in event);
    const state = lasting.length > 0 ? applyEvents(live.state, lasting) : live.state;
    const loaded = live.loaded || state.seq >= historyEnd;
    update({ state, loaded, deltas: events.reduce(joinDeltas, live.deltas) });
  }

  return {
    id,
    snapshot: () => live,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async follow(client, signal) {
      // A new stream starts each unfinished text over, and a new token may clear an error.
      flush();
      update({ deltas: [], error: undefined });
      // An error here also hits the stream, which retries or reports it.
      historyEnd = (await client.getSession(id).catch(() => undefined))?.seq ?? historyEnd;
      const onConnection = (connected: boolean): void => update({ connected });
      try {
        for await (const event of client.events(id, { after: live.state.seq, signal, onConnection })) {
          if (arrived.push(event) === 1) setTimeout(flush, BATCH_MS);
        }
      } catch (error) {
        update({ error: error as Error, connected: true });
      }
    },
  };
}

export const SessionContext = createContext<LiveStore | undefined>(undefined);

export function useSessionStore(): LiveStore {
  return use(SessionContext) as LiveStore;
}

/** Selects a part of the current session. `select` must give the same value until that part changes. */
export function useSession<T>(select: (live: LiveSession) => T): T {
  const store = useSessionStore();
  return useSyncExternalStore(store.subscribe, () => select(store.snapshot()));
}

/** The worktree that the current session works in, if it has one. */
export function useWorktree(): SessionSummary['worktree'] {
  const { id } = useSessionStore();
  return useServer().sessions.find((session) => session.id === id)?.worktree;
}
