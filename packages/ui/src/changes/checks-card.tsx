import { runningTurn, type SessionState, stands, type Turn } from '@kerf/schema';
import { LoaderCircle, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { useServer } from '../app/server.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';
import { Evidence, VerificationBadge, VerificationView } from './verification.tsx';

/** What the checks say of one turn's changes, or without a turn, of the folder as it is. */
export function ChecksCard({ turn }: { turn: Turn | undefined }): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const state = useSession((live) => live.state);
  const { busy, error, run } = useAction();
  const isCurrent = !turn || turn === state.turns.findLast(({ files }) => files.length > 0);
  const since = state.turns.slice(turn ? state.turns.indexOf(turn) : 0);
  const checked = isCurrent ? since.findLast(({ verification }) => verification) : turn;
  const { verification } = checked ?? {};
  const working = busy || runningTurn(state) !== undefined;
  if (!isCurrent && !verification) return null;

  const heading = (
    <div className="row wrap">
      {verification ? (
        <VerificationBadge verification={verification} />
      ) : (
        <span className="badge">Not checked</span>
      )}
      <span className="grow" />
      {isCurrent && (
        <button
          type="button"
          className="button"
          aria-disabled={working}
          onClick={() => working || run(() => client.command(id, { line: '/verify' }))}
        >
          {working ? <LoaderCircle /> : <Play />} Run the checks
        </button>
      )}
    </div>
  );
  return (
    <section className="checks" aria-label="Checks">
      {heading}
      {isCurrent && checked && isStale(checked, state) && (
        <p className="notice" data-level="warn">
          Files have changed since these ran.
        </p>
      )}
      <ErrorMessage error={error} />
      {verification && <VerificationView verification={verification} />}
      {(turn ? [turn] : state.turns.filter(stands)).map((each) => (
        <Evidence key={each.id} verification={each.verification} />
      ))}
    </section>
  );
}

/** Whether a later turn or an undo has changed the files that these checks ran on. */
function isStale(checked: Turn, { turns, undos = [] }: SessionState): boolean {
  return (
    turns.slice(turns.indexOf(checked) + 1).some(stands) || undos.some(({ time }) => time > checked.startedAt)
  );
}
