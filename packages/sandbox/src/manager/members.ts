import { ValidationError } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import type { WaitingCalls } from '../tools/activity.ts';
import type { Workspace } from '../workspace.ts';
import { cloneInto } from './clone/clone-into.ts';
import type { Keyring } from './clone/keyring.ts';
import { checkRef, parseRepository } from './clone/repository-address.ts';
import { listWorkspaces } from './leftovers.ts';
import { manage } from './managed-workspace.ts';
import type { ManagerSettings } from './options.ts';

/** The workspaces of one run. */
export interface Members {
  /** Finds, once, those that an earlier process made for the run. */
  recover(): Promise<void>;
  count(): number;
  add(workspace: Workspace): Workspace;
  get(id: string | undefined): Promise<Workspace>;
  disposeAll(): Promise<void>;
}

export function createMembers(scope: RunScope & { waiting: WaitingCalls | undefined }): Members {
  const { settings, runId, keyring, waiting } = scope;
  const { provider, owner, idleTimeoutMs } = settings;
  /** `undefined` for one that is still to be attached to. */
  const members = new Map<string, Promise<Workspace> | undefined>();
  /** The workspaces that are being disposed of, and those whose disposal failed. */
  const leaving = new Set<Workspace>();
  let lastIdle: string | undefined;
  let recovery: Promise<void> | undefined;
  let unreachable = false;

  function add(workspace: Workspace): Workspace {
    const managed = manage(workspace, {
      keyring,
      waiting,
      idleTimeoutMs,
      async dispose({ idle }) {
        if (idle) lastIdle = workspace.id;
        members.delete(workspace.id);
        leaving.add(workspace);
        await workspace.dispose();
        leaving.delete(workspace);
      },
    });
    members.set(workspace.id, Promise.resolve(managed));
    return managed;
  }

  async function attach(id: string): Promise<Workspace> {
    try {
      const workspace = await provider.attach(id);
      await keyring.recall(workspace);
      return add(workspace);
    } catch (error) {
      members.set(id, undefined);
      throw error;
    }
  }

  async function findEarlier(): Promise<void> {
    try {
      for (const { id, labels } of await listWorkspaces(provider, { owner })) {
        if (labels.runId === runId) members.set(id, undefined);
      }
    } catch (error) {
      [recovery, unreachable] = [undefined, true];
      throw error;
    }
  }

  function recover(): Promise<void> {
    recovery ??= findEarlier();
    return recovery;
  }

  return {
    recover,
    count: () => members.size,
    add,
    async get(wanted) {
      const id = choose([...members.keys()], wanted, lastIdle);
      const member = members.get(id) ?? attach(id);
      members.set(id, member);
      return member;
    },
    async disposeAll() {
      // A provider that is down has been reported once, and a second error would hide the first.
      if (recovery || !unreachable) await recover();
      const present = [...members].map(async ([id, member]) =>
        (await (member ?? provider.attach(id))).dispose(),
      );
      await settleAll([...present, ...[...leaving].map((workspace) => workspace.dispose())]);
    },
  };
}

function choose(ids: readonly string[], wanted: string | undefined, lastIdle: string | undefined): string {
  const id = wanted || (ids.length === 1 ? ids[0] : undefined);
  if (id !== undefined && ids.includes(id)) return id;
  const choices = `Set workspace to one of: ${ids.join(', ')}.`;
  if (!wanted && ids.length > 1)
    throw new ValidationError(`This run has ${ids.length} workspaces. ${choices}`);
  const problem = wanted ? `Workspace ${cutText(wanted, 100)} not found.` : 'This run has no workspace.';
  const why =
    lastIdle && (wanted || lastIdle) === lastIdle ? ` ${lastIdle} was idle, and was disposed of.` : '';
  throw new ValidationError(`${problem}${why} ${ids.length > 0 ? choices : 'Call create_workspace first.'}`);
}

/** Waits for all, so that one failure leaves no other undone, and then throws the first. */
export async function settleAll(promises: readonly Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(promises)).find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}

export interface RunScope {
  settings: ManagerSettings;
  runId: string;
  keyring: Keyring;
}

/** A new workspace with the repository in it. One that can't be filled is removed again. */
export async function provision(
  { settings, runId, keyring }: RunScope,
  { repo, ref, image, signal }: { repo?: string; ref?: string; image?: string; signal: AbortSignal },
): Promise<Workspace> {
  if (ref !== undefined) {
    if (repo === undefined) throw new ValidationError('ref needs a repo. Give both, or neither.');
    checkRef(ref);
  }
  const address = repo === undefined ? undefined : parseRepository(repo);
  const login = address && (await keyring.loginFor(address));
  const labels = { owner: settings.owner, runId, expiresAt: Date.now() + settings.lifetimeMs };
  const workspace = await settings.provider.create({ labels, image, signal });
  try {
    if (address) {
      await keyring.leaveNote(workspace, address);
      await cloneInto(workspace, { address, ref, login, signal });
    }
    signal.throwIfAborted();
    return workspace;
  } catch (error) {
    // The first failure is the one to report, and the labels let a prune find what stays.
    await workspace.dispose().catch(() => {});
    throw error;
  }
}
