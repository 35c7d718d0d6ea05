import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/text';
import type { Access } from './access.ts';
import { expand, realPath, statOf } from './paths.ts';
import { guardPaths, type PathGuard } from './protected-paths.ts';
import { type GitSetting, gitControlPaths, locateRepository, readGitSettings } from './repository.ts';

/** How long after a command the sandbox is taken to be at rest. */
const SETTLE_MS = 100;

/** Knows which paths are protected, and keeps them so while the user and commands change the folder. */
export interface Protection {
  /** Reads git's settings at first, and again after a protected path has changed. */
  load(): Promise<{ paths: string[]; gitSettings: GitSetting[] }>;
  /** Starts to guard the paths that a sandbox can't. `activity` changes whenever a confined process runs. */
  guard(activity: () => string): void;
  /** Compares the paths with how they were. */
  check(): void;
  /** Marks the time in which a command runs, until the function that it returns is called. */
  during(): () => void;
  /** Notes that a program has started or ended outside any command. */
  stir(): void;
  close(): void;
}

interface ProtectionOptions {
  host: Workspace;
  access: Access;
  denyWrite: readonly string[];
  asideFolder: string;
  notify(note: string): void;
  /** Programs that are running no longer have the right mounts. */
  onChange(): void;
}

export function createProtection({
  host,
  access,
  denyWrite,
  asideFolder,
  notify,
  onChange,
}: ProtectionOptions): Protection {
  const { root } = access;
  const newRepository = `${root}/.git`;
  let settings: Promise<GitSetting[]> | undefined;
  let gitSettings: GitSetting[] = [];
  let paths: string[] = [];
  let activity: (() => string) | undefined;
  let guard: PathGuard | undefined;
  let watchers: FSWatcher[] = [];
  let hadRepository = false;
  let running = 0;
  let atRest: string | undefined;
  let settling: NodeJS.Timeout | undefined;

  function survey(): void {
    const repository = locateRepository(root, (top) => top === root) ?? access.repository;
    const own = ['.kerf', ...(repository ? [`${repository.top}/.kerf`] : []), ...denyWrite].map((path) =>
      expand(path, root),
    );
    const named = [...own, ...gitControlPaths(repository, gitSettings, root)];
    paths = [...new Set(named.flatMap((path) => [path, realPath(path)]))];
    for (const watcher of watchers.splice(0)) watcher.close();
    if (!activity) return;
    const isWritable = (path: string): boolean => access.levelOf(path) === 'write';
    hadRepository = statOf(newRepository) !== undefined;
    guard = guardPaths(paths, {
      isWritable,
      asideFolder,
      newRepository: hadRepository ? undefined : newRepository,
    });
    const names = new Set([...paths, newRepository].flatMap((path) => path.split('/')));
    watchers = [...new Set([root, ...paths.map(dirname)])].filter(isWritable).flatMap((folder) => {
      try {
        const look = (_event: string, name: string | null): unknown => names.has(name ?? '') && check();
        return watch(folder, { persistent: false }, look).on('error', () => {});
      } catch {
        // The folder is missing, or the user has no watches left. Each command is still followed by a check.
        return [];
      }
    });
  }

  function check(commandEnded = false): void {
    if (!guard?.changed()) return;
    // A new repository is judged once it is whole, when its command has ended.
    if (running > 0 && !commandEnded && !hadRepository && statOf(newRepository)) return;
    try {
      // If no confined process has run, the change is the user's own.
      if (running > 0 || atRest !== activity?.()) for (const note of guard.restore()) notify(note);
    } catch (error) {
      notify(`A protected path was changed, and could not be put back: ${messageOf(error)}`);
      return;
    }
    if (!guard.changed()) return;
    settings = undefined;
    survey();
    onChange();
  }

  function settle(): void {
    settling ??= setTimeout(() => {
      check();
      atRest = running === 0 ? activity?.() : undefined;
    }, SETTLE_MS).unref();
    settling.refresh();
  }

  return {
    async load() {
      settings ??= readGitSettings(host).then((read) => {
        check();
        gitSettings = read;
        survey();
        return read;
      });
      await settings;
      return { paths, gitSettings };
    },
    guard(probe) {
      check();
      activity = probe;
      survey();
    },
    check: () => check(),
    during() {
      check();
      running++;
      atRest = undefined;
      let ended = false;
      return () => {
        if (ended) return;
        ended = true;
        running--;
        check(true);
        settle();
      };
    },
    stir() {
      atRest = undefined;
      check();
      settle();
    },
    close() {
      check(true);
      clearTimeout(settling);
      [guard, activity] = [undefined, undefined];
      for (const watcher of watchers.splice(0)) watcher.close();
    },
  };
}
