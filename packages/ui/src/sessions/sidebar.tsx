import type { SessionSummary } from '@kerf/protocol';
import { Folder, GitBranch, Search, SquarePen } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type Ref, useState } from 'react';
import { ThemeButton } from '../app/buttons.tsx';
import { formatAge, shortPath } from '../app/format.ts';
import { openSession, sessionLink } from '../app/location.ts';
import { Path } from '../app/path.tsx';
import { useServer } from '../app/server.ts';
import { distinctName, folderOf, groupSessions, titleOf } from './group-sessions.ts';

const SHOWN_PER_FOLDER = 12;
const STATUSES = { running: 'Working', waiting: 'Needs you' };

interface Choice {
  currentID: string | undefined;
  /** Called when a link is followed. */
  onLeave(): void;
}

export function Sidebar({ searchRef, ...choice }: Choice & { searchRef: Ref<HTMLInputElement> }): ReactNode {
  const { sessions, health, reachable } = useServer();
  const [query, setQuery] = useState('');
  const groups = groupSessions(sessions, query);
  const folders = [...new Set(sessions.map(folderOf))];

  function openFirst(event: KeyboardEvent): void {
    const first = groups[0]?.[1][0];
    if (event.key !== 'Enter' || !first) return;
    openSession(first.id);
    setQuery('');
    choice.onLeave();
  }

  return (
    <nav className="sidebar" aria-label="Sessions">
      <div className="bar brand">
        <img src="/icon.svg" alt="" width={18} height={18} />
        <span className="grow">Kerf</span>
        <a
          className="icon-button"
          href={sessionLink(undefined)}
          aria-label="New session"
          title="New session"
          onClick={choice.onLeave}
        >
          <SquarePen />
        </a>
      </div>
      <label className="search">
        <Search />
        <input
          ref={searchRef}
          type="search"
          aria-label="Search sessions"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={openFirst}
        />
        <kbd>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </label>
      <div className="folders">
        {groups.map(([directory, group]) => (
          <FolderGroup
            key={directory}
            directory={directory}
            name={distinctName(directory, folders)}
            sessions={group}
            {...choice}
          />
        ))}
        {groups.length === 0 && <p className="muted">{query ? 'No session matches.' : 'No sessions yet.'}</p>}
      </div>
      <div className="sidebar-foot">
        <span className="dot" data-status={reachable && health.modelID ? 'ready' : 'idle'} />
        <span className="grow clip">{health.modelID ?? 'No model set'}</span>
        <ThemeButton />
      </div>
    </nav>
  );
}

function FolderGroup(
  props: Choice & { directory: string; name: string; sessions: SessionSummary[] },
): ReactNode {
  const { directory, name, sessions, currentID, onLeave } = props;
  const [limit, setLimit] = useState(SHOWN_PER_FOLDER);
  const shown = sessions.filter(
    ({ id, status }, index) => index < limit || id === currentID || status !== 'idle',
  );
  return (
    <section className="folder">
      <h2 title={shortPath(directory)}>
        <Folder />
        <Path path={name} />
      </h2>
      {shown.map((session) => (
        <a
          key={session.id}
          href={sessionLink(session.id)}
          aria-current={session.id === currentID ? 'page' : undefined}
          onClick={onLeave}
        >
          {session.worktree && (
            <GitBranch role="img" aria-label={`In the worktree ${session.worktree.branch}`} />
          )}
          <span className="grow clip">{titleOf(session)}</span>
          {session.status === 'idle' ? (
            <span className="age">{formatAge(session.updatedAt, Date.now())}</span>
          ) : (
            <span className="row age" data-status={session.status}>
              <span className="dot" data-status={session.status} />
              {STATUSES[session.status]}
            </span>
          )}
        </a>
      ))}
      {sessions.length > shown.length && (
        <button type="button" className="muted" onClick={() => setLimit(limit * 4)}>
          {sessions.length - shown.length} more
        </button>
      )}
    </section>
  );
}
