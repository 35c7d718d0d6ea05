import { runningTurn } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { Hammer, ListTodo } from 'lucide-react';
import type { ReactNode } from 'react';
import { focusComposer } from '../app/focus.ts';
import { revealHidden } from '../code/plain-text.ts';
import { useCommands } from '../commands/commands.ts';
import { useSession } from './session-store.ts';

/** The background jobs that are running. They outlive their turn, and Stop. */
export function Jobs(): ReactNode {
  const jobs = useSession(({ state }) => state.jobs)?.filter(({ status }) => status === 'running') ?? [];
  const { run } = useCommands();
  if (jobs.length === 0) return null;
  return (
    <ul className="strip" aria-label="Background jobs">
      {jobs.map(({ id, command }) => (
        <li key={id} className="row">
          <span className="dot" data-status="running" />
          <span className="muted">Running</span>
          <span className="grow clip mono">{revealHidden(command)}</span>
          <button
            type="button"
            className="button"
            aria-label={`End ${command}`}
            onClick={() => run(`/jobs kill ${id}`).then(focusComposer)}
          >
            End
          </button>
        </li>
      ))}
    </ul>
  );
}

export function PlanOffer(): ReactNode {
  const plan = useSession(({ state }) => (runningTurn(state) ? undefined : state.plan));
  const { run } = useCommands();
  if (!plan || plan.building) return null;
  return (
    <div className="strip">
      <div className="row">
        <ListTodo className="muted" />
        <span className="grow clip" title={plan.files.join('\n')}>
          The plan names {counted(plan.files.length, 'file')}. An edit of any other asks first.
        </span>
        <button type="button" className="button primary" onClick={() => run('/build').then(focusComposer)}>
          <Hammer /> Build the plan
        </button>
      </div>
    </div>
  );
}
