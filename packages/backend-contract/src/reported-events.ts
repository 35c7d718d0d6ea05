import type { BackendEvent } from './backend.ts';

/** The lasting events that a backend may report. The others belong to the session round it. */
export const REPORTED_EVENTS: ReadonlySet<string> = new Set<BackendEvent['type']>([
  'step.finished',
  'step.retrying',
  'tool.started',
  'tool.finished',
  'todos.updated',
  'verification.finished',
  'notice',
]);
