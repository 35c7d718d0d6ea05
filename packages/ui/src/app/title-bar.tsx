import { PanelLeft, WifiOff } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { IconButton } from './buttons.tsx';

/** Slides the sidebar in, where the window is too narrow to keep it in view. */
export const ShowSidebar = createContext<() => void>(() => {});

interface Props {
  title: string;
  connected: boolean;
  children: ReactNode;
}

/** The top of the page, which on the desktop is also the window's title bar. */
export function TitleBar({ title, connected, children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Kerf`;
  }, [title]);
  return (
    <>
      <header className="bar title-bar">
        <IconButton
          className="when-narrow"
          icon={PanelLeft}
          label="Show sessions"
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
