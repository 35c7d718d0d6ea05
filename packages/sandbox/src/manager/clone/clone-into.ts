import { readdir } from 'node:fs/promises';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import { sendFiles } from '../copy/send-files.ts';
import { withStagingFolder } from '../copy/staging-folder.ts';
import { stderrSummary } from '../copy/start-on-host.ts';
import type { Login } from './credentials.ts';
import { hostGit } from './host-git.ts';
import type { RepositoryAddress } from './repository-address.ts';

const CLONE_MAX_MINUTES = 15;

interface Clone {
  address: RepositoryAddress;
  ref: string | undefined;
  login: Login | undefined;
  signal: AbortSignal;
}

/** Clones on the host and copies in, so that the workspace needs no network, no git and no credentials. */
export async function cloneInto(workspace: Workspace, clone: Clone): Promise<void> {
  const deadline = AbortSignal.timeout(CLONE_MAX_MINUTES * 60_000);
  const bounded = { ...clone, signal: AbortSignal.any([clone.signal, deadline]) };
  try {
    if (workspace.hostRoot !== undefined) return await cloneOnHost(workspace.hostRoot, bounded);
    await withStagingFolder(async (folder) => {
      await cloneOnHost(folder, bounded);
      await sendFiles(workspace, { folder, paths: await readdir(folder, 'latin1'), signal: bounded.signal });
    });
  } catch (error) {
    if (!deadline.aborted) throw error;
    throw new SandboxError(
      `Cloning ${clone.address.url} took over ${CLONE_MAX_MINUTES} minutes, and was ended.`,
    );
  }
}

async function cloneOnHost(cwd: string, { address, ref, login, signal }: Clone): Promise<void> {
  const { url, origin } = address;
  const options = { cwd, signal, access: origin && login ? { origin, login } : undefined };
  // Without --no-local, the clone of a path would share the files of its objects with the original.
  const flags = [
    '--quiet',
    '--no-local',
    '--template=',
    '--origin=origin',
    ...(ref ? ['--no-checkout'] : []),
  ];
  const cloned = await hostGit(['clone', ...flags, '--', url, '.'], options);
  if (cloned.exitCode !== 0) {
    throw new SandboxError(
      `Can't clone ${url}: ${stderrSummary(cloned.stderr)} Check the URL and the credentials.`,
    );
  }
  if (!ref) return;

  const checkOut = async (name: string): Promise<boolean> =>
    (await hostGit(['checkout', '--quiet', '--force', name, '--'], options)).exitCode === 0;
  if (await checkOut(ref)) return;
  // A clone brings only branches and tags, and not such as refs/pull/1/head.
  const fetched = await hostGit(['fetch', '--quiet', '--', 'origin', ref], options);
  if (fetched.exitCode === 0 && (await checkOut('FETCH_HEAD'))) return;
  throw new SandboxError(
    `Can't check out ${ref} of ${url}: ${stderrSummary(fetched.stderr)} Name a branch, tag or commit that it has.`,
  );
}
