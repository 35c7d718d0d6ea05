import { RequestError } from '@kerf/client';
import type { RouteInput } from '@kerf/protocol';
import { runningTurn, type SessionState, type Turn, turnToUndo, undoneFiles } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { Redo2, Undo2 } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { Collapsible } from '../app/collapsible.tsx';
import { useServer } from '../app/server.ts';
import { revealHidden } from '../code/plain-text.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';

interface Request extends Pick<RouteInput<'undo'>, 'only' | 'keep'> {
  action: 'undo' | 'redo';
  force?: string[];
}

/** Undo and Redo for one turn, with the choice of its files and the ways out of a conflict. */
export function UndoControls({ turn }: { turn: Turn }): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const state = useSession((live) => live.state);
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [last, setLast] = useState<Request>();
  const [notes, setNotes] = useState<string[]>([]);
  const { busy, error, run } = useAction();

  function button(label: ReactNode, request: Request, disabled = false): ReactNode {
    function onClick({ detail, currentTarget }: MouseEvent): void {
      // The second click of a double click may land on a button that the first one brought up.
      if (detail > 1) return;
      // A button that is disabled or removed would drop the keyboard's focus.
      currentTarget.closest('section')?.focus();
      setLast(request);
      setNotes([]);
      const { action, ...choice } = request;
      void run(async () => {
        setNotes((await client[action](id, { ...choice, turnID: turn.id })).notes);
        setUnticked(new Set());
      });
    }
    const blocked = busy || disabled || obstacleTo(request.action, turn, state) !== undefined;
    return (
      <button type="button" className="button" disabled={blocked} onClick={onClick}>
        {label}
      </button>
    );
  }

  /** A conflict's buttons repeat the last request, so they go when the choice changes. */
  function choose(paths: ReadonlySet<string>): void {
    setUnticked(paths);
    setLast(undefined);
  }

  const undone = undoneFiles(state, turn.id);
  const remaining = turn.files.map(({ path }) => path).filter((path) => !undone.has(path));
  const only = remaining.filter((path) => !unticked.has(path));
  const keep = remaining.filter((path) => unticked.has(path));
  const conflicts = error instanceof RequestError ? error.paths : undefined;
  const hasUndo = state.undos?.some(({ turnID }) => turnID === turn.id);
  return (
    <div className="changes-foot">
      {turn.undoable && !turn.undone && turn.files.length > 1 && (
        <FileChoice turn={turn} paths={remaining} unticked={unticked} onChange={choose} />
      )}
      {conflicts && last && (
        <div className="conflict" role="alert">
          <p>No file was touched, because these have changed since:</p>
          <p className="file-list mono">{conflicts.map(revealHidden).join('\n')}</p>
          <div className="row wrap">
            {button(`Keep them, and ${last.action} the rest`, {
              ...last,
              keep: [...(last.keep ?? []), ...conflicts],
            })}
            {button(`Replace ${counted(conflicts.length, 'file')}`, {
              ...last,
              force: [...(last.force ?? []), ...conflicts],
            })}
          </div>
          <p className="muted">{last.action === 'undo' ? 'Redo' : 'Undo'} brings back what that replaces.</p>
        </div>
      )}
      {!conflicts && <ErrorMessage error={error} />}
      <div className="undo-notes" role="status">
        {turn.undone && <strong>This turn was undone.</strong>}
        {!turn.undone && undone.size > 0 && (
          <strong>{counted(undone.size, 'file')} of this turn undone.</strong>
        )}
        {notes.map((note) => (
          <p key={note}>{revealHidden(note)}</p>
        ))}
      </div>
      <div className="row wrap end">
        <span className="grow muted">{obstacleTo(turn.undone ? 'redo' : 'undo', turn, state)}</span>
        {hasUndo &&
          button(
            <>
              <Redo2 /> Redo
            </>,
            { action: 'redo' },
          )}
        {!turn.undone &&
          keep.length === 0 &&
          button(
            <>
              <Undo2 /> Undo {undone.size > 0 ? 'the rest' : 'this turn'}
            </>,
            { action: 'undo' },
          )}
        {!turn.undone && keep.length > 0 && (
          <>
            {button(
              `Undo only ${counted(only.length, 'file')} for now`,
              { action: 'undo', only },
              only.length === 0,
            )}
            {button(`Undo the turn, but keep ${counted(keep.length, 'file')}`, { action: 'undo', keep })}
          </>
        )}
      </div>
    </div>
  );
}

function obstacleTo(action: Request['action'], turn: Turn, state: SessionState): string | undefined {
  if (runningTurn(state)) return 'Stop the turn that is running first.';
  if (!turn.undoable) return 'This turn worked on a copy, so there is nothing here to undo.';
  if (action === 'undo') return turnToUndo(state)?.id === turn.id ? undefined : 'Undo the later turns first.';
  return state.undos?.at(-1)?.turnID === turn.id ? undefined : 'Only the last undo can be redone.';
}

interface FileChoiceProps {
  turn: Turn;
  paths: string[];
  unticked: ReadonlySet<string>;
  onChange(unticked: ReadonlySet<string>): void;
}

function FileChoice({ turn, paths, unticked, onChange }: FileChoiceProps): ReactNode {
  // The marked files come first, so that a long list does not hide them.
  const marked = new Set(turn.duringCommand);
  const sorted = paths.toSorted((a, b) => Number(marked.has(b)) - Number(marked.has(a)));
  return (
    <Collapsible className="file-choice" heading="Choose the files to undo" initiallyOpen={marked.size > 0}>
      <div className="file-list">
        {sorted.map((path) => (
          <label key={path} className="row">
            <input
              type="checkbox"
              checked={!unticked.has(path)}
              onChange={() => onChange(unticked.symmetricDifference(new Set([path])))}
            />
            <span className="grow mono">{revealHidden(path)}</span>{' '}
            {marked.has(path) && <span className="muted">during a command</span>}
          </label>
        ))}
      </div>
    </Collapsible>
  );
}
