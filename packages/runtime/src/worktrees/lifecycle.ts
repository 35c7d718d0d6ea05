import { randomBytes } from 'node:crypto';
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Workspace } from '@kerf/sandbox';
import { fromRaw, toRaw } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { KerfError, ValidationError } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { counted } from '@kerf/schema/text';
import type { Runtime } from '../options.ts';
import { realFolder } from '../settings/folders.ts';
import { folderRecord } from '../settings/trust.ts';
import { copyDependencies } from '../workspaces/dependencies.ts';
import { rawPath } from '../workspaces/raw-paths.ts';
import { pendingChanges } from './bring-back.ts';
import {
  requireWorktree,
  saveWorktree,
  type Worktree,
  type WorktreeRecord,
  worktreesFolder,
} from './record.ts';
import { projectFiles, rawNames, runGit, snapshot, storeEnv } from './snapshots.ts';

const TOP_INDEX = 'top-index';
const NAMED_MAX = 10;
const FILES_BETWEEN_PAUSES = 50;
const RULE_FILES = ['.kerf/settings.json', '.claude/settings.json', '.claude/settings.local.json'];
/** What Kerf remembers of a folder, and a worktree starts with. */
const INHERITED = ['trust', 'approvals', 'mcp'] as const;

export async function createWorktree(runtime: Runtime, folder: string): Promise<Worktree> {
  const { dataDirectory } = runtime.settings;
  const mainDirectory = realFolder(folder);
  await using main = await openLocalWorkspace(await topOf(mainDirectory));
  const id = randomBytes(3).toString('hex');
  mkdirSync(worktreesFolder(runtime), { recursive: true, mode: 0o700 });
  const home = join(realpathSync(worktreesFolder(runtime)), id);
  mkdirSync(home);
  const top = join(home, basename(main.root));
  const directory = join(top, relative(main.root, mainDirectory));
  const place = { home, top, directory, mainDirectory, branch: `kerf/${id}` };
  try {
    // The files are copied, not checked out: that brings the uncommitted changes, and runs no filter or hook.
    await runGit(main, ['worktree', 'add', '--quiet', '--no-checkout', '-b', place.branch, top, 'HEAD']);
    await using copy = await openLocalWorkspace(top);
    await runGit(copy, ['read-tree', 'HEAD']);
    await copyFiles(main, top, [
      ...(await projectFiles(main)),
      // The rules must hold there too, even if git ignores their files.
      ...[main.root, mainDirectory].flatMap(ruleFilesIn).map((file) => toRaw(relative(main.root, file))),
    ]);
    await copyDependencies(main, copy, { ignored: 'needed', hidden: [dataDirectory, home] });
    mkdirSync(directory, { recursive: true });
    for (const kind of INHERITED) {
      const record = folderRecord(dataDirectory, kind, mainDirectory);
      if (existsSync(record)) await cp(record, folderRecord(dataDirectory, kind, directory));
    }
    await using workspace = await openLocalWorkspace(directory);
    const topTree = directory === top ? undefined : await snapshot(home, copy, TOP_INDEX);
    saveWorktree({ ...place, topTree, bases: [{ tree: await snapshot(home, workspace) }] });
    return { directory, mainDirectory, branch: place.branch };
  } catch (error) {
    await discard(runtime, place);
    throw error;
  }
}

export async function removeWorktree(runtime: Runtime, directory: string, force: boolean): Promise<void> {
  const record = requireWorktree(runtime, directory);
  const { length } = force ? [] : (await pendingChanges(runtime, directory)).files;
  if (length > 0)
    throw new KerfError(
      'worktree_conflict',
      `The worktree has changes to ${counted(length, 'file')} that were not brought back. Bring them back, or force it.`,
    );
  const stranded = force ? [] : [...(await changesOutside(record)), ...(await ownIgnoredFiles(record))];
  if (stranded.length > 0)
    throw new KerfError(
      'worktree_conflict',
      `The worktree has changes to ${counted(stranded.length, 'file')} that can't be brought back, being ignored by git or outside the session's folder: ${stranded.slice(0, NAMED_MAX).join(', ')}. Copy what you need, or force it.`,
    );
  await discard(runtime, record);
}

async function changesOutside({ home, top, directory, topTree }: WorktreeRecord): Promise<string[]> {
  if (!topTree) return [];
  await using workspace = await openLocalWorkspace(top);
  const trees = [topTree, await snapshot(home, workspace, TOP_INDEX)];
  const listed = await runGit(workspace, ['diff-tree', '-r', '-z', '--name-only', ...trees], {
    env: storeEnv(home, workspace),
  });
  return listed.split('\0').filter((path) => path && !path.startsWith(`${relative(top, directory)}/`));
}

/** Ignored files that the main folder does not have as they are. Ignored folders are taken for builds and caches. */
async function ownIgnoredFiles({ top, directory, mainDirectory }: WorktreeRecord): Promise<string[]> {
  await using workspace = await openLocalWorkspace(top);
  const names = await rawNames(workspace, ['-oi', '--exclude-standard', '--directory']);
  const mainTop = join(mainDirectory, relative(directory, top));
  return names
    .filter((name) => {
      const [own, original] = [rawPath(top, name), rawPath(mainTop, name)];
      if (!lstatSync(own, { throwIfNoEntry: false })?.isFile()) return false;
      return !unlessThrown(() => readFileSync(original).equals(readFileSync(own)));
    })
    .map(fromRaw);
}

async function topOf(directory: string): Promise<string> {
  await using workspace = await openLocalWorkspace(directory);
  const { exitCode, stdout } = await git(workspace, ['rev-parse', '--show-toplevel', 'HEAD']);
  if (exitCode !== 0)
    throw new ValidationError(
      `A worktree needs a git repository with a commit, and ${directory} is in none.`,
    );
  return stdout.split('\n', 1).join();
}

/** A folder that is a link is copied as one, so nothing is copied through it. */
function ruleFilesIn(folder: string): string[] {
  const files = RULE_FILES.map((name) => join(folder, name)).filter(existsSync);
  return files.map((file) => (lstatSync(dirname(file)).isSymbolicLink() ? dirname(file) : file));
}

/** The names are raw. */
async function copyFiles({ root }: Workspace, target: string, names: string[]): Promise<void> {
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    // A submodule's own would point into the main folder.
    filter: (path: string) => basename(path) !== '.git',
  };
  // Copying one file at a time asynchronously is many times slower, so it only pauses now and then for other sessions.
  for (const [position, name] of [...new Set(names)].entries()) {
    if (position % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    const [from, to] = [rawPath(root, name), rawPath(target, name)];
    const found = lstatSync(from, { throwIfNoEntry: false });
    if (!found) continue;
    mkdirSync(rawPath(target, dirname(name)), { recursive: true });
    if (found.isFile()) copyFileSync(from, to, options.mode);
    else if (found.isSymbolicLink()) symlinkSync(readlinkSync(from, 'buffer'), to);
    else await cp(from.toString(), to.toString(), options);
  }
}

async function discard({ settings }: Runtime, place: Omit<WorktreeRecord, 'bases'>): Promise<void> {
  if (existsSync(place.mainDirectory)) {
    await using main = await openLocalWorkspace(place.mainDirectory);
    await git(main, ['worktree', 'remove', '--force', place.top]);
    // git refuses this for a branch with commits of its own, which then stays.
    await git(main, ['branch', '--delete', place.branch]);
  }
  await rm(place.home, { recursive: true, force: true });
  for (const kind of INHERITED)
    await rm(folderRecord(settings.dataDirectory, kind, place.directory), { force: true });
}
