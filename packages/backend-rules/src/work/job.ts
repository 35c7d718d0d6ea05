import type { BackendTask, TaskOutcome } from '@kerf/backend-contract';
import type { AskOptions, Project } from '@kerf/insight';
import type { Settings } from '../options.ts';
import type { Intent } from '../sort/intent.ts';

/** What the work on one request shares. */
export interface Job {
  task: BackendTask;
  project: Project;
  settings: Settings;
  /** Nothing may be written or run. */
  question: boolean;
}

export type Handler = (job: Job, intent: Intent) => Promise<TaskOutcome>;

export const done = (summary: string): TaskOutcome => ({ status: 'done', summary });
export const stuck = (summary: string): TaskOutcome => ({ status: 'stuck', summary });

/** A call that only reads the project. Its `text` is what a person is shown. */
export function look<Result extends { text: string; output?: unknown }>(
  { task }: Job,
  tool: string,
  input: object,
  read: (options: AskOptions) => Promise<Result>,
): Promise<Result> {
  const traits = { readOnly: true, untrusted: false, outbound: false };
  return task.call({ tool, input, traits, requests: [{ action: 'read', resource: '.' }] }, ({ mayRead }) =>
    read({ mayRead, signal: task.signal }),
  );
}
