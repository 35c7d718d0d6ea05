import type { Turn } from '@kerf/schema';
import { runningTurn, turnToUndo } from '@kerf/schema';
import { Undo2, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { counted, shortPath } from '../app/format.ts';
import { IconButton } from '../app/icon-button.tsx';
import { Problem } from '../app/problem.tsx';
import { useServer } from '../app/server.ts';
import { useAction } from '../app/use-action.ts';
import { PatchView } from '../code/diff-view.tsx';
import { useSession, useSessionStore } from '../thread/session-store.ts';
import { VerificationBadge, VerificationView } from './verification.tsx';

interface Props {
  /** With no such turn, the last that changed files is shown. */
  turnID: string;
  onChoose(turnID: string): void;
  onClose(): void;
}

export function ChangesPanel({ turnID, onChoose, onClose }: Props): ReactNode {
  const turns = useSession(({ state }) => state.turns);
  const changing = [...turns.entries()].filter(([, turn]) => turn.files.length > 0);
  const turn = (changing.find(([, { id }]) => id === turnID) ?? changing.at(-1))?.[1];
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <section
      ref={panel}
      className="changes"
      aria-label="Changes"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="row changes-head">
        <h2>Changes</h2>
        {turn && (
          <select aria-label="Turn" value={turn.id} onChange={({ target }) => onChoose(target.value)}>
            {changing.map(([position, { id, files }]) => (
              <option key={id} value={id}>
                Turn {position + 1} · {counted(files.length, 'file')}
              </option>
            ))}
          </select>
        )}
        <span className="grow" />
        <IconButton icon={X} label="Close changes" onClick={onClose} />
      </div>
      {turn ? (
        <TurnChanges key={turn.id} turn={turn} />
      ) : (
        <p className="changes-body muted">A turn’s changes appear here when it ends.</p>
      )}
    </section>
  );
}

function TurnChanges({ turn }: { turn: Turn }): ReactNode {
  const { client, reachable } = useServer();
  const { id } = useSessionStore();
  const [{ diff, error }, setFetched] = useState<{ diff?: string; error?: Error }>({});
  useEffect(() => {
    if (reachable)
      client.diff(id, { turnID: turn.id }).then(setFetched, (failure) => setFetched({ error: failure }));
  }, [client, reachable, id, turn.id]);
  return (
    <>
      <div className="changes-body">
        {turn.verification && (
          <VerificationView verification={turn.verification}>
            <p>
              <VerificationBadge verification={turn.verification} />
            </p>
          </VerificationView>
        )}
        {turn.unsure && turn.unsure.length > 0 && (
          <p className="notice" data-level="warn">
            Kerf was cut off in this turn. These were written later, perhaps by someone else:{' '}
            {turn.unsure.join(', ')}
          </p>
        )}
        <Problem error={error} />
        {diff !== undefined && <PatchView patch={diff} />}
      </div>
      <Undo turn={turn} />
    </>
  );
}

function Undo({ turn }: { turn: Turn }): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const obstacle = useSession(({ state }) => {
    if (runningTurn(state)) return 'Stop the turn that is running first.';
    if (!turn.snapshotAfter) return 'No snapshot of this turn was kept.';
    return turnToUndo(state)?.id === turn.id ? undefined : 'Undo the later turns first.';
  });
  const [savedTo, setSavedTo] = useState<string>();
  const { busy, error, run } = useAction();
  const force = error?.code === 'undo_conflict';
  const undo = (): Promise<void> =>
    run(async () => setSavedTo((await client.undo(id, { turnID: turn.id, force })).savedTo));

  if (turn.undone) {
    return (
      <p className="changes-foot" role="status">
        <strong>This turn was undone.</strong>
        {savedTo && (
          <span className="muted">
            A copy of what that replaced is in <code>{shortPath(savedTo)}</code>
          </span>
        )}
      </p>
    );
  }
  return (
    <div className="changes-foot">
      <Problem error={error} />
      <div className="row">
        <span className="grow muted">{obstacle ?? 'Touches only these files, and keeps a copy.'}</span>
        <button type="button" className="button" disabled={busy || obstacle !== undefined} onClick={undo}>
          <Undo2 /> {force ? 'Undo anyway' : 'Undo this turn'}
        </button>
      </div>
    </div>
  );
}
