import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createGuard } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { fromRaw } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { applyEvents, emptyState, type FileChange, KerfError, undoneFiles } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { loadSettings } from '../settings/load.ts';
import { applyToFolder, controlFileAmong, ISOLATED_GIT_ENV } from '../workspaces/patches.ts';
import { requireWorktree, saveWorktree, type WorktreeRecord } from './record.ts';
import { runGit, snapshot, storeEnv } from './snapshots.ts';

const CHANGES: Record<string, FileChange['change']> = { A: 'added', D: 'deleted' };

interface Comparison {
  tree: string;
  files: FileChange[];
  /** Runs `git diff-tree` from what the main folder has of the worktree, to the worktree as it is. */
  diff(flags: string[], paths?: string[]): Promise<string>;
}

async function compare(runtime: Runtime, record: WorktreeRecord, workspace: Workspace): Promise<Comparison> {
  const tree = await snapshot(record.home, workspace);
  const base = await baseOf(runtime, record, workspace);
  const diff: Comparison['diff'] = (flags, paths = []) =>
    runGit(workspace, ['diff-tree', '-r', '--no-renames', ...flags, base, tree, '--', ...paths], {
      env: storeEnv(record.home, workspace),
    });
  const listed = (await diff(['--name-status', '-z'])).matchAll(/(\w)\0([^\0]+)\0/g);
  const files = [...listed].map(([, letter = '', path = '']) => ({
    path,
    change: CHANGES[letter] ?? 'modified',
  }));
  return { tree, files, diff };
}

/** The worktree's files as the main folder has them: the first snapshot, and each that was brought back and not undone. */
async function baseOf(runtime: Runtime, record: WorktreeRecord, workspace: Workspace): Promise<string> {
  const index = join(record.home, `base-${crypto.randomUUID()}`);
  const env = { ...storeEnv(record.home, workspace), GIT_INDEX_FILE: index };
  const run = (args: string[], stdin?: Buffer): Promise<string> =>
    runGit(workspace, args, { env, stdin, encoding: 'latin1' });
  try {
    for (const { tree, sessionID } of record.bases) {
      if (!sessionID) {
        await run(['read-tree', tree]);
        continue;
      }
      const undone = await sessionsIn(runtime)
        .events(sessionID)
        .then(
          (events) => {
            const state = applyEvents(emptyState(), events);
            return undoneFiles(state, state.turns[0]?.id ?? '');
          },
          () => missingFromMain(record, tree, run),
        );
      const changed = await run(['diff-index', '--cached', '-R', '-z', '--no-renames', tree]);
      const entries = [...changed.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g)]
        .filter(([, , , path = '']) => !undone.has(fromRaw(path)))
        .map(([, mode, id, path]) => `${mode} ${id}\t${path}\0`);
      await run(['update-index', '-z', '--index-info'], Buffer.from(entries.join(''), 'latin1'));
    }
    return (await run(['write-tree'])).trim();
  } finally {
    rmSync(index, { force: true });
  }
}

/** A session that has been deleted no longer says what was undone, so this asks which changes would still apply. */
async function missingFromMain(
  { home, mainDirectory }: WorktreeRecord,
  tree: string,
  run: (args: string[]) => Promise<string>,
): Promise<ReadonlySet<string>> {
  await using main = await openLocalWorkspace(mainDirectory);
  const patchFile = join(home, `check-${crypto.randomUUID()}.patch`);
  const diff = ['diff-index', '--cached', '-R', '--no-renames', '--no-prefix'];
  const write = (...paths: string[]): Promise<string> =>
    run([...diff, '--patch', '--binary', `--output=${patchFile}`, tree, '--', ...paths]);
  const fits = async (...flags: string[]): Promise<boolean> =>
    (await git(main, ['apply', '--check', '-p0', ...flags, patchFile], { env: ISOLATED_GIT_ENV }))
      .exitCode === 0;
  const missing = new Set<string>();
  try {
    await write();
    if (await fits('--reverse')) return missing;
    for (const path of (await run([...diff, '--name-only', '-z', tree]))
      .split('\0')
      .filter(Boolean)
      .map(fromRaw)) {
      await write(path);
      if (await fits()) missing.add(path);
    }
    return missing;
  } finally {
    rmSync(patchFile, { force: true });
  }
}

export async function pendingChanges(
  runtime: Runtime,
  directory: string,
): Promise<{ files: FileChange[]; diff: string }> {
  const record = requireWorktree(runtime, directory);
  await using workspace = await openLocalWorkspace(directory);
  const { files, diff } = await compare(runtime, record, workspace);
  const { mayRead } = createGuard({ root: directory });
  const paths = files.map(({ path }) => path);
  const [shown, guarded] = [true, false].map((isShown) =>
    paths.filter((path) => mayRead(join(directory, path)) === isShown),
  ) as [string[], string[]];
  const notes = guarded.map((path) => `# ${JSON.stringify(path)} is not shown, as it may hold secrets.\n`);
  const text = shown.length > 0 ? await diff(['--patch'], guarded.length > 0 ? shown : []) : '';
  return { files, diff: notes.join('') + text };
}

export async function bringBack(
  runtime: Runtime,
  directory: string,
): Promise<{ files: FileChange[]; sessionID?: string }> {
  const record = requireWorktree(runtime, directory);
  const { mainDirectory, branch, home, bases } = record;
  await using workspace = await openLocalWorkspace(directory);
  const { tree, files, diff } = await compare(runtime, record, workspace);
  if (files.length === 0) return { files };
  const refusal = (reason: string): KerfError =>
    new KerfError('worktree_conflict', `Nothing was brought back: ${reason}`);
  const control = await controlFileAmong(loadSettings(mainDirectory, runtime.settings.env), files);
  if (control)
    throw refusal(
      `${control} sets what Kerf or git runs. Read it, commit in the worktree, and merge ${branch}.`,
    );

  // git writes the file itself, so that text in any encoding keeps its bytes.
  const patchFile = join(home, 'changes.patch');
  await diff(['--patch', '--binary', `--output=${patchFile}`]);
  let sessionID: string | undefined;
  const problem = await applyToFolder(mainDirectory, patchFile, (paths, write) =>
    sessionsIn(runtime).recordEdit(
      { directory: mainDirectory, title: `Bring back ${branch}`, paths },
      (id) => {
        sessionID = id;
        return write();
      },
    ),
  );
  if (problem)
    throw refusal(
      `the main folder has changed in the same places (${problem}). Commit in both, and merge ${branch}.`,
    );
  saveWorktree({ ...record, bases: [...bases, { tree, sessionID }] });
  return { files, sessionID };
}
