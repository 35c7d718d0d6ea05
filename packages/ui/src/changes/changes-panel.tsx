import type { Changes } from '@kerf/protocol';
import type { SessionState, Turn } from '@kerf/schema';
import { counted, cutText } from '@kerf/schema/text';
import { Columns2, ShieldQuestionMark, X } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { ErrorMessage } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { focusComposer, restoreFocus } from '../app/focus.ts';
import { useServer } from '../app/server.ts';
import { useStored } from '../app/use-stored.ts';
import type { LineReview } from '../code/diff-lines.tsx';
import { PatchView } from '../code/diff-view.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { OutcomeContext } from '../commands/commands.ts';
import { useSession, useSessionStore, useWorktree } from '../thread/session-store.ts';
import { BringBack } from './bring-back.tsx';
import { ChecksCard } from './checks-card.tsx';
import { SendComments, useComments } from './comments.tsx';
import { LastUndo, UndoControls, UndoFile } from './undo-controls.tsx';
import { useUndo } from './use-undo.ts';

/** These stand in place of a turn's id. */
export const WHOLE_SESSION = 'all';
export const WORKTREE = 'worktree';
const SPLIT_MIN_WIDTH = 760;

interface Props {
  /** A turn's id, or one of the two above. */
  scope: string;
  onChoose(scope: string): void;
  onClose(): void;
}

export function ChangesPanel({ scope: wanted, onChoose, onClose }: Props): ReactNode {
  const { turns, messages } = useSession(({ state }) => state);
  const asking = useSession(({ state }) => state.pendingPermissions.length > 0);
  const worktree = useWorktree();
  const [layout, setLayout] = useStored(localStorage, 'diff-layout');
  const comments = useComments();
  const changing = [...turns.entries()].filter(([, { files }]) => files.length > 0);
  const turn = turns.find(({ id }) => id === wanted);
  const scope = turn?.id ?? (wanted === WORKTREE && worktree ? WORKTREE : WHOLE_SESSION);
  const isWide = useSyncExternalStore(onResize, () => innerWidth >= SPLIT_MIN_WIDTH);
  const split = layout === 'split' && isWide;
  const panel = useRef<HTMLElement>(null);
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    panel.current?.focus();
    return () => restoreFocus(opener);
  }, [opener]);
  useEffect(() => {
    // A button that is disabled or removed, as Undo is once pressed, leaves the focus on the page's body.
    const onKeyDown = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Escape' && target === document.body && onClose();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  /** The answer is in the thread, which the panel covers in a narrow window. */
  function showThread(): void {
    if (isThreadCovered()) onClose();
    requestAnimationFrame(focusComposer);
  }

  const outcome = use(OutcomeContext);
  const [earlierOutcome] = useState(outcome);
  useEffect(() => {
    const hasNews =
      outcome !== earlierOutcome && !outcome?.result?.choice && (outcome?.result?.text || outcome?.error);
    if (hasNews && isThreadCovered()) onClose();
  }, [outcome]);

  return (
    <section
      ref={panel}
      className="changes"
      aria-label="Changes"
      data-split={split}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="row changes-head">
        <h2>Changes</h2>
        <select aria-label="Turn" value={scope} onChange={({ target }) => onChoose(target.value)}>
          {worktree && <option value={WORKTREE}>Not yet brought back</option>}
          <option value={WHOLE_SESSION}>The whole session</option>
          {changing.map(([position, { id, files }]) => (
            <option key={id} value={id}>
              Turn {position + 1} · {counted(files.length, 'file')}
              {id === scope ? '' : requestOf(id, messages)}
            </option>
          ))}
        </select>
        <span className="grow" />
        <IconButton
          className="when-wide"
          icon={Columns2}
          label="Side by side"
          aria-pressed={split}
          onClick={() => setLayout(split ? '' : 'split')}
        />
        <IconButton icon={X} label="Close changes" onClick={onClose} />
      </div>
      {asking && (
        <p className="banner when-covered" role="alert">
          <ShieldQuestionMark /> Kerf is waiting for your answer.
          <button type="button" className="button" onClick={showThread}>
            Show the request
          </button>
        </p>
      )}
      <ChangesBody key={scope} scope={scope} turn={turn} review={{ ...comments, split }} />
      <SendComments comments={comments} onSent={showThread} />
    </section>
  );
}

const isThreadCovered = (): boolean => !document.querySelector('.thread')?.checkVisibility();

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

function requestOf(turnID: string, messages: SessionState['messages']): string {
  const first = messages.find((message) => message.turnID === turnID && message.role === 'user');
  return first?.role === 'user' ? ` · ${cutText(first.typed ?? first.text, 40)}` : '';
}

function ChangesBody({ scope, turn, review }: { scope: string; turn?: Turn; review: LineReview }): ReactNode {
  const { changes, error, reload } = useChanges(scope);
  const undo = useUndo();
  const isWorktree = scope === WORKTREE;
  return (
    <>
      <div className="changes-body">
        <ChecksCard turn={turn} />
        <FileWarning paths={turn?.unsure}>
          Kerf was cut off in this turn. These were written later, perhaps by someone else
        </FileWarning>
        <FileWarning paths={changes?.duringCommand}>
          These changed while a command ran. Kerf can’t tell that from a save of yours
        </FileWarning>
        <ErrorMessage error={error} />
        {changes?.files.length === 0 && (
          <p className="nothing muted">
            {isWorktree
              ? 'Nothing is left to bring back.'
              : 'No changes stand. A turn’s appear here when it ends.'}
          </p>
        )}
        {changes && (
          <PatchView
            patch={changes.diff}
            review={review}
            actions={isWorktree ? undefined : (file) => <UndoFile file={file} turn={turn} undo={undo} />}
          />
        )}
      </div>
      {turn && <UndoControls turn={turn} undo={undo} />}
      {scope === WHOLE_SESSION && <LastUndo undo={undo} />}
      {isWorktree && <BringBack count={changes?.files.length ?? 0} onDone={reload} />}
    </>
  );
}

function useChanges(scope: string): { changes?: Changes; error?: Error; reload(): void } {
  const { client, reachable } = useServer();
  const { id } = useSessionStore();
  const isTurn = scope !== WHOLE_SESSION && scope !== WORKTREE;
  // A turn's diff is fixed. The others change when a turn ends, and with each undo or redo.
  const revision = useSession(({ state: { turns, undos } }) =>
    isTurn ? '' : `${turns.findLast(({ status }) => status !== 'running')?.id} ${undos?.at(-1)?.undoID}`,
  );
  const [reloads, setReloads] = useState(0);
  const [fetched, setFetched] = useState<{ changes?: Changes; error?: Error }>({});
  useEffect(() => {
    if (!reachable) return;
    let current = true;
    const input = isTurn ? { turnID: scope } : { all: true };
    (scope === WORKTREE ? client.worktreeChanges(id) : client.diff(id, input)).then(
      (changes) => current && setFetched({ changes }),
      (error) => current && setFetched({ error }),
    );
    return () => {
      current = false;
    };
  }, [client, reachable, id, scope, isTurn, revision, reloads]);
  return { ...fetched, reload: () => setReloads(reloads + 1) };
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
