import { createClient } from '@kerf/client';
import { type ReactNode, useMemo } from 'react';
import { ErrorMessage } from './action.tsx';
import { bridge } from './bridge.ts';
import { saveToken, useToken } from './location.ts';
import { ServerContext, useOverview } from './server.ts';
import { Shell } from './shell.tsx';

export function App(): ReactNode {
  const token = useToken();
  const client = useMemo(() => createClient({ url: bridge?.serverUrl ?? location.origin, token }), [token]);
  const { server, error, refused } = useOverview(client);
  if (refused) return <TokenScreen tried={token !== undefined} />;
  if (!server) {
    return (
      <main className="centered">
        <ErrorMessage error={error} />
      </main>
    );
  }
  return (
    <ServerContext value={server}>
      <Shell />
    </ServerContext>
  );
}

function TokenScreen({ tried }: { tried: boolean }): ReactNode {
  return (
    <main className="centered">
      <form className="sheet narrow" action={(form) => saveToken(String(form.get('token')))}>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>{tried ? 'That token was refused' : 'Kerf needs its token'}</h1>
        <p className="muted">
          Open the link that <code>kerf serve</code> printed, or paste its token here. Each start makes a new
          one, unless you pass <code>--token</code>.
        </p>
        <label className="field">
          Token
          <input name="token" type="password" autoComplete="off" required />
        </label>
        <button type="submit" className="button primary">
          Connect
        </button>
      </form>
    </main>
  );
}
