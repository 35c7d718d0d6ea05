import { SandboxError } from '@kerf/schema';
import type { ExecOptions, ExecResult, Workspace } from '../workspace.ts';

const SETTINGS = [
  // Empty and not `false`, which an older git would run as a program.
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'core.splitIndex=false',
  'color.ui=false',
  'diff.autoRefreshIndex=false',
  'diff.submodule=short',
  'log.showSignature=false',
  'status.submoduleSummary=false',
];

const ENVIRONMENT = {
  // A partial clone fetches what it lacks, with a command that its settings can name.
  GIT_ALLOW_PROTOCOL: '',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  LC_ALL: 'C',
};

/** To see whether a submodule is dirty, git would look inside it, under that one's own settings. */
const NOT_INSIDE_SUBMODULES = '--ignore-submodules=dirty';
const PLAIN_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color'];
const FLAGS: Record<string, string[]> = {
  blame: ['--no-textconv'],
  diff: [...PLAIN_DIFF, NOT_INSIDE_SUBMODULES],
  log: PLAIN_DIFF,
  show: PLAIN_DIFF,
  status: [NOT_INSIDE_SUBMODULES],
};

const NEVER_FILTER = new Set(['check-ignore', 'config', 'ls-tree', 'rev-parse']);

/**
 * Runs git to look at a repository, and none of the programs that the repository's settings name.
 * `args` start with the command, and paths in them are literal.
 */
export async function git(
  workspace: Workspace,
  args: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const filters = NEVER_FILTER.has(args[0] ?? '') ? [] : await filtersOff(workspace, options);
  return gitWith(workspace, filters, args, options);
}

/** Like `git`, for a caller that has the `filtersOff` settings already, or reads no file's content. */
export function gitWith(
  workspace: Workspace,
  settings: readonly string[],
  [command = '', ...args]: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const overrides = [...SETTINGS, ...settings].flatMap((setting) => ['-c', setting]);
  return workspace.exec(['git', '--no-pager', ...overrides, command, ...(FLAGS[command] ?? []), ...args], {
    ...options,
    env: { ...ENVIRONMENT, ...options.env },
  });
}

/** git has no switch for filters, so each one that is configured is set to nothing. */
export async function filtersOff(workspace: Workspace, { cwd, env, signal }: ExecOptions): Promise<string[]> {
  const query = ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'];
  const { stdout } = await gitWith(workspace, [], query, { cwd, env, signal });
  const filters = new Set(splitNames(stdout).map((key) => key.slice(0, key.lastIndexOf('.'))));
  return [...filters].flatMap((filter) => {
    if (/[=\uFFFD]/.test(filter)) {
      throw new SandboxError(`The git setting ${filter} can't be switched off for a safe look. Rename it.`);
    }
    return [`${filter}.clean=`, `${filter}.smudge=`, `${filter}.process=`, `${filter}.required=false`];
  });
}

/** Names that each end in a NUL. */
export function splitNames(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

/** The whole output of a command that succeeded. `action` follows "Could not". */
export function outputOf(action: string, result: ExecResult): string {
  if (result.truncated) throw new SandboxError(`Could not ${action}: there is too much output.`);
  if (result.timedOut) throw new SandboxError(`Could not ${action}: it took too long.`);
  if (result.exitCode === 0) return result.stdout;
  const cause = result.stderr.trim().split('\n').slice(0, 2).join(' ') || `exit code ${result.exitCode}`;
  throw new SandboxError(`Could not ${action}: ${cause}`);
}
