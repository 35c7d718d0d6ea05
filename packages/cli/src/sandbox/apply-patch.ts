import { GIT_ON_ITS_OWN, git } from '@kerf/sandbox/internal';
import { openLocalWorkspace } from '@kerf/sandbox-local';

/** Applies all of a patch or none of it. Gives git's reason when it refuses. */
export async function applyPatch(folder: string, patchFile: string): Promise<string | undefined> {
  await using workspace = await openLocalWorkspace(folder);
  // Inside a repository, git would read the paths from its top, and could convert line ends.
  const { exitCode, stderr } = await git(workspace, ['apply', '--whitespace=nowarn', patchFile], {
    env: GIT_ON_ITS_OWN,
  });
  return exitCode === 0
    ? undefined
    : stderr
        .replace(/^error: /gm, '')
        .trim()
        .replaceAll('\n', '; ');
}
