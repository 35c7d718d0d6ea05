import { describeEnding, isCheckTurn, type Turn } from '@kerf/schema';
import { costText, counted } from '@kerf/schema/text';
import { Check, CircleAlert, CircleDashed, CircleStop, FileDiff, GitFork, RotateCw } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { CopyButton, IconButton } from '../app/buttons.tsx';
import { focusComposer } from '../app/focus.ts';
import { useServer } from '../app/server.ts';
import { Evidence, VerificationBadge, VerificationView } from '../changes/verification.tsx';
import { useCommands } from '../commands/commands.ts';
import { Markdown } from './markdown.tsx';
import { useSession, useSessionStore } from './session-store.ts';

/** Opens the changes panel at a turn. */
export const ShowChanges = createContext<(turnID: string) => void>(() => {});

const ICONS = { done: Check, stuck: CircleAlert, failed: CircleAlert, interrupted: CircleStop };

export function TurnEnd({ turn }: { turn: Turn }): ReactNode {
  const showChanges = use(ShowChanges);
  const isLast = useSession(({ state }) => state.turns.at(-1)?.id === turn.id);
  // The rules backend remembers no earlier request, so it has nothing to continue.
  const hasModel = useSession(({ state }) => state.info.modelID !== undefined);
  const { status, summary, files, verification, usage } = turn;
  if (status === 'running') return null;
  const isOnlyChecks = verification !== undefined && isCheckTurn(turn);
  // Such as bringing a worktree back: its summary says what it was.
  const isOnlyEdit = turn.steps === 0 && status === 'done' && !verification;
  const name = isOnlyChecks ? 'You ran the checks' : (isOnlyEdit && summary) || describeEnding(turn);
  const Icon =
    status === 'done' && name !== 'Done' && turn.steps > 0 ? CircleDashed : (ICONS[status] ?? Check);
  return (
    <div className="turn-end" data-status={status}>
      <div className="row wrap">
        <span className="ending">
          <Icon />
          {name}
        </span>
        {(verification?.status === 'passed' || verification?.status === 'failed') && (
          <VerificationBadge verification={verification} />
        )}
        <span className="rule" />
        {usage.costUsd !== undefined && (
          <span className="muted" title="The cost of this turn">
            {costText(usage.costUsd)}
          </span>
        )}
        {status === 'done' && summary && turn.steps > 0 && (
          <CopyButton text={summary} label="Copy the answer" />
        )}
        {turn.steps > 0 && <Fork turn={turn} />}
        {status !== 'done' && isLast && hasModel && !isOnlyChecks && <Continue />}
        {files.length > 0 && (
          <button type="button" className="button" onClick={() => showChanges(turn.id)}>
            <FileDiff />
            {counted(files.length, 'file')} {turn.undone ? 'undone' : 'changed'}
          </button>
        )}
      </div>
      {status === 'failed' && summary && <p className="turn-failure">{summary}</p>}
      {isOnlyChecks ? (
        <VerificationView verification={verification} />
      ) : (
        status === 'stuck' && summary && <Markdown text={summary} />
      )}
      <Evidence verification={verification} />
    </div>
  );
}

function Fork({ turn }: { turn: Turn }): ReactNode {
  const store = useSessionStore();
  const { run } = useCommands();
  const isSubagent = store.snapshot().state.info.parentID !== undefined;
  const count = (): number => store.snapshot().state.turns.findIndex(({ id }) => id === turn.id) + 1;
  return (
    !isSubagent && (
      <IconButton icon={GitFork} label="Fork from here" onClick={() => run(`/fork ${count()}`)} />
    )
  );
}

function Continue(): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const { busy, error, run } = useAction();
  const send = (): Promise<void> => run(() => client.prompt(id, { text: 'Continue.' }).then(focusComposer));
  return (
    <>
      <ErrorMessage error={error} />
      <button type="button" className="button" disabled={busy} onClick={send}>
        <RotateCw /> Continue
      </button>
    </>
  );
}
