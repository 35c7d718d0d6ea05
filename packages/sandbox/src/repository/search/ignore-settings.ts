import { execBySpawn } from '../../processes/exec-output.ts';
import type { Workspace } from '../../workspace.ts';

// ripgrep guesses these from the text of the user's settings. It misses includes, and paths with spaces.
const ASK = `git rev-parse --git-path info/exclude
git config --path --default "\${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore" core.excludesFile
git config --bool --default false core.ignoreCase`;

export interface IgnoreSettings {
  /** The repository's `info/exclude`. */
  excludeFile: string;
  /** The user's ignore file, or empty. */
  userFile: string;
  ignoreCase: boolean;
}

const known = new WeakMap<Workspace, { config: string; settings: IgnoreSettings }>();

/** What git ignores by, beside `.gitignore` files. It is asked again when `config`, the text of `.git/config`, changes. */
export async function ignoreSettings(
  workspace: Workspace,
  config: string,
  signal?: AbortSignal,
): Promise<IgnoreSettings | undefined> {
  const last = known.get(workspace);
  if (last?.config === config) return last.settings;
  const { stdout } = await execBySpawn(workspace, ['sh', '-ec', ASK], { signal });
  const [, excludeFile, userFile = '', ignoreCase] = /^(.+)\n(.*)\n(true|false)\n$/.exec(stdout) ?? [];
  if (!excludeFile) return undefined;
  const settings = { excludeFile, userFile, ignoreCase: ignoreCase === 'true' };
  known.set(workspace, { config, settings });
  return settings;
}
