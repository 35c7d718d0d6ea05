import type { AgentDefinition, Session, Sessions } from '@kerf/agent';
import type { Command } from '@kerf/extensions';
import type { Project } from '@kerf/insight';
import { type BackendChoice, checkBackend, type SessionToCheck } from './assembly/choose-backend.ts';
import { withExtensions } from './assembly/extensions.ts';
import type { AttemptsOptions, AttemptsResult } from './attempts/run-attempts.ts';
import type { BatchOptions } from './batch/batch.ts';
import type { BatchSummary } from './batch/results.ts';
import { createRuntime, type KerfOptions } from './options.ts';
import type { ServeMcpOptions } from './serve-mcp.ts';
import { manageSessions } from './sessions.ts';
import type { Settings } from './settings/load.ts';
import { probeEarly } from './workspaces/open-workspace.ts';
import type { SavedPatch } from './workspaces/patches.ts';
import { type Worktrees, worktreesOf } from './worktrees/worktrees.ts';

/** The whole agent, as the `kerf` command has it. */
export interface Kerf extends AsyncDisposable {
  /** Each session works from the settings of its own folder, as they are when it starts. */
  readonly sessions: Sessions;
  readonly settings: Settings;
  readonly worktrees: Worktrees;
  /** The agents that a session can be given, the default first. */
  readonly agents: readonly AgentDefinition[];
  /** What a prompt in Kerf's own folder can call as `/name arguments`. */
  readonly commands: readonly Command[];
  /**
   * Says what will do the work, and rejects with a `ConfigError` if the settings can't run a turn. Call it to fail
   * before a session is made, or before its model is changed. For an earlier session, pass its info.
   */
  check(session?: SessionToCheck): Promise<BackendChoice>;
  /** Saves the last turn of a session that works on a copy as a patch. `undefined` for one that works in place. */
  savePatch(session: Session, options?: { apply?: boolean }): Promise<SavedPatch | undefined>;
  /** Runs a task several times at once, each in a copy of Kerf's own folder, and applies the one that the checks choose. */
  runAttempts(task: string, options?: AttemptsOptions): Promise<AttemptsResult>;
  /** Runs the tasks in a file of JSON lines, each in a copy of its own. It skips those that finished earlier. */
  runBatch(file: string, options?: BatchOptions): Promise<BatchSummary>;
  /** Serves the tools over MCP on stdio, until the client closes stdin or `signal` aborts. */
  serveMcp(options?: ServeMcpOptions): Promise<void>;
  /** Opens the folder for questions that need no model, such as references, renames and checks. */
  openProject(): Promise<Project & AsyncDisposable>;
  /** Ends the turns of the sessions that are still open, and frees their workspaces. */
  dispose(): Promise<void>;
}

/** Puts the agent together from the settings. Models, tools and sandboxes are loaded only when they are used. */
export async function createKerf(options: KerfOptions = {}): Promise<Kerf> {
  const runtime = await withExtensions(createRuntime(options));
  const { sessions, workspaceOf, dispose } = manageSessions(runtime);
  return {
    sessions,
    settings: runtime.settings,
    worktrees: worktreesOf(runtime),
    agents: runtime.agents,
    commands: runtime.extensions.commands,
    check(session) {
      probeEarly(runtime);
      return checkBackend(runtime, session);
    },
    async savePatch(session, { apply = false } = {}) {
      const opened = workspaceOf(session);
      if (!opened?.isCopy) return undefined;
      return (await import('./workspaces/patches.ts')).saveTurnPatch(
        runtime,
        session,
        opened.workspace,
        apply,
      );
    },
    runAttempts: async (task, attempts = {}) =>
      (await import('./attempts/run-attempts.ts')).runAttempts(runtime, task, attempts),
    runBatch: async (file, batch = {}) => (await import('./batch/batch.ts')).runBatch(runtime, file, batch),
    serveMcp: async (serving = {}) => (await import('./serve-mcp.ts')).serveMcp(runtime, serving),
    openProject: async () => (await import('./project.ts')).openGuardedProject(runtime),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
