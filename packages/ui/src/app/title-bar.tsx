import { PanelLeft, WifiOff } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { IconButton } from './buttons.tsx';
import { useServer } from './server.ts';

/** Slides the sidebar in, where the window is too narrow to keep it in view. */
export const ShowSidebar = createContext<() => void>(() => {});

interface Props {
  title: string;
  connected: boolean;
  children: ReactNode;
}

/** The top of the page, which on the desktop is also the window's title bar. */
export function TitleBar({ title, connected, children }: Props): ReactNode {
  const waiting = useServer().sessions.some(({ status }) => status === 'waiting');
  useEffect(() => {
    document.title = `${title} · Kerf`;
  }, [title]);
  return (
    <>
      <header className="bar title-bar">
        <IconButton
          className="when-narrow"
          icon={PanelLeft}
          label={waiting ? 'Show sessions: one is waiting' : 'Show sessions'}
          data-waiting={waiting}
          onClick={use(ShowSidebar)}
        />
        {children}
      </header>
      {!connected && (
        <p className="banner" role="alert">
          <WifiOff />
          Connection lost. Reconnecting…
        </p>
      )}
    </>
  );
}
