import { ValidationError } from '@kerf/schema';
import type { Workspace } from '../workspace.ts';
import { cloneInto } from './clone/clone-into.ts';
import type { Keyring } from './clone/keyring.ts';
import { checkRef, parseRepository } from './clone/repository-address.ts';
import type { ManagerSettings } from './options.ts';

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
