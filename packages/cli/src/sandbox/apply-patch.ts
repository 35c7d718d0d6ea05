import { git } from '@kerf/sandbox/internal';
import { openLocalWorkspace } from '@kerf/sandbox-local';

/** Applies all of a patch or none of it. Gives git's reason when it refuses. */
export async function applyPatch(folder: string, patchFile: string): Promise<string | undefined> {
  await using workspace = await openLocalWorkspace(folder);
  // Inside a repository, git would read the paths from its top, and could convert line ends.
  const env = {
    GIT_DIR: '/dev/null',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    HOME: '/dev/null',
    XDG_CONFIG_HOME: '',
  };
  const { exitCode, stderr } = await git(workspace, ['apply', '--whitespace=nowarn', patchFile], { env });
  return exitCode === 0
    ? undefined
    : stderr
        .replace(/^error: /gm, '')
        .trim()
        .replaceAll('\n', '; ');
}
