import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Session } from '@kerf/agent';
import { hookScripts } from '@kerf/extensions';
import type { ExecResult, Workspace } from '@kerf/sandbox';
import { fromRaw, isWithin } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import type { FileChange, Turn } from '@kerf/schema';
import { extensionsFor } from '../assembly/extensions.ts';
import type { Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { inspectSettings, type Settings } from '../settings/load.ts';
import { isRealPath, rawPath } from './raw-paths.ts';

/** Variables with which git finds no repository, and none of the user's or the system's settings. */
export const ISOLATED_GIT_ENV: Readonly<Record<string, string>> = {
  GIT_DIR: '/dev/null',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  HOME: '/dev/null',
  XDG_CONFIG_HOME: '',
};

/** A patch that only names files, such as ignored ones, has nothing to apply. */
export function hasChanges(patch: string): boolean {
  return /^diff --git /m.test(patch);
}

/** Runs `write`, which changes no file but `paths`. */
type Recording = (paths: string[], write: () => Promise<ExecResult>) => Promise<ExecResult>;

/** Applies all of a patch or none of it. Returns git's reason when it refuses. */
export async function applyToFolder(
  directory: string,
  patchFile: string,
  record: Recording = (_, write) => write(),
): Promise<string | undefined> {
  if (!hasChanges(readFileSync(patchFile, 'latin1'))) return undefined;
  await using workspace = await openLocalWorkspace(directory);
  // Inside a repository, git would read the paths from its top, and could convert line ends.
  const apply = (...flags: string[]): Promise<ExecResult> =>
    git(workspace, ['apply', '--whitespace=nowarn', ...flags, patchFile], {
      env: ISOLATED_GIT_ENV,
      encoding: 'latin1',
    });

  let result = await apply('--check', '--numstat', '-z');
  if (result.exitCode === 0) {
    const names = [...result.stdout.matchAll(/\S+\t\S+\t([^\0]+)\0/g)].map(([, name = '']) => name);
    const files = names.map((name) => rawPath(workspace.root, name));
    result = await record(names.map(fromRaw), () => keepingModes(files, apply));
  }
  if (result.exitCode === 0) return undefined;
  return result.stderr
    .replace(/^error: /gm, '')
    .trim()
    .replaceAll('\n', '; ');
}

/** git writes each file anew and knows only whether it is executable, so it would open a private one to every user. */
async function keepingModes(files: Buffer[], write: () => Promise<ExecResult>): Promise<ExecResult> {
  function modeOf(file: Buffer): number | undefined {
    // The patch may have made a folder above it a link, to anywhere.
    if (!isRealPath(file)) return undefined;
    const stats = lstatSync(file);
    return stats.isFile() ? stats.mode & 0o777 : undefined;
  }
  const modes = files.map(modeOf);
  const result = await write();
  for (const [index, file] of files.entries()) {
    const [before, after] = [modes[index], modeOf(file)];
    if (before === undefined || after === undefined || before === after) continue;
    const toggled = after & 0o100 ? before | 0o100 | ((before & 0o044) >> 2) : before & ~0o111;
    chmodSync(file, (before ^ after) & 0o100 ? toggled : before);
  }
  return result;
}

/** Like `applyToFolder`, in a way that `kerf undo` takes back. It refuses a patch to settings or hooks. */
export async function applyPatch(
  runtime: Runtime,
  directory: string,
  patchFile: string,
  files: readonly FileChange[],
): Promise<string | undefined> {
  const control = await controlFileAmong(inspectSettings(directory, runtime.settings.env), files);
  if (control) return changesControlFile(control);
  const title = `Apply ${basename(patchFile)}`;
  return applyToFolder(directory, patchFile, (paths, write) =>
    sessionsIn(runtime).recordEdit({ directory, title, paths }, write),
  );
}

export function changesControlFile(path: string): string {
  return `it changes ${path}, which sets what Kerf or git runs, so read it first`;
}

/** Settings and hooks are guarded in the folder, where they count, and not in a copy. */
export async function controlFileAmong(
  settings: Settings,
  files: readonly FileChange[],
): Promise<string | undefined> {
  const { directory, hooks } = settings;
  const ruleFiles = (await extensionsFor(settings)).restrictions.map(({ file }) => file);
  await using workspace = await openLocalWorkspace(directory);
  const { stdout } = await git(workspace, ['config', '--type=path', '--get-all', 'core.hooksPath']);
  // husky's hooks in `.husky/_` run the scripts one folder up.
  const gitHooks = stdout.split('\n').flatMap((path) => path.replace(/\/_$/, '') || []);
  const guarded = [
    '.kerf',
    '.mcp.json',
    ...new Set(ruleFiles),
    ...hookScripts(hooks, directory),
    ...gitHooks,
  ];
  // A file system may ignore case.
  const placeOf = (path: string): string => resolve(directory, path).toLowerCase();
  return files.find(({ path }) => guarded.some((place) => isWithin(placeOf(place), placeOf(path))))?.path;
}

/** Where a copy's changes are kept. */
export function patchFileFor({ dataDirectory }: Settings, name: string): string {
  return join(dataDirectory, 'patches', `${name}.patch`);
}

/** The write is atomic, so a crash leaves the earlier patch intact. */
export function writePatch(file: string, diff: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.new`, diff);
  renameSync(`${file}.new`, file);
}

interface Patch {
  diff: string;
  /** Why it can't be applied as a whole. */
  problem?: string;
}

/** A turn's patch, with every byte and mode. */
export async function patchOf(session: Session, turn: Pick<Turn, 'id' | 'unrecorded'>): Promise<Patch> {
  if (turn.unrecorded)
    return {
      diff: '',
      problem: 'the patch is incomplete, as the changes could not be read from the workspace',
    };
  return { diff: (await session.diff(turn.id, { binary: true, guarded: true }))?.diff ?? '' };
}

export interface SavedPatch {
  /** Absent when nothing changed. */
  patchFile?: string;
  applied: boolean;
  /** Why the patch is incomplete, or was not applied. */
  problem?: string;
}

/** Saves the session's last turn as a patch. With `apply`, a turn that is done is also applied to the session's folder. */
export async function saveTurnPatch(
  runtime: Runtime,
  session: Session,
  copy: Workspace,
  apply: boolean,
): Promise<SavedPatch> {
  const turn = await session.idle();
  if (!turn) return { applied: false };
  let { diff, problem } = await patchOf(session, turn);
  // If the workspace is gone, an empty patch does not mean that nothing changed. This throws then.
  if (turn.status === 'done' && !diff && !problem) await copy.stat('.');
  if (!diff && !problem) return { applied: false };
  const patchFile = patchFileFor(runtime.settings, session.id);
  writePatch(patchFile, diff);
  if (apply && turn.status !== 'done') problem ??= `the task ended as ${turn.status}`;
  if (apply) problem ??= await applyPatch(runtime, session.state.info.directory, patchFile, turn.files);
  return { patchFile, applied: apply && problem === undefined, problem };
}
