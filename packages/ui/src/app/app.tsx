import { createClient } from '@kerf/client';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { NewSession } from '../sessions/new-session.tsx';
import { Sidebar } from '../sessions/sidebar.tsx';
import { SessionView } from '../thread/session-view.tsx';
import { ErrorMessage } from './action.tsx';
import { bridge } from './bridge.ts';
import { saveToken, useSessionID, useToken } from './location.ts';
import { ServerContext, useOverview } from './server.ts';
import { ShowSidebar } from './title-bar.tsx';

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

function Shell(): ReactNode {
  const id = useSessionID();
  const [sidebarShown, setSidebarShown] = useState(false);
  const search = useRef<HTMLInputElement>(null);
  const hideSidebar = (): void => setSidebarShown(false);
  const showSidebar = useCallback(() => {
    flushSync(() => setSidebarShown(true));
    search.current?.focus();
  }, []);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === 'Escape') setSidebarShown(false);
      if (event.key !== 'k' || !(event.metaKey || event.ctrlKey)) return;
      event.preventDefault();
      showSidebar();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [showSidebar]);

  return (
    <div className="shell" data-platform={bridge?.platform} data-sidebar-shown={sidebarShown}>
      <Sidebar currentID={id} searchRef={search} onLeave={hideSidebar} />
      <button type="button" className="scrim" aria-label="Hide sessions" onClick={hideSidebar} />
      <ShowSidebar value={showSidebar}>
        <main className="main">{id ? <SessionView key={id} id={id} /> : <NewSession />}</main>
      </ShowSidebar>
    </div>
  );
}
