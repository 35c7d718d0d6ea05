import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { ExecResult } from '@kerf/sandbox';
import { GIT_ON_ITS_OWN, git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { openStore } from '../sessions/open-store.ts';
import type { Settings } from '../settings/load.ts';

/** Applies all of a patch or none of it, in a way that `kerf undo` takes back. Gives git's reason when it refuses. */
export async function applyPatch(settings: Settings, patchFile: string): Promise<string | undefined> {
  // A patch that only names files, such as ignored ones, has nothing to apply.
  if (!/^diff --git /m.test(readFileSync(patchFile, 'latin1'))) return undefined;
  const { directory } = settings;
  await using workspace = await openLocalWorkspace(directory);
  // Inside a repository, git would read the paths from its top, and could convert line ends.
  const apply = (...flags: string[]): Promise<ExecResult> =>
    git(workspace, ['apply', '--whitespace=nowarn', ...flags, patchFile], { env: GIT_ON_ITS_OWN });

  let result = await apply('--check', '--numstat', '-z');
  if (result.exitCode === 0) {
    const paths = [...result.stdout.matchAll(/\S+\t\S+\t([^\0]+)\0/g)].map(([, path = '']) => path);
    const title = `Apply ${basename(patchFile)}`;
    result = await openStore(settings).recordEdit({ directory, title, paths }, apply);
  }
  if (result.exitCode === 0) return undefined;
  return result.stderr
    .replace(/^error: /gm, '')
    .trim()
    .replaceAll('\n', '; ');
}
