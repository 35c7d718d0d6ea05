import { isOpenTodo, runningTurn, type Todo } from '@kerf/schema';
import { Circle, CircleCheck, CircleDot, CircleSlash, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Collapsible } from '../app/collapsible.tsx';
import { useSession } from './session-store.ts';

const ICONS = { pending: Circle, in_progress: CircleDot, completed: CircleCheck, cancelled: CircleSlash };

export function TodoList(): ReactNode {
  const todos = useSession(({ state }) => state.todos);
  const running = useSession(({ state }) => runningTurn(state) !== undefined);
  const left = todos.filter(isOpenTodo);
  if (left.length === 0) return null;
  const done = todos.filter(({ status }) => status === 'completed').length;
  const heading = (
    <>
      <ListChecks />
      <strong>To do</strong>
      <span className="clip">
        {done} of {done + left.length} done
      </span>
    </>
  );
  return (
    <Collapsible className="todos" heading={heading} initiallyOpen={running}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div className="todo-scroller" tabIndex={0}>
        <TodoItems todos={todos} />
      </div>
    </Collapsible>
  );
}

export function TodoItems({ todos }: { todos: readonly Todo[] }): ReactNode {
  return (
    <ul className="todo-items">
      {[...todos.entries()].map(([position, { content, status }]) => {
        const Icon = ICONS[status] ?? Circle;
        return (
          <li key={position} data-status={status}>
            <Icon role="img" aria-label={status.replace('_', ' ')} />
            {content}
          </li>
        );
      })}
    </ul>
  );
}
