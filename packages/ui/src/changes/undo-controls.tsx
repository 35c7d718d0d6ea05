import { stands, type Turn, undoneFiles } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ErrorMessage } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { Collapsible } from '../app/collapsible.tsx';
import type { FileDiff } from '../code/file-diff.ts';
import { revealHidden } from '../code/plain-text.ts';
import { useSession } from '../thread/session-store.ts';
import { obstacleTo, type Undo, type UndoRequest } from './use-undo.ts';

interface ButtonProps {
  undo: Undo;
  request: UndoRequest;
  children: ReactNode;
}

function UndoButton({ undo, request, children }: ButtonProps): ReactNode {
  const { disabled, onClick } = undo.button(request);
  return (
    <button
      type="button"
      className="button"
      disabled={disabled || request.only?.length === 0}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** Undo and Redo for one turn, with the choice of its files. */
export function UndoControls({ turn, undo }: { turn: Turn; undo: Undo }): ReactNode {
  const state = useSession((live) => live.state);
  const lastUndoID = state.undos?.at(-1)?.undoID;
  // A choice is spent once it has been undone.
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [seenUndoID, see] = useState(lastUndoID);
  if (seenUndoID !== lastUndoID) {
    see(lastUndoID);
    setUnticked(new Set());
  }

  /** A conflict's buttons repeat the last request, so they go when the choice changes. */
  function choose(paths: ReadonlySet<string>): void {
    setUnticked(paths);
    undo.forgetConflict();
  }

  const turnID = turn.id;
  const undone = undoneFiles(state, turnID);
  const remaining = turn.files.map(({ path }) => path).filter((path) => !undone.has(path));
  const only = remaining.filter((path) => !unticked.has(path));
  const keep = remaining.filter((path) => unticked.has(path));
  const whole: UndoRequest = { action: 'undo', turnID };
  return (
    <div className="changes-foot">
      {turn.undoable && !turn.undone && turn.files.length > 1 && (
        <FileChoice turn={turn} paths={remaining} unticked={unticked} onChange={choose} />
      )}
      <UndoOutcome undo={undo}>
        {turn.undone && <strong>This turn was undone.</strong>}
        {!turn.undone && undone.size > 0 && (
          <strong>{counted(undone.size, 'file')} of this turn undone.</strong>
        )}
      </UndoOutcome>
      <div className="row wrap end">
        <span className="grow muted">
          {obstacleTo({ action: turn.undone ? 'redo' : 'undo', turnID }, state)}
        </span>
        {state.undos?.some((each) => each.turnID === turnID) && (
          <UndoButton undo={undo} request={{ action: 'redo', turnID }}>
            <Redo2 /> Redo
          </UndoButton>
        )}
        {!turn.undone && keep.length === 0 && (
          <UndoButton undo={undo} request={whole}>
            <Undo2 /> Undo {undone.size > 0 ? 'the rest' : 'this turn'}
          </UndoButton>
        )}
        {!turn.undone && keep.length > 0 && (
          <>
            <UndoButton undo={undo} request={{ ...whole, only }}>
              Undo only {counted(only.length, 'file')} for now
            </UndoButton>
            <UndoButton undo={undo} request={{ ...whole, keep }}>
              Undo the turn, but keep {counted(keep.length, 'file')}
            </UndoButton>
          </>
        )}
      </div>
    </div>
  );
}

/** Under the whole session's changes: how the last undo went, and the way back from it. */
export function LastUndo({ undo }: { undo: Undo }): ReactNode {
  const last = useSession(({ state }) => state.undos?.at(-1));
  if (!last && !undo.conflict && !undo.error) return null;
  return (
    <div className="changes-foot">
      <UndoOutcome undo={undo} />
      {last && (
        <div className="row end">
          <span className="grow clip muted">Undone: {revealHidden(last.paths.join(', '))}</span>
          <UndoButton undo={undo} request={{ action: 'redo', turnID: last.turnID }}>
            <Redo2 /> Redo
          </UndoButton>
        </div>
      )}
    </div>
  );
}

/** Takes back one file of `turn`. Without a turn, that is offered where only one turn has changed the file. */
export function UndoFile({ file, turn, undo }: { file: FileDiff; turn?: Turn; undo: Undo }): ReactNode {
  const state = useSession((live) => live.state);
  const only = file.from ? [file.from, file.path] : [file.path];
  if (turn && undoneFiles(state, turn.id).has(file.path)) return <span className="badge">undone</span>;
  const [owner, another] = turn
    ? [turn]
    : state.turns.filter(
        (each) =>
          stands(each) &&
          each.files.some(({ path }) => only.includes(path) && !undoneFiles(state, each.id).has(path)),
      );
  if (!owner || another) return null;
  const request: UndoRequest = { action: 'undo', turnID: owner.id, only };
  if (obstacleTo(request, state)) return null;
  return <IconButton icon={Undo2} label={`Undo ${revealHidden(file.path)}`} {...undo.button(request)} />;
}

/** A conflict with the ways out of it, or the notes of an undo that went through. */
function UndoOutcome({ undo, children }: { undo: Undo; children?: ReactNode }): ReactNode {
  const { request, paths = [] } = undo.conflict ?? {};
  return (
    <>
      {request && (
        <div className="conflict" role="alert">
          <p>No file was touched, because these have changed since:</p>
          <p className="file-list mono">{paths.map(revealHidden).join('\n')}</p>
          <div className="row wrap">
            {request.only?.length !== paths.length && (
              <UndoButton undo={undo} request={{ ...request, keep: [...(request.keep ?? []), ...paths] }}>
                Keep them, and {request.action} the rest
              </UndoButton>
            )}
            <UndoButton undo={undo} request={{ ...request, force: [...(request.force ?? []), ...paths] }}>
              Replace {counted(paths.length, 'file')}
            </UndoButton>
          </div>
          <p className="muted">
            {request.action === 'undo' ? 'Redo' : 'Undo'} brings back what that replaces.
          </p>
        </div>
      )}
      <ErrorMessage error={undo.error} />
      <div className="undo-notes" role="status">
        {children}
        {undo.notes.map((note) => (
          <p key={note}>{revealHidden(note)}</p>
        ))}
      </div>
    </>
  );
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
