import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { ExecOptions, Workspace } from '@kerf/sandbox';
import { fromRaw, namesInput } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { SandboxError } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { isRealPath, rawPath } from '../workspaces/raw-paths.ts';

const STORE_NAME = '.snapshots.git';
const GIT_TIMEOUT_MS = 10 * 60_000;

/** What a git command printed. It throws when the command fails. */
export async function runGit(workspace: Workspace, args: string[], options?: ExecOptions): Promise<string> {
  const { exitCode, stdout, stderr, truncated } = await git(workspace, args, {
    timeoutMs: GIT_TIMEOUT_MS,
    ...options,
  });
  if (exitCode === 0 && !truncated) return stdout;
  throw new SandboxError(`git ${args[0]} failed: ${truncated ? 'there is too much output' : stderr.trim()}`);
}

/** `git ls-files`, as raw names, so that one which is not UTF-8 is kept. */
export async function rawNames(
  workspace: Workspace,
  flags: string[],
  options?: ExecOptions,
): Promise<string[]> {
  const listed = await runGit(workspace, ['ls-files', '-z', ...flags], { ...options, encoding: 'latin1' });
  return listed.split('\0').filter(Boolean);
}

/** Returns a function that finds what has a raw name. As in git, nothing lies beyond a folder that is a link. */
function entryFinder({ root }: Workspace): (name: string) => Stats | undefined {
  const isReal = new Map<string, boolean>();
  return (name) => {
    const folder = dirname(name);
    if (!isReal.has(folder)) isReal.set(folder, isRealPath(rawPath(root, folder)));
    return isReal.get(folder) ? unlessThrown(() => lstatSync(rawPath(root, name))) : undefined;
  };
}

/** The raw names of the files that git tracks or would track, and that are there. A submodule is one name. */
export async function projectFiles(workspace: Workspace): Promise<string[]> {
  const names = await rawNames(workspace, ['-co', '--exclude-standard']);
  return [...new Set(names)].filter(entryFinder(workspace));
}

/** Adds the files of submodules and of nested repositories, which git lists as one name each. */
async function withNestedFiles(home: string, workspace: Workspace, names: string[]): Promise<string[]> {
  const all = [...names];
  for (const name of all) {
    const folder = join(workspace.root, fromRaw(name));
    if (!unlessThrown(() => lstatSync(folder))?.isDirectory()) continue;
    const env = {
      ...storeEnv(home, workspace),
      GIT_WORK_TREE: folder,
      GIT_INDEX_FILE: join(home, '.no-index'),
    };
    for (const inner of await rawNames(workspace, ['-o', '--exclude-standard'], { env, cwd: folder }))
      all.push(join(name, inner));
  }
  return all;
}

/** Runs git on the worktree's snapshots. They have a repository of their own, so no setting or commit changes them. */
export function storeEnv(home: string, { root }: Workspace): Record<string, string> {
  return {
    GIT_DIR: join(home, STORE_NAME),
    GIT_WORK_TREE: root,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_LITERAL_PATHSPECS: '1',
  };
}

/**
 * Stores the folder's files byte for byte, and gives the id of their tree. Each folder that is stored has its own
 * `indexName`.
 */
export async function snapshot(home: string, workspace: Workspace, indexName = 'index'): Promise<string> {
  const store = join(home, STORE_NAME);
  const [index, draft] = [join(store, indexName), join(store, `index-${randomUUID()}`)];
  const env = { ...storeEnv(home, workspace), GIT_INDEX_FILE: draft };
  if (!existsSync(store)) {
    await runGit(workspace, ['init', '--quiet', '--template='], { env });
    mkdirSync(join(store, 'info'));
    writeFileSync(join(store, 'info/attributes'), '* -text -filter -ident -working-tree-encoding !diff\n');
  }
  try {
    // The last index spares reading the files that have not changed, and keeps one that has since been ignored.
    if (existsSync(index)) cpSync(index, draft, { preserveTimestamps: true });
    const known = await rawNames(workspace, [], { env });
    const find = entryFinder(workspace);
    const isFile = (name: string): boolean => find(name)?.isDirectory() === false;
    const update = (flags: string[], names: string[]): Promise<string> =>
      runGit(workspace, ['update-index', ...flags, '-z', '--stdin'], {
        env,
        stdin: namesInput(names),
      });
    await update(
      ['--force-remove'],
      known.filter((name) => !isFile(name)),
    );
    const present = await withNestedFiles(home, workspace, await projectFiles(workspace));
    await update(['--add', '--replace'], [...known, ...present].filter(isFile));
    const tree = await runGit(workspace, ['write-tree'], { env });
    if (existsSync(draft)) renameSync(draft, index);
    return tree.trim();
  } finally {
    rmSync(draft, { force: true });
  }
}
