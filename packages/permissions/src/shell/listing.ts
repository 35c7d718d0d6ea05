import type { ToolEnvironment } from '../policy.ts';
import type { Reach } from './trace.ts';

const TIMEOUT_MS = 10_000;

// The pattern arrives as data, so the shell matches names with it and runs nothing in it.
const GLOB_SCRIPT = 'IFS=; for f in $@; do if [ -e "$f" ] || [ -L "$f" ]; then printf "%s\\0" "$f"; fi; done';

/** The names that a program prints with NUL between them, or `undefined` if it could not print them all. */
export async function listNames(
  { host }: ToolEnvironment,
  argv: readonly string[],
  cwd: string,
  { mustPass = false } = {},
): Promise<string[] | undefined> {
  if ((await host.realpath(cwd)) === undefined) return [];
  const result = await host.exec(argv, { cwd, timeoutMs: TIMEOUT_MS }).catch(() => undefined);
  if (!result || result.timedOut || result.truncated || (mustPass && result.exitCode !== 0)) return undefined;
  return result.stdout.split('\0').filter(Boolean);
}

export async function listGlob(
  site: ToolEnvironment,
  pattern: string,
  cwd: string,
  dots: boolean,
): Promise<string[] | undefined> {
  const plain = pattern.replaceAll('[^', '[!');
  const patterns = dots ? [plain, plain.replace(/(^|\/)(\*[^/]*\/?)$/, '$1.$2')] : [plain];
  const names = await listNames(site, ['sh', '-c', GLOB_SCRIPT, 'sh', ...new Set(patterns)], cwd);
  return names?.filter((name) => !/(^|\/)\.\.?\/?$/.test(name));
}

/** Git, kept from writing its index and from starting a file monitor. */
export function quietGit(...args: string[]): string[] {
  return [
    'git',
    '--no-optional-locks',
    '-c',
    'core.fsmonitor=false',
    '-c',
    'diff.autoRefreshIndex=false',
    ...args,
  ];
}

/** The paths below a folder, relative to it. `.git` and `node_modules` are named but not entered. */
export async function listBelow(
  site: ToolEnvironment,
  folder: string,
  reach: Reach,
): Promise<string[] | undefined> {
  const unignored = quietGit('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const skipped = ['(', '-name', '.git', '-o', '-name', 'node_modules', ')', '-prune', '-print0'];
  const find = [
    'find',
    ...(reach.followsLinks ? ['-L'] : []),
    '.',
    ...skipped,
    '-o',
    '!',
    '-type',
    'd',
    '-print0',
  ];
  const known = reach.skipsIgnored ? await listNames(site, unignored, folder, { mustPass: true }) : undefined;
  const paths = known ?? (await listNames(site, find, folder))?.map((path) => path.slice('./'.length));
  return paths?.filter((path) => reach.takes?.(path) ?? true);
}
