import { SandboxError, ValidationError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { REDACTOR, redactError } from '../secrets/redactor.ts';
import { trackWaitingCalls, WAITING } from '../tools/activity.ts';
import type { Workspace, WorkspaceRun } from '../workspace.ts';
import { createKeyring } from './clone/keyring.ts';
import { managerTools } from './manager-tools.ts';
import { createMembers, provision, settleAll } from './members.ts';
import { labelSchema, type ManagerSettings, optionsSchema, type WorkspaceManagerOptions } from './options.ts';

/** Hands out workspaces, each to one run. */
export interface WorkspaceManager extends AsyncDisposable {
  /** The run of this id, with the workspaces that it has, whichever process made them. */
  forRun(runId: string): WorkspaceRun;
  /** Disposes of every run that `forRun` has given. */
  dispose(): Promise<void>;
}

/** Hands out disposable workspaces, each to one run. */
export function createWorkspaceManager(options: WorkspaceManagerOptions): WorkspaceManager {
  const settings = parseOptions('createWorkspaceManager', optionsSchema, options);
  const runs = new Map<string, WorkspaceRun>();
  const dispose = (): Promise<void> => settleAll([...runs.values()].map((run) => run.dispose()));
  return {
    forRun(runId) {
      parseOptions("forRun's id", labelSchema, runId);
      const run = runs.get(runId) ?? createRun(settings, runId, () => runs.delete(runId));
      runs.set(runId, run);
      return run;
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function createRun(settings: ManagerSettings, runId: string, onDisposed: () => void): WorkspaceRun {
  const keyring = createKeyring(settings.gitCredentials);
  const waiting = settings.idleTimeoutMs === undefined ? undefined : trackWaitingCalls();
  const members = createMembers({ settings, runId, keyring, waiting });
  const creations = new Set<Promise<Workspace>>();
  const ending = new AbortController();
  let disposal: Promise<void> | undefined;

  const create: WorkspaceRun['create'] = async (options = {}) => {
    ending.signal.throwIfAborted();
    await members.recover();
    const signal = AbortSignal.any([ending.signal, ...(options.signal ? [options.signal] : [])]);
    signal.throwIfAborted();
    if (members.count() + creations.size >= settings.maxWorkspacesPerRun) {
      throw new ValidationError(
        `This run is at its limit of ${settings.maxWorkspacesPerRun} workspaces. Use one of them, or dispose of one first.`,
      );
    }
    const creation = provision({ settings, runId, keyring }, { ...options, signal });
    creations.add(creation);
    try {
      return members.add(await creation);
    } catch (error) {
      throw signal.aborted ? signal.reason : redactError(keyring.redactor, error);
    } finally {
      creations.delete(creation);
    }
  };

  async function end(): Promise<void> {
    ending.abort(new SandboxError(`The run ${runId} was disposed of. Start another.`));
    await Promise.allSettled(creations);
    await members.disposeAll().finally(onDisposed);
  }
  const dispose = (): Promise<void> => {
    disposal ??= end();
    return disposal;
  };

  const run = {
    runId,
    create,
    async get(id?: string): Promise<Workspace> {
      ending.signal.throwIfAborted();
      await members.recover();
      return members.get(id);
    },
    tools: (): ReturnType<WorkspaceRun['tools']> => managerTools(run, settings),
    dispose,
    [Symbol.asyncDispose]: dispose,
    [WAITING]: waiting,
    get [REDACTOR]() {
      return keyring.redactor;
    },
  };
  return run;
}
