import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ConfigError, type SandboxPolicy } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import type { CopySource } from '../workspaces/open-copy.ts';
import type { Task } from './read-tasks.ts';

export interface PlannedTask {
  task: Task;
  source: CopySource;
  /** Paths to take out of the workspace before the agent starts. */
  hidden: readonly string[];
}

/** Decides what each task's workspace is filled with, and that no check file is among it. */
export async function planTasks(
  file: string,
  tasks: readonly Task[],
  directory: string,
  policy: SandboxPolicy,
): Promise<PlannedTask[]> {
  const places = checkPlaces(file, tasks);
  const hiddenIn = new Map<string | undefined, string[]>();
  const planned: PlannedTask[] = [];
  for (const task of tasks) {
    const { repo, ref } = task.repo || task.dir ? task : { repo: policy.repo, ref: task.ref ?? policy.ref };
    const source = { folder: task.dir ?? directory, repo, ref, image: task.image };
    // A repository's address is no folder on this machine.
    const folder = unlessThrown(() => realpathSync(repo ?? source.folder));
    if (folder && !hiddenIn.has(folder)) hiddenIn.set(folder, await placesToHide(folder, places));
    planned.push({ task, source, hidden: hiddenIn.get(folder) ?? [] });
  }
  return planned;
}

/** Where the contents of check files lie on this machine. */
function checkPlaces(file: string, tasks: readonly Task[]): string[] {
  const places = tasks.flatMap(({ checkFiles }) =>
    typeof checkFiles === 'object' ? realpathSync(file) : (checkFiles ?? []),
  );
  return [...new Set(places)];
}

/** Every path on this machine from which a check file could be read: itself, a link's target, or a repository. */
export async function checkFileSources(file: string, tasks: readonly Task[]): Promise<string[]> {
  const places = checkPlaces(file, tasks);
  const sources = new Set([...places, ...places.flatMap(linkTargets)]);
  for (const place of [...sources]) {
    const repository = await repositoryHolding(place);
    if (repository) sources.add(repository);
  }
  return [...sources];
}

function linkTargets(place: string): string[] {
  if (!existsSync(`${place}/.`)) return [];
  return readdirSync(place, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isSymbolicLink())
    .map((link) => join(link.parentPath, link.name))
    .filter((link) => existsSync(link))
    .map((link) => realpathSync(link));
}

/** The git folder of the repository that a path lies in, whose history may hold it. */
async function repositoryHolding(path: string): Promise<string | undefined> {
  let top = path;
  while (top !== '/' && !existsSync(join(top, '.git'))) top = dirname(top);
  if (top === '/') return undefined;
  if (existsSync(`${top}/.git/objects`)) return realpathSync(join(top, '.git'));
  await using workspace = await openLocalWorkspace(top);
  const { stdout } = await git(workspace, ['rev-parse', '--path-format=absolute', '--git-common-dir']);
  return stdout.trim() || undefined;
}

/** The check files inside a folder, which must be removed from its copy. Committed ones are refused, as git would reveal them. */
async function placesToHide(folder: string, places: readonly string[]): Promise<string[]> {
  const inside = places.map((place) => relative(folder, place)).filter((path) => !/^\.\.(\/|$)/.test(path));
  if (inside.length === 0) return [];
  if (inside.includes(''))
    throw new ConfigError(`${folder} is both worked on and a task's checkFiles. Part the two.`);
  await using workspace = await openLocalWorkspace(folder);
  const { stdout } = await git(workspace, ['ls-tree', '-z', '--name-only', 'HEAD', '--', ...inside]);
  if (stdout === '') return inside;
  throw new ConfigError(
    `${stdout.split('\0')[0]} holds check files and is committed in ${folder}, so the agent could read them. Move it out of that repository.`,
  );
}
