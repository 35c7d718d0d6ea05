import {
  type DescribesCalls,
  isOpenTodo,
  type ShowsCalls,
  type Todo,
  todoSchema,
  traitsMetadata,
} from '@kerf/schema';
import type { Tool } from 'ai';
import { z } from 'zod';
import type { EventLog } from '../log/event-log.ts';

const MARKS: Record<Todo['status'], string> = {
  pending: ' ',
  in_progress: '>',
  completed: 'x',
  cancelled: '-',
};

const inputSchema = z.object({
  todos: z.array(todoSchema.extend({ content: z.string().min(1).max(500) })).max(100),
});

/** `todowrite`: the model's own task list, kept in the log and shown to the user. */
export function todoTool(log: EventLog): Tool<{ todos: Todo[] }, string> & DescribesCalls & ShowsCalls {
  return {
    description: 'Replace your to-do list, which the user sees. Use it for work of three or more steps.',
    inputSchema,
    metadata: traitsMetadata({ readOnly: true, untrusted: false, outbound: false }),
    describeCall: async () => ({ requests: [] }),
    showCall: () => ({ kind: 'think', title: 'Update the to-do list' }),
    execute({ todos }) {
      log.append({ type: 'todos.updated', todos });
      const open = todos.filter(isOpenTodo);
      return `Saved: ${open.length} of ${todos.length} left to do.`;
    },
  };
}

export function formatTodos(todos: readonly Todo[]): string {
  return todos.map(({ status, content }) => `[${MARKS[status]}] ${content}`).join('\n');
}
