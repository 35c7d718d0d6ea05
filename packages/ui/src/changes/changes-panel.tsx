import type { Changes } from '@kerf/protocol';
import type { Turn } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ErrorMessage } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { useServer } from '../app/server.ts';
import { PatchView } from '../code/diff-view.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';
import { UndoControls } from './undo-controls.tsx';
import { VerificationBadge, VerificationView } from './verification.tsx';

/** Stands in place of a turn's id. */
const WHOLE_SESSION = 'all';

interface Props {
  /** With no such turn, the last that changed files is shown. */
  turnID: string;
  onChoose(turnID: string): void;
  onClose(): void;
}

export function ChangesPanel({ turnID, onChoose, onClose }: Props): ReactNode {
  const turns = useSession(({ state }) => state.turns);
  const changing = [...turns.entries()].filter(([, turn]) => turn.files.length > 0);
  const found = changing.find(([, { id }]) => id === turnID) ?? changing.at(-1);
  const turn = turnID === WHOLE_SESSION ? undefined : found?.[1];
  const chosen = turn?.id ?? WHOLE_SESSION;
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
        {found && (
          <select aria-label="Turn" value={chosen} onChange={({ target }) => onChoose(target.value)}>
            <option value={WHOLE_SESSION}>The whole session</option>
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
      {found ? (
        <ChangesBody key={chosen} turn={turn} />
      ) : (
        <p className="changes-body muted">A turn’s changes appear here when it ends.</p>
      )}
    </section>
  );
}

/** Without a turn, it shows all of the session's changes that have not been undone. */
function ChangesBody({ turn }: { turn: Turn | undefined }): ReactNode {
  const { changes, error } = useChanges(turn?.id);
  return (
    <>
      <div className="changes-body">
        {turn?.verification && (
          <VerificationView verification={turn.verification}>
            <p>
              <VerificationBadge verification={turn.verification} />
            </p>
          </VerificationView>
        )}
        <FileWarning paths={turn?.unsure}>
          Kerf was cut off in this turn. These were written later, perhaps by someone else
        </FileWarning>
        <FileWarning paths={changes?.duringCommand}>
          These changed while a command ran. Kerf can’t tell that from a save of yours
        </FileWarning>
        <ErrorMessage error={error} />
        {changes?.files.length === 0 && <p className="padded muted">No changes remain.</p>}
        {changes && <PatchView patch={changes.diff} />}
      </div>
      {turn && <UndoControls turn={turn} />}
    </>
  );
}

function useChanges(turnID: string | undefined): { changes?: Changes; error?: Error } {
  const { client, reachable } = useServer();
  const { id } = useSessionStore();
  // A turn's diff is fixed. The session's changes when a turn ends, and with each undo or redo.
  const revision = useSession(({ state: { turns, undos } }) =>
    turnID ? '' : `${turns.findLast(({ status }) => status !== 'running')?.id} ${undos?.at(-1)?.undoID}`,
  );
  const [fetched, setFetched] = useState<{ changes?: Changes; error?: Error }>({});
  useEffect(() => {
    if (!reachable) return;
    let current = true;
    client.diff(id, turnID ? { turnID } : { all: true }).then(
      (changes) => current && setFetched({ changes }),
      (error) => current && setFetched({ error }),
    );
    return () => {
      current = false;
    };
  }, [client, reachable, id, turnID, revision]);
  return fetched;
}

function FileWarning({ paths = [], children }: { paths?: string[]; children: string }): ReactNode {
  if (paths.length === 0) return null;
  const more = paths.length > 10 ? `, and ${paths.length - 10} more` : '';
  return (
    <p className="notice" data-level="warn">
      {children}: {revealHidden(paths.slice(0, 10).join(', ')) + more}
    </p>
  );
}
