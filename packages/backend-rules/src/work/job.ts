import type { BackendTask, TaskOutcome } from '@kerf/backend-contract';
import type { AskOptions, Project } from '@kerf/insight';
import type { Intent } from '../classify/intent.ts';
import type { RulesSettings } from '../options.ts';

/** The state that is shared while one request is worked on. */
export interface RequestJob {
  task: BackendTask;
  project: Project;
  settings: RulesSettings;
  /** Nothing may be written or run. */
  question: boolean;
}

export type Handler = (job: RequestJob, intent: Intent) => Promise<TaskOutcome>;

export const done = (summary: string): TaskOutcome => ({ status: 'done', summary });
export const stuck = (summary: string): TaskOutcome => ({ status: 'stuck', summary });

/** A call that only reads the project. Its `text` is what a person is shown. */
export function look<Result extends { text: string; output?: unknown }>(
  { task }: RequestJob,
  tool: string,
  input: object,
  read: (options: AskOptions) => Promise<Result>,
): Promise<Result> {
  const traits = { readOnly: true, untrusted: false, outbound: false };
  return task.call({ tool, input, traits, requests: [{ action: 'read', resource: '.' }] }, ({ mayRead }) =>
    read({ mayRead, signal: task.signal }),
  );
}
