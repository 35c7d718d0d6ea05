import { runningTurn } from '@kerf/schema';
import { type ReactNode, useEffect, useState } from 'react';
import { ErrorMessage } from '../app/action.tsx';
import { sessionLink } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { TitleBar } from '../app/title-bar.tsx';
import { useStored } from '../app/use-stored.ts';
import { ChangesPanel, WHOLE_SESSION, WORKTREE } from '../changes/changes-panel.tsx';
import { CommandsContext, OutcomeContext, useCommandRunner } from '../commands/commands.ts';
import { ChoiceDialog } from '../commands/outcome.tsx';
import { titleOf } from '../sessions/group-sessions.ts';
import { SessionHeader } from './session-header.tsx';
import { createSessionStore, SessionContext, useSession, useSessionStore } from './session-store.ts';
import { Thread } from './thread.tsx';
import { ShowChanges } from './turn-end.tsx';

const RECENT_TABS = 3;

export function SessionView({ id }: { id: string }): ReactNode {
  const { client } = useServer();
  const [store] = useState(() => createSessionStore(id));
  const recent = useIsRecentTab();
  useEffect(() => {
    if (!recent) return;
    const left = new AbortController();
    void store.follow(client, left.signal);
    return () => left.abort();
  }, [store, client, recent]);
  return (
    <SessionContext value={store}>
      <WithCommands>
        <SessionLayout />
      </WithCommands>
    </SessionContext>
  );
}

function WithCommands({ children }: { children: ReactNode }): ReactNode {
  const [commands, outcome] = useCommandRunner();
  return (
    <CommandsContext value={commands}>
      <OutcomeContext value={outcome}>
        {children}
        <ChoiceDialog />
      </OutcomeContext>
    </CommandsContext>
  );
}

function SessionLayout(): ReactNode {
  const { refresh, sessions } = useServer();
  const { id } = useSessionStore();
  const loaded = useSession((live) => live.loaded);
  const connected = useSession((live) => live.connected);
  const error = useSession((live) => live.error);
  const title = useSession(({ state }) => titleOf(state.info));
  const asking = useSession(({ state }) => state.pendingPermissions.length > 0);
  const running = useSession(({ state }) => runningTurn(state) !== undefined);
  const [shownTurn, showTurn] = useStored(sessionStorage, `changes.${id}`);

  // The sidebar shows each of these.
  useEffect(() => {
    if (loaded) void refresh();
  }, [refresh, loaded, title, asking, running, connected]);

  if (error || !loaded) {
    return (
      <>
        <TitleBar title="Session" connected={connected}>
          <h1 className="title muted">{error ? 'This session can’t be shown' : 'Opening…'}</h1>
        </TitleBar>
        <div className="centered">
          {error && (
            <div className="sheet narrow">
              <ErrorMessage error={error} />
              <a className="button" href={sessionLink(undefined)}>
                Start a new session
              </a>
            </div>
          )}
        </div>
      </>
    );
  }
  // This comes from the polled list, which stays current in a tab that has closed its stream.
  const { status, worktree } = sessions.find((session) => session.id === id) ?? {};
  const waiting = status === 'waiting';
  return (
    <ShowChanges value={showTurn}>
      <TitleBar title={waiting ? `● ${title}` : title} connected={connected}>
        <SessionHeader
          changesShown={shownTurn !== ''}
          onToggleChanges={() => showTurn(shownTurn ? '' : worktree ? WORKTREE : WHOLE_SESSION)}
        />
      </TitleBar>
      <div className="panes">
        <Thread />
        {shownTurn && <ChangesPanel scope={shownTurn} onChoose={showTurn} onClose={() => showTurn('')} />}
      </div>
    </ShowChanges>
  );
}

/**
 * Whether this tab is in view, or among the last few that were. Only such a tab may hold an event stream: a
 * browser gives all tabs six connections to one server between them, and holds back every request past those.
 */
function useIsRecentTab(): boolean {
  const [recent, setRecent] = useState(true);
  useEffect(() => {
    const id = crypto.randomUUID();
    const tabs = new BroadcastChannel('kerf.tabs');
    const newer = new Set<string>();
    tabs.onmessage = ({ data }) => setRecent(!document.hidden || newer.add(data).size < RECENT_TABS);
    function comeForward(): void {
      newer.clear();
      setRecent(true);
      tabs.postMessage(id);
    }
    const onVisibilityChange = (): unknown => document.hidden || comeForward();
    comeForward();
    document.addEventListener('visibilitychange', onVisibilityChange);
    return () => {
      document.removeEventListener('visibilitychange', onVisibilityChange);
      tabs.close();
    };
  }, []);
  return recent;
}
