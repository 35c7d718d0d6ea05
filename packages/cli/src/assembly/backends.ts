import type { ModelWorker } from '@kerf/agent';
import type { CodingBackend } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import type { SessionInfo } from '@kerf/schema';
import type { Settings } from '../settings/load.ts';
import type { Choices } from './choices.ts';

/** All that is known of a session when it is equipped. */
export interface Assignment {
  settings: Settings;
  choices: Choices;
  info: SessionInfo;
  workspace: Workspace;
  /** Gives up a slow start. */
  signal?: AbortSignal;
}

/** What does a session's turns. */
export type Worker = (ModelWorker | { backend: CodingBackend; selfHealAttempts?: number }) & {
  dispose?(): Promise<void>;
};

/** The values of `--backend`. Each is loaded only when it is chosen. */
export const BACKENDS = {
  agent: async (assignment) => (await import('./agent-worker.ts')).agentWorker(assignment),
  rules: async (assignment) => (await import('./rules-worker.ts')).rulesWorker(assignment),
  acp: async (assignment) => (await import('./acp-worker.ts')).acpWorker(assignment),
} satisfies Record<string, (assignment: Assignment) => Promise<Worker>>;

export type BackendName = keyof typeof BACKENDS;
