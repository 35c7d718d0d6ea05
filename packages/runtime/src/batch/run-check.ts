import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { resolveAllowedPath } from '@kerf/sandbox/files';
import type { Task } from './parse-task.ts';

const TIMEOUT_MS = 600_000;
const OUTPUT_KEPT_BYTES = 4000;

export interface CheckResult {
  exitCode: number;
  timedOut: boolean;
  /** The end of both streams. */
  output: string;
}

/** Puts in the files that the agent never saw, and runs the command. */
export async function runCheck(
  workspace: Workspace,
  task: Task,
  command: string,
  signal: AbortSignal,
): Promise<CheckResult> {
  for (const { path, content, mode } of filesOf(task.checkFiles ?? {})) {
    // Whatever the agent left in its place, a link too, must not decide where it lands.
    const { absolute } = await resolveAllowedPath(workspace, posix.dirname(path), 'edit');
    const target = posix.join(absolute, posix.basename(path));
    await workspace.remove(target, { recursive: true });
    await workspace.writeFile(target, content, { mode });
  }
  const { exitCode, timedOut, stdout } = await workspace.exec(['sh', '-c', `exec 2>&1\n${command}`], {
    timeoutMs: task.checkTimeoutMs ?? TIMEOUT_MS,
    encoding: 'latin1',
    signal,
  });
  return { exitCode, timedOut, output: Buffer.from(stdout.slice(-OUTPUT_KEPT_BYTES), 'latin1').toString() };
}

function* filesOf(
  files: string | Record<string, string>,
): Iterable<{ path: string; content: Buffer | string; mode?: number }> {
  if (typeof files !== 'string') {
    for (const [path, content] of Object.entries(files)) yield { path, content };
    return;
  }
  for (const path of readdirSync(files, { recursive: true, encoding: 'utf8' })) {
    const stat = statSync(join(files, path));
    if (stat.isFile()) yield { path, content: readFileSync(join(files, path)), mode: stat.mode & 0o777 };
  }
}
