import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GENERATED_FOLDERS, settledTime } from '@kerf/sandbox/files';
import { unlessThrown } from '@kerf/schema/parse';
import type { Aside } from './aside.ts';
import { armedPaths, disarm } from './disarm.ts';
import { INSTALL_FOLDERS } from './linked-packages.ts';
import { entriesOf, statOf } from './paths.ts';
import { gitDirectoriesOf, ignoredAmong, nestedControlPaths } from './repository.ts';

const SKIPPED = new Set([...GENERATED_FOLDERS, '.git']);
const MAX_FOLDERS = 50_000;
/** Each costs every new shell a few mounts. Those past it are guarded after the fact. */
const MAX_PROTECTED = 100;
/** The sandbox starts during the first walk, and each of its stages waits for a pause. */
const FOLDERS_AT_ONCE = 50;

/**
 * The repositories in the project's subfolders, whose hooks and config the user's git obeys too. The user's own are
 * protected as submodules are, and so can't be moved or removed. A disposable one is left to commands, and is disarmed
 * instead: it has no hooks or programs, and a command made it or git ignores it, as it does a test's or a build's.
 */
export interface NestedRepositories {
  /** How many folders a sweep looks at. */
  readonly size: number;
  /** Finds those that are there before any command has run. */
  load(): Promise<void>;
  /** Looks for what is new or changed. `byCommand` is asked only then. It gives whether `paths` has changed. */
  sweep(byCommand: () => boolean): boolean;
  /** The paths to protect. */
  paths(): string[];
  /** The git directories that are protected or disarmed here. */
  gitDirectories(): string[];
  /** The `INSTALL_FOLDERS` that the last walk passed. */
  readonly installFolders: readonly string[];
}

interface Folder {
  ctimeMs: number | undefined;
  children: string[];
  hasRepository: boolean;
  installFolders: string[];
}

const stampOf = (path: string): string => `\0${path} ${statOf(path)?.ctimeMs} ${statOf(path)?.size}\0`;

interface Options {
  root: string;
  aside: Aside;
  /** Where later sessions learn which repositories commands have made. Commands can't write there. */
  marksFolder: string | undefined;
  /** Whether commands can write a path, and no mount protects it. */
  isOpen(path: string): boolean;
  notify(note: string): void;
}

