import type { Workspace } from '../workspace.ts';

const lastInLine = new Map<string, Promise<void>>();

/** Runs `work` once all earlier work on any of these files has ended. The paths hold no link. */
export async function withFileLocks<Result>(
  workspace: Workspace,
  paths: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  // Two workspaces on this host may share a folder.
  const place = workspace.hostRoot === undefined ? workspace.id : '';
  const keys = paths.map((path) => `${place}\0${path}`);
  const earlier = keys.map((key) => lastInLine.get(key));
  const { promise: turn, resolve: leave } = Promise.withResolvers<void>();
  // Joining every line in one step leaves no way to deadlock.
  for (const key of keys) lastInLine.set(key, turn);
  try {
    await Promise.all(earlier);
    return await work();
  } finally {
    leave();
    for (const key of keys) if (lastInLine.get(key) === turn) lastInLine.delete(key);
  }
}
