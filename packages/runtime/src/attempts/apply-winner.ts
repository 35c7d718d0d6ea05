import { resolve } from 'node:path';
import { hookScripts } from '@kerf/extensions';
import { isWithin } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import type { Runtime } from '../options.ts';
import { applyToFolder } from '../workspaces/patches.ts';
import type { Attempt } from './attempt.ts';

/** Makes all of the winner's changes in the folder, or none of them and says why. */
export async function applyWinner(
  runtime: Runtime,
  winner: Attempt,
  patchFile: string,
): Promise<string | undefined> {
  const file = await controlFileOf(runtime, winner);
  if (file) return `it changes ${file}, which sets what Kerf or git runs, so read it first`;
  const refusal = await applyToFolder(runtime.settings.directory, patchFile);
  return refusal && `the folder has changed in its way (${refusal})`;
}

/** Settings and hooks are guarded in the folder, where they count, and not in a copy. */
async function controlFileOf({ settings }: Runtime, { turn }: Attempt): Promise<string | undefined> {
  const { directory, hooks } = settings;
  await using workspace = await openLocalWorkspace(directory);
  const { stdout } = await git(workspace, ['config', '--type=path', '--get-all', 'core.hooksPath']);
  // husky's hooks in `.husky/_` run the scripts one folder up.
  const gitHooks = stdout.split('\n').flatMap((path) => path.replace(/\/_$/, '') || []);
  const guarded = ['.kerf', '.mcp.json', ...hookScripts(hooks, directory), ...gitHooks];
  // A file system may ignore case.
  const placeOf = (path: string): string => resolve(directory, path).toLowerCase();
  return turn.files.find(({ path }) => guarded.some((place) => isWithin(placeOf(place), placeOf(path))))
    ?.path;
}