export function nestedRepositories({
  root,
  aside,
  marksFolder,
  isOpen,
  notify,
}: Options): NestedRepositories {
  let folders = new Map<string, Folder>();
  let installFolders: string[] = [];
  /** The user's repositories, each with the state in which it was last seen. */
  const users = new Map<string, string>();
  /** Each disposable repository, with the state in which it was left. */
  const disarmed = new Map<string, string>();

  function read(path: string): Folder | undefined {
    const stat = statOf(path);
    if (!stat?.isDirectory()) return undefined;
    const known = folders.get(path);
    if (known?.ctimeMs === stat.ctimeMs) return known;
    const ctimeMs = settledTime(stat);
    const entries = entriesOf(path);
    return {
      ctimeMs,
      children: entries.flatMap((one) =>
        one.isDirectory() && !SKIPPED.has(one.name) ? `${path}/${one.name}` : [],
      ),
      hasRepository: path !== root && entries.some(({ name }) => name === '.git'),
      installFolders: entries.flatMap(({ name }) =>
        INSTALL_FOLDERS.includes(name) ? `${path}/${name}` : [],
      ),
    };
  }

  /** Nearest first, and it yields now and then. Only a folder whose time has changed is listed again. */
  function* walk(): Generator<undefined> {
    const [found, queue] = [new Map<string, Folder>(), [root]];
    for (const path of queue) {
      const folder = read(path);
      if (!folder) continue;
      found.set(path, folder);
      if (queue.length < MAX_FOLDERS) for (const child of folder.children) queue.push(child);
      if (found.size % FOLDERS_AT_ONCE === 0) yield;
    }
    folders = found;
    installFolders = [...found.values()].flatMap((folder) => folder.installFolders);
  }

  const repositories = (): string[] =>
    [...folders].flatMap(([path, { hasRepository }]) => (hasRepository ? `${path}/.git` : []));

  const protectedOnes = (): string[] => [...users.keys()].slice(0, MAX_PROTECTED);

  function stateOf(entry: string): string {
    const paths = gitDirectoriesOf(entry)
      .filter(isOpen)
      .flatMap((folder) => [
        ...['config', 'config.worktree', 'hooks'].map((name) => `${folder}/${name}`),
        ...entriesOf(`${folder}/hooks`).map(({ name }) => `${folder}/hooks/${name}`),
      ]);
    return paths.map(stampOf).join('');
  }

  /** A linked worktree shares the config of a repository that is protected already. */
  const openDirectories = (entry: string): string[] =>
    gitDirectoriesOf(entry).filter((folder) => isOpen(`${folder}/config`));

  const armedIn = (entry: string): string[] => openDirectories(entry).flatMap((one) => armedPaths(one, root));

  /** It follows a repository that is renamed. */
  function markOf(entry: string): string | undefined {
    const stat = statOf(entry);
    return marksFolder && stat && `${marksFolder}/${stat.ino}-${stat.birthtimeMs}`;
  }

  /** Sorts repositories that no command has just changed into the user's and the disposable. */
  function sort(entries: readonly string[]): void {
    const plain = entries.filter((entry) => armedIn(entry).length === 0);
    const ignored = new Set(ignoredAmong(plain.map(dirname), root));
    const disposable = new Set(
      plain.filter((entry) => ignored.has(dirname(entry)) || statOf(markOf(entry) ?? '')),
    );
    for (const entry of entries) {
      if (disposable.has(entry)) disarmed.set(entry, stateOf(entry));
      else {
        disarmed.delete(entry);
        users.set(entry, stateOf(entry));
      }
    }
  }

  /** Of the user's repositories that no mount protects, disarms the hooks and config that a command has changed. */
  function guardUnmounted(byCommand: () => boolean): void {
    for (const [entry, state] of [...users].slice(MAX_PROTECTED)) {
      if (stateOf(entry) === state) continue;
      const isUnchanged = (path: string): boolean => state.includes(stampOf(path));
      for (const folder of byCommand() ? openDirectories(entry) : [])
        for (const note of disarm(folder, root, aside, isUnchanged)) notify(note);
      users.set(entry, stateOf(entry));
    }
  }

  return {
    get size() {
      return folders.size;
    },
    get installFolders() {
      return installFolders;
    },
    async load() {
      for (const _ of walk()) await setImmediate();
      sort(repositories());
    },
    sweep(byCommand) {
      Array.from(walk());
      const now = new Set(repositories());
      let hasChanged = false;
      guardUnmounted(byCommand);
      for (const entry of users.keys()) if (!now.has(entry)) hasChanged = users.delete(entry);
      for (const entry of disarmed.keys()) if (!now.has(entry)) disarmed.delete(entry);
      const others = [...now].filter((entry) => !users.has(entry));
      const changed = others.filter((entry) => disarmed.get(entry) !== stateOf(entry));
      if (changed.length > 0 && !byCommand()) {
        sort(changed);
        return true;
      }
      for (const entry of others) {
        for (const folder of openDirectories(entry))
          for (const note of disarm(folder, root, aside)) notify(note);
        if (changed.includes(entry) && armedIn(entry).some(aside.isPutBack)) {
          sort([entry]);
          hasChanged = true;
          continue;
        }
        const mark = !disarmed.has(entry) && markOf(entry);
        disarmed.set(entry, stateOf(entry));
        if (mark) unlessThrown(() => mkdirSync(mark, { recursive: true, mode: 0o700 }));
      }
      return hasChanged;
    },
    paths: () => protectedOnes().flatMap(nestedControlPaths),
    gitDirectories: () => [...protectedOnes(), ...disarmed.keys()].flatMap(gitDirectoriesOf),
  };
}
