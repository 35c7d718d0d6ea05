import type { WorkspaceCall } from '@kerf/sandbox/tools';
import type { CallDescription } from '@kerf/schema';
import type { AskOptions } from '../project/project.ts';

export function askOptions({ signal, context }: WorkspaceCall): AskOptions {
  return { signal, mayRead: context.mayRead };
}

export function readsProject(): CallDescription {
  return { requests: [{ action: 'read', resource: '.' }] };
}
