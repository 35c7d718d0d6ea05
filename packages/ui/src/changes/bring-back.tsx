import type { RouteOutput } from '@kerf/protocol';
import { runningTurn } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { GitMerge } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { baseName } from '../app/format.ts';
import { sessionLink } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { useSession, useSessionStore, useWorktree } from '../thread/session-store.ts';

/** Makes a worktree's changes in the main folder. */
export function BringBack({ count, onDone }: { count: number; onDone(): void }): ReactNode {
  const { client, refresh } = useServer();
  const { id } = useSessionStore();
  const folder = baseName(useWorktree()?.mainDirectory ?? '');
  const running = useSession(({ state }) => runningTurn(state) !== undefined);
  const [landed, setLanded] = useState<RouteOutput<'bringBack'>>();
  const { busy, error, run } = useAction();

  function bringBack({ currentTarget }: MouseEvent): void {
    currentTarget.closest('section')?.focus();
    setLanded(undefined);
    void run(async () => {
      setLanded(await client.bringBack(id));
      onDone();
      await refresh();
    });
  }

  return (
    <div className="changes-foot">
      <ErrorMessage error={error} />
      <div className="row wrap end">
        <span className="grow muted" role="status">
          {landed?.sessionID ? (
            <>
              Brought {counted(landed.files.length, 'file')} back.{' '}
              <a href={sessionLink(landed.sessionID)}>See or undo that</a>
            </>
          ) : (
            running && 'Wait for the turn, or stop it first.'
          )}
        </span>
        <button
          type="button"
          className="button primary"
          disabled={busy || running || count === 0}
          onClick={bringBack}
        >
          <GitMerge /> Bring back to {folder}
        </button>
      </div>
    </div>
  );
}
