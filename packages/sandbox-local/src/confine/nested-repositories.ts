import { setImmediate } from 'node:timers/promises';
import { GENERATED_FOLDERS } from '@kerf/sandbox/files';
import { disarm } from './disarm.ts';
import { entriesOf, statOf } from './paths.ts';
import { gitDirectoriesOf, nestedControlPaths } from './repository.ts';

const SKIPPED = new Set([...GENERATED_FOLDERS, '.git']);
const MAX_FOLDERS = 50_000;
/** Each costs every new shell a few mounts. */
const MAX_PROTECTED = 100;
const FOLDERS_AT_ONCE = 500;
/** File times move in ticks, so a folder that changed this lately could change again and keep its time. */
const TICK_MS = 20;

/**
 * The repositories in the project's subfolders, whose hooks and config the user's git obeys too. The user's own are
 * protected as submodules are. One that a command made stays its to change or remove, and is disarmed instead.
 */
export interface NestedRepositories {
  /** How many folders a sweep looks at. */
  readonly size: number;
  /** Takes all that are there as the user's. */
  load(): Promise<void>;
  /** Looks for what is new or changed. `byCommand` is asked only then. It gives whether `paths` has changed. */
  sweep(byCommand: () => boolean): boolean;
  /** The paths to protect. */
  paths(): string[];
}

interface Folder {
  ctimeMs: number | undefined;
  children: string[];
  hasRepository: boolean;
}

interface Options {
  root: string;
  asideFolder: string;
  /** Whether commands can write a path, and no mount protects it. */
  isOpen(path: string): boolean;
  notify(note: string): void;
}

export function nestedRepositories({ root, asideFolder, isOpen, notify }: Options): NestedRepositories {
  let folders = new Map<string, Folder>();
  const users = new Set<string>();
  /** Each repository that a command made, with the state in which it was left. */
  const disarmed = new Map<string, string>();

  function read(path: string): Folder | undefined {
    const stat = statOf(path);
    if (!stat?.isDirectory()) return undefined;
    const known = folders.get(path);
    if (known?.ctimeMs === stat.ctimeMs) return known;
    const isSettled = Date.now() - stat.ctimeMs > (stat.ctimeMs % 1000 === 0 ? 2000 : TICK_MS);
    const entries = entriesOf(path);
    return {
      ctimeMs: isSettled ? stat.ctimeMs : undefined,
      children: entries.flatMap((one) =>
        one.isDirectory() && !SKIPPED.has(one.name) ? `${path}/${one.name}` : [],
      ),
      hasRepository: path !== root && entries.some(({ name }) => name === '.git'),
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
  }

  const repositories = (): string[] =>
    [...folders].flatMap(([path, { hasRepository }]) => (hasRepository ? `${path}/.git` : []));

  function stateOf(entry: string): string {
    const paths = gitDirectoriesOf(entry)
      .filter(isOpen)
      .flatMap((folder) => [
        ...['config', 'config.worktree', 'hooks'].map((name) => `${folder}/${name}`),
        ...entriesOf(`${folder}/hooks`).map(({ name }) => `${folder}/hooks/${name}`),
      ]);
    return paths.map((path) => `${path} ${statOf(path)?.ctimeMs} ${statOf(path)?.size}`).join('\n');
  }

  return {
    get size() {
      return folders.size;
    },
    async load() {
      for (const _ of walk()) await setImmediate();
      for (const entry of repositories()) users.add(entry);
    },
    sweep(byCommand) {
      Array.from(walk());
      const now = new Set(repositories());
      let hasChanged = false;
      for (const entry of users) if (!now.has(entry)) hasChanged = users.delete(entry);
      for (const entry of disarmed.keys()) if (!now.has(entry)) disarmed.delete(entry);
      for (const entry of now) {
        if (users.has(entry)) continue;
        if (disarmed.get(entry) !== stateOf(entry) && !byCommand()) {
          users.add(entry);
          hasChanged = true;
          continue;
        }
        for (const folder of gitDirectoriesOf(entry)) {
          // A linked worktree shares the config of a repository that is protected already.
          if (!isOpen(folder) || !isOpen(`${folder}/config`)) continue;
          for (const note of disarm(folder, root, asideFolder)) notify(note);
        }
        disarmed.set(entry, stateOf(entry));
      }
      return hasChanged;
    },
    paths: () => [...users].slice(0, MAX_PROTECTED).flatMap(nestedControlPaths),
  };
}
