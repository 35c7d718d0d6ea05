import { SandboxError } from '@kerf/schema';
import { execBySpawn } from '../processes/exec-output.ts';
import type { ExecOptions, ExecResult, Workspace } from '../workspace.ts';

const SETTINGS = [
  // Empty and not `false`, which an older git would run as a program.
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'core.splitIndex=false',
  'color.ui=false',
  'diff.autoRefreshIndex=false',
  'diff.orderFile=/dev/null',
  'diff.submodule=short',
  'diff.suppressBlankEmpty=false',
  'log.showSignature=false',
  'status.submoduleSummary=false',
  // Or `read-tree` would move each submodule's work tree, and detach its HEAD.
  'submodule.recurse=false',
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
  diff: [...PLAIN_DIFF, '--unified=3', NOT_INSIDE_SUBMODULES],
  grep: ['--no-color', '--no-full-name'],
  log: PLAIN_DIFF,
  'read-tree': ['--no-sparse-checkout'],
  show: PLAIN_DIFF,
  status: [NOT_INSIDE_SUBMODULES],
};

const RUNS_NO_PROGRAM = new Set(['ls-tree', 'rev-parse']);
/** These give no file's content. */
const LISTS_NAMES = new Set(['check-ignore', 'config', 'ls-files', 'rev-parse', 'status', 'symbolic-ref']);

/**
 * Runs git to look at a repository, and none of the programs that the repository's settings name.
 * `args` start with the command, and paths in them are literal.
 */
export async function git(
  workspace: Workspace,
  args: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const settings = RUNS_NO_PROGRAM.has(args[0] ?? '') ? [] : await programsOff(workspace, options);
  return gitWith(workspace, settings, args, options);
}

/**
 * Like `git`, for a caller that has the `programsOff` settings already, or only lists names. A listing is spawned, as
 * a search is: neither can wait for what `exec` has to load.
 */
export function gitWith(
  workspace: Workspace,
  settings: readonly string[],
  args: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const [argv, all] = invocation(settings, args, options);
  return all.inspects ? execBySpawn(workspace, argv, all) : workspace.exec(argv, all);
}

/** `git ls-files -z`. */
export function lsFiles(
  workspace: Workspace,
  args: readonly string[],
  options: ExecOptions,
): Promise<ExecResult> {
  return gitWith(workspace, [], ['ls-files', '-z', ...args], options);
}

function invocation(
  settings: readonly string[],
  [command = '', ...args]: readonly string[],
  options: ExecOptions,
): [argv: string[], options: ExecOptions] {
  const overrides = [...SETTINGS, ...settings].flatMap((setting) => ['-c', setting]);
  const argv = ['git', '--no-pager', ...overrides, command, ...(FLAGS[command] ?? []), ...args];
  return [argv, { ...options, inspects: LISTS_NAMES.has(command), env: { ...ENVIRONMENT, ...options.env } }];
}

/** git has no one switch for filters, nor for hooks that its settings define, so each is switched off by name. */
async function programsOff(workspace: Workspace, { cwd, env, signal }: ExecOptions): Promise<string[]> {
  const query = ['config', '-z', '--name-only', '--get-regexp', '^(filter|hook)\\..*\\.'];
  const { stdout } = await gitWith(workspace, [], query, { cwd, env, signal });
  const sections = new Set(splitNames(stdout).map((key) => key.slice(0, key.lastIndexOf('.'))));
  return [...sections].flatMap((section) => {
    if (/[=\uFFFD]/.test(section)) {
      throw new SandboxError(`The git setting ${section} can't be switched off for a safe look. Rename it.`);
    }
    if (section.startsWith('hook.')) return `${section}.enabled=false`;
    return ['clean=', 'smudge=', 'process=', 'required=false'].map((setting) => `${section}.${setting}`);
  });
}

/** Names that each end in a NUL. */
export function splitNames(output: string): string[] {
  const names = output.split('\0');
  names.pop();
  return names;
}

/** The whole output of a command that succeeded. `action` follows "Could not". */
export function outputOf(action: string, result: ExecResult): string {
  if (result.truncated) throw new SandboxError(`Could not ${action}: there is too much output.`);
  if (result.timedOut) throw new SandboxError(`Could not ${action}: it took too long.`);
  if (result.exitCode === 0) return result.stdout;
  const cause = result.stderr.trim().split('\n').slice(0, 2).join(' ') || `exit code ${result.exitCode}`;
  throw new SandboxError(`Could not ${action}: ${cause}`);
}

/** One line of git's short status. An untracked file has `?` on both sides. */
export interface StatusEntry {
  /** Relative to the root. */
  path: string;
  index: string;
  worktree: string;
}

export interface StatusOptions {
  path?: string;
  signal?: AbortSignal;
}

/** What differs from the last commit, below the root. `undefined` outside git, or without it. */
export async function gitStatus(
  workspace: Workspace,
  options: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  const repository = await findRepository(workspace, options.signal);
  return repository && statusIn(workspace, repository, options);
}

export interface Repository {
  /** From the top of the repository down to the folder: empty, or ending in a slash. */
  prefix: string;
  settings: string[];
  cwd: string;
}

export async function findRepository(
  workspace: Workspace,
  signal?: AbortSignal,
  cwd = '.',
): Promise<Repository | undefined> {
  const [found, settings] = await Promise.all([
    gitWith(workspace, [], ['rev-parse', '--is-inside-work-tree', '--show-prefix'], { cwd, signal }),
    programsOff(workspace, { cwd, signal }),
  ]);
  if (found.stdout.startsWith('true\n')) return { prefix: found.stdout.slice(5, -1), settings, cwd };
  if (found.exitCode !== 128 || found.stderr.includes('not a git repository')) return undefined;
  throw new SandboxError(`git can't read this repository: ${found.stderr.split('\n')[0]}`);
}

export async function statusIn(
  workspace: Workspace,
  { prefix, settings, cwd }: Repository,
  { path = '.', signal }: StatusOptions,
): Promise<StatusEntry[]> {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', path];
  const output = outputOf('read the status', await gitWith(workspace, settings, args, { cwd, signal }));
  return splitNames(output).map((entry) => ({
    path: entry.slice(3 + prefix.length),
    index: entry.charAt(0),
    worktree: entry.charAt(1),
  }));
}
