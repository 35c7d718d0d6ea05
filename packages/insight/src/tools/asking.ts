import type { ToolCall } from '@kerf/sandbox/tools';
import type { CallDescription } from '@kerf/schema';
import type { AskOptions } from '../project/project.ts';

export function askOptions({ signal, context }: ToolCall): AskOptions {
  return { signal, mayRead: context.mayRead };
}

export function readsProject(): CallDescription {
  return { requests: [{ action: 'read', resource: '.' }] };
}
