import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { NewSession } from '../sessions/new-session.tsx';
import { Sidebar } from '../sessions/sidebar.tsx';
import { SessionView } from '../thread/session-view.tsx';
import { bridge } from './bridge.ts';
import { useSessionID } from './location.ts';
import { ShowSidebar } from './title-bar.tsx';

export function Shell(): ReactNode {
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
