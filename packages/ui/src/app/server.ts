import { type Client, RequestError } from '@kerf/client';
import type { Agent, Health, SessionSummary } from '@kerf/protocol';
import { createContext, use, useCallback, useEffect, useRef, useState } from 'react';

const POLL_MS = 3000;

interface Overview {
  health: Health;
  agents: Agent[];
  sessions: SessionSummary[];
}

/** The server, and its last known state. */
export interface Server extends Overview {
  client: Client;
  reachable: boolean;
  refresh(): Promise<void>;
}

export const ServerContext = createContext<Server | undefined>(undefined);

export function useServer(): Server {
  return use(ServerContext) as Server;
}

/** Polls the server, since sessions are also started in terminals and other tabs. */
export function useOverview(client: Client): { server?: Server; error?: Error; refused: boolean } {
  const [{ overview, error }, setResponse] = useState<{ overview?: Overview; error?: Error }>({});
  const latest = useRef(0);
  const refresh = useCallback(async () => {
    const mine = ++latest.current;
    const response = await Promise.all([client.health(), client.agents(), client.listSessions()]).then(
      ([health, agents, sessions]) => ({ overview: { health, agents, sessions }, error: undefined }),
      (failure: Error) => ({ error: failure }),
    );
    if (mine === latest.current) setResponse((before) => ({ ...before, ...response }));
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
