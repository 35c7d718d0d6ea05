import { type Client, RequestError } from '@kerf/client';
import type { Agent, Health, SessionSummary } from '@kerf/protocol';
import { createContext, use, useCallback, useEffect, useRef, useState } from 'react';

const POLL_MS = 3000;

interface Overview {
  health: Health;
  agents: Agent[];
  sessions: SessionSummary[];
}

/** The server, and the last that was heard from it. */
export interface Server extends Overview {
  client: Client;
  reachable: boolean;
  refresh(): Promise<void>;
}

export const ServerContext = createContext<Server | undefined>(undefined);

export function useServer(): Server {
  return use(ServerContext) as Server;
}

/** Keeps asking, since sessions are also begun in terminals and other tabs. */
export function useOverview(client: Client): { server?: Server; error?: Error; refused: boolean } {
  const [{ overview, error }, setHeard] = useState<{ overview?: Overview; error?: Error }>({});
  const latest = useRef(0);
  const refresh = useCallback(async () => {
    const mine = ++latest.current;
    const heard = await Promise.all([client.health(), client.agents(), client.listSessions()]).then(
      ([health, agents, sessions]) => ({ overview: { health, agents, sessions }, error: undefined }),
      (failure: Error) => ({ error: failure }),
    );
    if (mine === latest.current) setHeard((before) => ({ ...before, ...heard }));
  }, [client]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    async function poll(): Promise<void> {
      await refresh();
      if (!stopped) timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [refresh]);

  return {
    server: overview && { ...overview, client, refresh, reachable: !error },
    error,
    refused: error instanceof RequestError && error.code === 'unauthorized',
  };
}
