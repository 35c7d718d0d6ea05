import type { Session } from '@kerf/agent';
import { type FileChange, NO_USAGE, type Turn, type Usage, type Verification } from '@kerf/schema';
import type { OpenedWorkspace } from '../workspaces/policy.ts';

/** One run of the task, in a copy of its own. */
export interface Attempt {
  /** From 1. */
  number: number;
  session: Session;
  copy: OpenedWorkspace;
  turn: Pick<Turn, 'status' | 'summary' | 'steps' | 'usage' | 'files' | 'verification'>;
  /** Its patch, with every byte and mode. */
  diff: string;
  durationMs: number;
  /** What kept its turn from starting. */
  error?: unknown;
  othersTests?: AttemptResult['othersTests'];
}

/** What one attempt did. */
export interface AttemptResult {
  /** From 1. */
  number: number;
  sessionID: string;
  model?: string;
  status: Turn['status'];
  summary: string;
  /** Why it could not win. Absent when it passed. */
  fault?: string;
  /** Whether it won. None has when none passed. */
  chosen: boolean;
  verification?: Verification;
  /** How it did on the test files that the others added or changed. Absent when they were not needed to choose. */
  othersTests?: { passed: number; failed: number };
  files: FileChange[];
  /** Added and removed. */
  linesChanged: number;
  steps: number;
  usage: Usage;
  durationMs: number;
  /** Absent when it changed nothing. */
  patchFile?: string;
}

/** Stands for the turn of an attempt that broke down. */
export function failedTurn(summary: string, turn?: Attempt['turn']): Attempt['turn'] {
  return { steps: 0, usage: NO_USAGE, files: [], ...turn, status: 'failed', summary };
}
