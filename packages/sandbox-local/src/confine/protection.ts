import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/text';
import type { Access } from './access.ts';
import type { Aside } from './aside.ts';
import { nestedRepositories } from './nested-repositories.ts';
import { expand, identityOf, realPath, statOf } from './paths.ts';
import { guardPaths, type PathGuard } from './protected-paths.ts';
import { type GitSetting, gitControlPaths, locateRepository, readGitSettings } from './repository.ts';
import type { Sandbox } from './sandbox.ts';

/** How long after a command the sandbox is taken to be at rest. */
const SETTLE_MS = 100;
/** How often it is then noted whether any confined process has run. */
const SAMPLE_MS = 250;
/** A sweep for repositories takes a few microseconds a folder. These waits keep it a small share of the time. */
const WAIT_PER_FOLDER_MS = { busy: 0.25, idle: 1 };

/** Knows which paths are protected, and keeps them so while the user and commands change the folder. */
export interface Protection {
  /** Reads git's settings at first, and again after a protected path has changed. */
  load(): Promise<{ paths: string[]; gitSettings: GitSetting[] }>;
  /** Finds the repositories in subfolders. Await it before the first command. */
  findRepositories(): Promise<void>;
  /** Starts to guard the paths that this sandbox can't. */
  guard(sandbox: Sandbox): void;
  /** Compares the paths with how they were. */
  check(): void;
  /** Runs a write that the user has approved, which is then not taken for a command's. */
  accept(write: () => void): void;
  /** Marks the time in which a command runs, until the function that it returns is called. */
  during(): () => void;
  /** Notes that a confined program has been started. */
  follow(ended: Promise<unknown>): void;
  /** Takes a last look, once `stop` has ended every confined process. */
  close(stop: () => Promise<void> | undefined): Promise<void>;
}

interface ProtectionOptions {
  host: Workspace;
  access: Access;
  denyWrite: readonly string[];
  aside: Aside;
  marksFolder: string | undefined;
  notify(note: string): void;
  /** Programs that are running no longer have the right mounts. */
  onChange(): void;
  /** Is given the project's folders of installed packages, at first and then now and again. */
  surveyInstalled(folders: readonly string[]): void;
}

