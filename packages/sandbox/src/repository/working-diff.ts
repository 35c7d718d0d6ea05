import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { ValidationError } from '@kerf/schema';
import { decodeText } from '../files/text.ts';
import type { ExecResult, Workspace } from '../workspace.ts';
import { findRepository, gitWith, outputOf, type Repository, type StatusEntry, statusIn } from './git.ts';
import { unchangedInLfs } from './lfs.ts';
import { nearestRepository, presentFiles } from './listing/git-files.ts';
import { namesInput, toRaw } from './raw-names.ts';

/** git matches each name against all the others, and a diff of more would be cut anyway. */
const UNTRACKED_MAX_FILES = 1000;
const DIFF = ['diff', '--relative', '--no-renames'];
/** With a sparse index, git refuses files outside the cone, and crashes for want of the repository's trees. */
const NOT_SPARSE = ['core.sparseCheckout=false', 'index.sparse=false'];

export interface WorkingDiffOptions {
  /** Relative to the root. */
  path: string;
  staged?: boolean;
  maxBytes: number;
  mayRead?: (path: string) => boolean;
  signal?: AbortSignal;
}

export interface WorkingDiff {
  status: StatusEntry[];
  /** Where it is truncated, it ends with a whole line. */
  diff: string;
  truncated: boolean;
}

/** What is staged, or else what is not, with untracked files as new ones. It writes nothing in the repository. */
export async function workingDiff(workspace: Workspace, options: WorkingDiffOptions): Promise<WorkingDiff> {
  const { staged, maxBytes, mayRead = () => true, signal } = options;
  const cwd = (await nearestRepository(workspace, options.path)) ?? '.';
  const repository = await findRepository(workspace, signal, cwd);
  if (!repository) {
    throw new ValidationError('This folder is not in a git repository, or git is missing. Read the files.');
  }
  const path = posix.relative(`/${cwd}`, `/${options.path}`) || '.';
  const fromRoot = (name: string): string => posix.join(cwd, name);
  const listed = await statusIn(workspace, repository, { path, signal });
  const unchanged = await unchangedInLfs(workspace, repository, listed, signal);
  const entries = listed
    .map((entry) => (unchanged.has(entry.path) ? { ...entry, worktree: ' ' } : entry))
    .filter(({ index, worktree }) => index !== ' ' || worktree !== ' ');
  const hidden = new Set(entries.filter((entry) => !mayRead(fromRoot(entry.path))));
  const untracked = entries
    .filter((entry) => !staged && entry.index === '?' && !hidden.has(entry) && !entry.path.endsWith('/'))
    .map((entry) => entry.path);
  const excluded = [...hidden]
    .filter(({ index }) => index !== '?')
    .map((entry) => entry.path)
    .concat(staged ? [] : [...unchanged])
    .map(excluding);

  const prefixes = [`--src-prefix=${posix.join('a', cwd)}/`, `--dst-prefix=${posix.join('b', cwd)}/`];
  const diff: Diff = (settings, args, env) =>
    gitWith(workspace, settings, [...DIFF, ...prefixes, ...args], {
      cwd,
      env,
      signal,
      encoding: 'latin1',
      maxOutputBytes: maxBytes,
    });
  const results = await Promise.all([
    // Without --ours, a conflict comes as a combined diff, with paths from the repository's top.
    diff(repository.settings, [staged ? '--cached' : '--ours', '--', `:(literal)${path}`, ...excluded], {
      GIT_LITERAL_PATHSPECS: '0',
    }),
    ...(untracked.length > 0 ? [diffAsNew(workspace, repository, untracked, diff, signal)] : []),
  ]);
  const wholeLines = (result: ExecResult): string =>
    result.truncated ? result.stdout.slice(0, result.stdout.lastIndexOf('\n') + 1) : outputOf('diff', result);
  return {
    status: entries.map((entry) => ({ ...entry, path: fromRoot(entry.path) })),
    diff: readableDiff(results.map(wholeLines).join('')),
    truncated: untracked.length > UNTRACKED_MAX_FILES || results.some(({ truncated }) => truncated),
  };
}

/** A name that is not UTF-8 can't be an argument, so a wildcard stands for the bytes that it has lost. */
function excluding(path: string): string {
  return `:(exclude)${path.replace(/[\\*?[]/g, '\\$&').replaceAll('\uFFFD', '*')}`;
}

type Diff = (settings: string[], args: string[], env: Record<string, string>) => Promise<ExecResult>;

/** Marks files as to be added, in an index and an object store that are thrown away. */
async function diffAsNew(
  workspace: Workspace,
  repository: Repository,
  paths: string[],
  diff: Diff,
  signal: AbortSignal | undefined,
): Promise<ExecResult> {
  const { cwd } = repository;
  const settings = [...repository.settings, ...NOT_SPARSE];
  const folder = `${workspace.scratch}/diff-${randomUUID()}`;
  const env = { GIT_INDEX_FILE: `${folder}/index`, GIT_OBJECT_DIRECTORY: folder };
  const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'];
  // One file that can't be read would fail the whole diff, as would a name that has lost bytes in decoding.
  const names = await presentFiles(workspace, paths.slice(0, UNTRACKED_MAX_FILES).map(toRaw), {
    cwd,
    signal,
  });
  await workspace.writeFile(`${folder}/keep`, '');
  try {
    const stdin = namesInput(names);
    outputOf('diff new files', await gitWith(workspace, settings, add, { cwd, env, signal, stdin }));
    return await diff(settings, [], env);
  } finally {
    await workspace.remove(folder, { recursive: true });
  }
}

/** The part of a diff for each file. */
function sectionsOf(diff: string): string[] {
  return diff.split(/(?<=\n)(?=diff --git )/);
}

/** A diff read as `latin1`, for people to read. Each file in it may have an encoding of its own. */
function readableDiff(raw: string): string {
  return sectionsOf(raw)
    .map((section) => {
      const bytes = Buffer.from(section, 'latin1');
      return (isUtf8(bytes) ? undefined : decodeText(bytes)?.text) ?? bytes.toString();
    })
    .join('');
}
