import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Workspace } from '../workspace.ts';
import { gitWith, lsFiles, type Repository, type StatusEntry, splitNames } from './git.ts';

const POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w{64})\nsize (\d+)\n$/;
const POINTER_MAX_BYTES = 1024;
const MAX_FILES = 1000;
const CHUNK_BYTES = 8 * 1024 * 1024;

/**
 * The paths that git takes for modified only because the filter of Git LFS is off. The index has a pointer with the
 * file's hash, so they are known without running the filter.
 */
export async function unchangedInLfs(
  workspace: Workspace,
  { settings, cwd }: Repository,
  entries: readonly StatusEntry[],
  signal: AbortSignal | undefined,
): Promise<Set<string>> {
  const unchanged = new Set<string>();
  const modified = new Set(entries.flatMap(({ path, worktree }) => (worktree === 'M' ? path : [])));
  if (modified.size === 0 || !settings.includes('filter.lfs.clean=')) return unchanged;
  const env = { GIT_LITERAL_PATHSPECS: '0' };
  const { stdout } = await lsFiles(workspace, ['--stage', '--', ':(attr:filter=lfs)'], { cwd, env, signal });
  const staged = splitNames(stdout)
    .map((entry) => /^(\d+) (\w+) 0\t(.*)$/s.exec(entry) ?? [])
    .filter(([, , , path = '']) => modified.has(path));

  for (const [, mode, id = '', path = ''] of staged.slice(0, MAX_FILES)) {
    const options = { cwd, signal, maxOutputBytes: POINTER_MAX_BYTES };
    const pointer = await gitWith(workspace, settings, ['cat-file', 'blob', id], options);
    const [, hash, size] = POINTER.exec(pointer.stdout) ?? [];
    const file = posix.join(cwd, path);
    const stat = await workspace.stat(file, { followLinks: false });
    if (stat?.type !== 'file' || stat.size !== Number(size)) continue;
    if ((mode === '100755') !== Boolean(stat.mode & 0o100)) continue;
    const digest = createHash('sha256');
    for (let offset = 0; offset < stat.size; offset += CHUNK_BYTES) {
      signal?.throwIfAborted();
      digest.update(await workspace.readBytes(file, { offset, length: CHUNK_BYTES }));
    }
    if (digest.digest('hex') === hash) unchanged.add(path);
  }
  return unchanged;
}
