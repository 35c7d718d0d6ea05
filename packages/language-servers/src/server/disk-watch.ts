import { readdirSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { foldersAbove, listFiles } from '@kerf/sandbox/files';
import type { DiskChange } from '../drivers/driver.ts';

/** Bounds the search of ignored folders, which may hold anything. */
const MAX_IGNORED_ENTRIES = 5000;
const HOLDS_PACKAGES = /^(\..*|node_modules|venv|site-packages|__pycache__)\/$/;

/** Finds what has changed by looking, as no workspace has events and an event can come after the check that needs it. */
export interface DiskWatch {
  /** The watched files at the last look, relative to the root. */
  readonly files: readonly string[];
  /** What has changed since the last look. Each `file` is relative to the root. */
  look(): Promise<DiskChange[]>;
}

/**
 * A change to one of `unlisted`, which may be ignored or a folder, is found too. On this host, so is one to an ignored
 * file that `generated` matches.
 */
export async function watchDisk(
  workspace: Workspace,
  isWatched: (path: string) => boolean,
  unlisted: readonly string[],
  generated?: RegExp,
): Promise<DiskWatch> {
  const { hostRoot } = workspace;
  let files: string[] = [];
  let ignored: string[] = [];
  let stamps = new Map<string, string>();
  let hasOtherNames: (() => boolean) | undefined;

  async function look(): Promise<DiskChange[]> {
    // Listing starts git, which would take longer than the check.
    if (hasOtherNames?.() !== false) {
      files = (await listFiles(workspace, { filter: isWatched })).files;
      if (hostRoot !== undefined) {
        ignored = generated ? ignoredFiles(hostRoot, files, generated) : [];
        hasOtherNames = watchNames(hostRoot, [...files, ...ignored]);
      }
    }
    const before = stamps;
    stamps = await stampsOf(workspace, [...files, ...ignored, ...unlisted]);
    const changes: DiskChange[] = [];
    for (const [file, stamp] of stamps)
      if (before.get(file) !== stamp) changes.push({ file, kind: before.has(file) ? 'changed' : 'created' });
    for (const file of before.keys()) if (!stamps.has(file)) changes.push({ file, kind: 'deleted' });
    return changes;
  }

  await look();
  return {
    get files() {
      return files;
    },
    look,
  };
}

async function stampsOf(workspace: Workspace, files: readonly string[]): Promise<Map<string, string>> {
  const { hostRoot } = workspace;
  const stamps = new Map<string, string>();
  if (hostRoot === undefined) {
    const stdin = files.map((path) => `${path}\0`).join('');
    const { stdout } = await workspace.exec(['xargs', '-0', 'stat', '-c', '%s %i %z/%n', '--'], { stdin });
    for (const [, stamp = '', path = ''] of stdout.matchAll(/^(.*?)\/(.*)$/gm)) stamps.set(path, stamp);
    return stamps;
  }
  for (const path of files) {
    const stamp = stampOf(`${hostRoot}/${path}`, packagesIn);
    if (stamp) stamps.set(path, stamp);
  }
  return stamps;
}

function stampOf(path: string, ofFolder?: (path: string) => string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (ofFolder && stats?.isDirectory()) return ofFolder(path);
    return stats && `${stats.size} ${stats.ino} ${stats.ctimeMs}`;
  } catch {
    return undefined;
  }
}

/** Test runners and linters keep their caches beside the packages, and those are no install. */
function packagesIn(folder: string): string {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && name !== '__pycache__');
  return `/${names.join('/')}`;
}

/** A folder's name ends with a slash. */
function entriesOf(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
  } catch {
    return [];
  }
}

/** The matching files that are not listed, the shallowest first. */
function ignoredFiles(root: string, listed: readonly string[], pattern: RegExp): string[] {
  const known = new Set(listed.flatMap((path) => [path, ...foldersAbove(path).map((each) => `${each}/`)]));
  const found: string[] = [];
  const folders = [''];
  let entriesLeft = MAX_IGNORED_ENTRIES;
  for (const folder of folders) {
    const isKnown = folder === '' || known.has(folder);
    if (!isKnown && entriesLeft <= 0) continue;
    const names = entriesOf(`${root}/${folder}`).slice(0, isKnown ? undefined : entriesLeft);
    if (!isKnown) entriesLeft -= names.length;
    // A virtual environment may have any name.
    if (names.includes('pyvenv.cfg')) continue;
    for (const name of names.filter((each) => !HOLDS_PACKAGES.test(each))) {
      if (name.endsWith('/')) folders.push(folder + name);
      else if (pattern.test(name) && !known.has(folder + name)) found.push(folder + name);
    }
  }
  return found;
}

/** Tells whether a name has come or gone in the files' folders, or in a folder directly inside one. */
function watchNames(root: string, files: readonly string[]): () => boolean {
  const folders = new Map<string, { stamp: string | undefined; names: string[] }>();
  const add = (folder: string): string[] => {
    const seen = folders.get(folder) ?? { stamp: stampOf(folder), names: entriesOf(folder) };
    folders.set(folder, seen);
    return seen.names;
  };
  for (const folder of new Set(['.', ...files.flatMap((path) => foldersAbove(path))])) {
    for (const name of add(posix.join(root, folder)))
      if (name.endsWith('/') && name !== '.git/') add(posix.join(root, folder, name.slice(0, -1)));
  }
  return () =>
    [...folders].some(([folder, seen]) => {
      const stamp = stampOf(folder);
      if (stamp === seen.stamp) return false;
      seen.stamp = stamp;
      return entriesOf(folder).join('\0') !== seen.names.join('\0');
    });
}
