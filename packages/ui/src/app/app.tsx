import { createClient } from '@kerf/client';
import { type ReactNode, useMemo } from 'react';
import { bridge } from './bridge.ts';
import { useToken } from './location.ts';
import { Problem } from './problem.tsx';
import { ServerContext, useOverview } from './server.ts';
import { Shell } from './shell.tsx';
import { TokenScreen } from './token-screen.tsx';

export function App(): ReactNode {
  const token = useToken();
  const client = useMemo(() => createClient({ url: bridge?.serverUrl ?? location.origin, token }), [token]);
  const { server, error, refused } = useOverview(client);
  if (refused) return <TokenScreen tried={token !== undefined} />;
  if (!server) {
    return (
      <main className="centered">
        <Problem error={error} />
      </main>
    );
  }
  return (
    <ServerContext value={server}>
      <Shell />
    </ServerContext>
  );
}
