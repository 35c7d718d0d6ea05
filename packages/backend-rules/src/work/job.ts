import type { BackendTask, TaskOutcome } from '@kerf/backend-contract';
import { type AskOptions, type Project, type ProjectOptions, projectOptionsSchema } from '@kerf/insight';
import { parseOptions } from '@kerf/schema/parse';
import { z } from 'zod';
import type { Intent } from '../classify/intent.ts';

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

export interface RulesBackendOptions extends ProjectOptions {
  /** How each change is checked: `full`, the default, builds and tests, and `quick` only builds. */
  verify?: 'quick' | 'full' | 'off';
  /** Ends the answer to a request that no rule covers. It should say how to set a model in your program. */
  modelAdvice?: string;
}

export interface RulesSettings extends Required<Omit<RulesBackendOptions, keyof ProjectOptions>> {
  project: ProjectOptions;
}

const schema = z.looseObject({
  verify: z.enum(['quick', 'full', 'off']).default('full'),
  modelAdvice: z.string().default('Give one to `agentBackend` from `@kerf/agent`.'),
});

export function settingsOf(options: RulesBackendOptions): RulesSettings {
  const { verify, modelAdvice, ...project } = parseOptions('rulesBackend', schema, options);
  return { verify, modelAdvice, project: parseOptions('rulesBackend', projectOptionsSchema, project) };
}
