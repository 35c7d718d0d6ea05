import { type CallContext, SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { Workspace } from '../workspace.ts';
import type { ResolvedPath } from './paths.ts';
import { FILE_MAX_BYTES, readWholeFile } from './read-file.ts';

/** The options of a call that writes files. */
export interface ChangeOptions {
  /** Works out the result, and writes nothing. */
  dryRun?: boolean;
  /** Grants paths outside the root. */
  context?: CallContext;
  /** An abort has no effect once the first file is written. */
  signal?: AbortSignal;
}

/** The new bytes of a file, with whatever else the caller wants back. */
export interface Planned {
  /** `undefined` removes the file. */
  bytes: Uint8Array | undefined;
  /** The permission bits. By default a file keeps its own. */
  mode?: number;
}

export interface FilePlan<Outcome extends Planned> {
  file: ResolvedPath;
  /** `current` is `undefined` where there is no file. `all` has the bytes of each plan's file, in order. */
  plan(current: Buffer | undefined, all: readonly (Buffer | undefined)[]): Outcome | Promise<Outcome>;
}

interface Write {
  file: ResolvedPath;
  before: Buffer | undefined;
  after: Planned;
}

/** Changes all of these distinct files or none, each from what is on disk once it is locked. */
export function changeFiles<Outcome extends Planned>(
  workspace: Workspace,
  plans: readonly FilePlan<Outcome>[],
  { dryRun, signal }: ChangeOptions = {},
): Promise<Outcome[]> {
  const paths = plans.map(({ file }) => file.absolute);
  return withFileLocks(workspace, paths, async () => {
    const all: (Buffer | undefined)[] = [];
    for (const { file } of plans) {
      // The lock's last holder may have made the file.
      const stat = file.stat ?? (await workspace.stat(file.absolute));
      all.push(stat && (await readWholeFile(workspace, { ...file, stat })));
    }
    const writes: Write[] = [];
    const outcomes: Outcome[] = [];
    for (const [index, { file, plan }] of plans.entries()) {
      const before = all[index];
      const after = await plan(before, all);
      checkSize(file.path, after.bytes?.length ?? 0);
      outcomes.push(after);
      if (after.bytes ? !before?.equals(after.bytes) : before) writes.push({ file, before, after });
    }
    // Removals come last, so that a kill in the middle of a move leaves a copy.
    writes.sort((a, b) => Number(!a.after.bytes) - Number(!b.after.bytes));
    signal?.throwIfAborted();
    if (!dryRun) await writeAll(workspace, writes);
    return outcomes;
  });
}

export function checkSize(path: string, size: number): void {
  if (size <= FILE_MAX_BYTES) return;
  throw new SandboxError(`${path} would be too large: the limit is 16 MiB. Write it with a shell command.`);
}

async function writeAll(workspace: Workspace, writes: readonly Write[]): Promise<void> {
  for (const [index, { file, after }] of writes.entries()) {
    try {
      await put(workspace, file, after);
    } catch (error) {
      const stuck = await rollBack(workspace, writes.slice(0, index));
      if (stuck.length === 0) throw error;
      const message = `${messageOf(error)} These files were changed and could not be put back: ${stuck.join(', ')}.`;
      throw new SandboxError(message, { cause: error });
    }
  }
}

function put(workspace: Workspace, file: ResolvedPath, { bytes, mode }: Planned): Promise<void> {
  if (!bytes) return workspace.remove(file.absolute);
  return workspace.buffers?.write(file, bytes, mode) ?? workspace.writeFile(file.absolute, bytes, { mode });
}

/** Gives the paths that it could not restore. */
async function rollBack(workspace: Workspace, writes: readonly Write[]): Promise<string[]> {
  const stuck: string[] = [];
  for (const { file, before } of writes) {
    await put(workspace, file, { bytes: before, mode: file.stat?.mode }).catch(() => stuck.push(file.path));
  }
  return stuck;
}

// The queues are global, so that tools built on two installed copies of this package still take turns.
const shared = globalThis as { [key: symbol]: Map<string, Promise<void>> | undefined };
const FILE_LOCKS = Symbol.for('kerf.file-locks');
shared[FILE_LOCKS] ??= new Map();
const lastInQueue = shared[FILE_LOCKS];

/** Runs `work` once all earlier work on any of these files has ended. The paths hold no link. */
export async function withFileLocks<Result>(
  workspace: Workspace,
  paths: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  // Two workspaces on this host may share a folder.
  const place = workspace.hostRoot === undefined ? workspace.id : '';
  const keys = paths.map((path) => `${place}\0${path}`);
  const earlier = keys.map((key) => lastInQueue.get(key));
  const { promise: turn, resolve: leave } = Promise.withResolvers<void>();
  // Joining every queue in one step leaves no way to deadlock.
  for (const key of keys) lastInQueue.set(key, turn);
  try {
    await Promise.all(earlier);
    return await work();
  } finally {
    leave();
    for (const key of keys) if (lastInQueue.get(key) === turn) lastInQueue.delete(key);
  }
}