export function createProtection({
  host,
  access,
  denyWrite,
  aside,
  marksFolder,
  notify,
  onChange,
  surveyInstalled,
}: ProtectionOptions): Protection {
  const { root } = access;
  const newRepository = `${root}/.git`;
  let settings: Promise<GitSetting[]> | undefined;
  let gitSettings: GitSetting[] = [];
  let paths: string[] = [];
  let sandbox: Sandbox | undefined;
  let identities: Map<string, string | undefined> | undefined;
  let guard: PathGuard | undefined;
  let watchers: FSWatcher[] = [];
  let hadRepository = false;
  let running = 0;
  const programs = { started: 0, ended: 0 };
  let atRest: string | undefined;
  let settling: NodeJS.Timeout | undefined;
  let sampling: NodeJS.Timeout | undefined;
  const isWritable = (path: string): boolean => access.levelOf(path) === 'write';
  const nested = nestedRepositories({
    root,
    aside,
    marksFolder,
    notify,
    isOpen: (path) => isWritable(path) && !paths.includes(path),
  });
  let finding: Promise<void> | undefined;
  /** The last sweep: when it was, the activity just before it, and whether a command has ended since. */
  let swept: { at: number; activity?: string; isOutdated?: boolean } = { at: 0 };

  function survey(): void {
    const repository = locateRepository(root, (top) => top === root) ?? access.repository;
    const own = ['.kerf', ...(repository ? [`${repository.top}/.kerf`] : []), ...denyWrite].map((path) =>
      expand(path, root),
    );
    const named = [
      ...own,
      ...gitControlPaths(repository, gitSettings, root, nested.gitDirectories()),
      ...nested.paths(),
    ];
    paths = [...new Set(named.flatMap((path) => [path, realPath(path)]))];
    for (const watcher of watchers.splice(0)) watcher.close();
    if (!sandbox) return;
    // Replacing a path takes its mount away, and a new path has none.
    const before = identities;
    identities = new Map(paths.filter(isWritable).map((path) => [path, identityOf(path)]));
    for (const [path, identity] of identities)
      if (before && identity && before.get(path) !== identity) sandbox.protect?.(path);
    hadRepository = statOf(newRepository) !== undefined;
    guard = guardPaths(paths, {
      isWritable,
      aside,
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

  /** The counts tell of a program that came and went between two looks. */
  const activityNow = (): string =>
    `${programs.started} ${programs.ended} ${sandbox?.activity?.(programs.started - programs.ended)}`;
  const hasRunSince = (activity: string | undefined): boolean => activity !== activityNow();

  function check(commandEnded = false): void {
    if (!guard?.changed()) return;
    // If no confined process has run, the change is the user's own.
    const byCommand = hasRunSince(atRest);
    // A new repository is judged once it is whole, when its command has ended.
    if (byCommand && running > 0 && !commandEnded && !hadRepository && statOf(newRepository)) return;
    try {
      if (byCommand) for (const note of guard.restore()) notify(note);
    } catch (error) {
      notify(`A protected path was changed, and could not be put back: ${messageOf(error)}`);
      return;
    }
    adopt();
  }

  /** Takes the paths as they now are for how they should be. */
  function adopt(): void {
    if (!guard?.changed()) return;
    settings = undefined;
    survey();
    onChange();
  }

  /** A change that is still to be judged must not be taken as the new state. Its check surveys. */
  function surveyIfJudged(): void {
    if (!guard?.changed()) survey();
  }

  function sweep(activity?: string): void {
    if (!sandbox) return;
    try {
      if (nested.sweep(() => hasRunSince(swept.activity))) {
        check();
        surveyIfJudged();
        onChange();
      }
    } catch (error) {
      notify(`A repository that a command made could not be disarmed: ${messageOf(error)}`);
    }
    swept = { at: performance.now(), activity };
  }

  /** What changes from now on is the user's, for as long as every confined process sleeps. */
  function sample(): void {
    const activity = activityNow();
    // A repository that a busy command is still making is left until that has ended.
    const isQuiet = running === 0 || activity === atRest;
    aside.catchUp();
    surveyInstalled(nested.installFolders);
    check();
    if (!guard?.changed()) atRest = activity;
    const wait = nested.size * WAIT_PER_FOLDER_MS[swept.isOutdated ? 'busy' : 'idle'];
    if ((isQuiet || swept.isOutdated) && performance.now() - swept.at >= wait) sweep(activity);
  }

  function settle(): void {
    settling ??= setTimeout(sample, SETTLE_MS).unref();
    settling.refresh();
  }

  return {
    async load() {
      settings ??= readGitSettings(host).then((read) => {
        check();
        gitSettings = read;
        surveyIfJudged();
        return read;
      });
      await settings;
      return { paths, gitSettings };
    },
    async findRepositories() {
      if (process.platform !== 'linux') return;
      finding ??= nested.load();
      await finding;
      surveyInstalled(nested.installFolders);
    },
    guard(started) {
      if (!started.activity) return;
      check();
      sandbox = started;
      sampling ??= setInterval(sample, SAMPLE_MS).unref();
      surveyIfJudged();
    },
    check: () => check(),
    accept(write) {
      check();
      const isJudged = !guard?.changed();
      write();
      if (isJudged) adopt();
    },
    during() {
      check();
      running++;
      atRest = undefined;
      const startedAt = performance.now();
      let ended = false;
      return () => {
        if (ended) return;
        ended = true;
        running--;
        check(true);
        swept.isOutdated = true;
        if (performance.now() - startedAt >= nested.size * WAIT_PER_FOLDER_MS.busy) sweep();
        settle();
      };
    },
    follow(ended) {
      function count(event: keyof typeof programs): void {
        programs[event]++;
        check();
        settle();
      }
      count('started');
      const end = (): void => count('ended');
      ended.then(end, end);
    },
    async close(stop) {
      clearInterval(sampling);
      check();
      const needsSweep = hasRunSince(swept.activity);
      await stop();
      check(true);
      if (needsSweep) sweep();
      aside.close();
      clearTimeout(settling);
      [guard, sandbox] = [undefined, undefined];
      for (const watcher of watchers.splice(0)) watcher.close();
    },
  };
}
