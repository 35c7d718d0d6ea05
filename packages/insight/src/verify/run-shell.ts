import { finished } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { ExecResult, SpawnOptions, Workspace } from '@kerf/sandbox';

/** Of the start of the output, and as much again of its end. */
const KEPT_BYTES = 1024 * 1024;
/** How long output is read after the end, when something that was left running holds it open. */
const LINGER_MS = 2000;

/**
 * Runs a command line with stdout and stderr merged. Unlike `exec`, it lets a command with a lot of output finish.
 * `skip` ends it as the timeout does, keeping its output.
 */
export async function runShell(
  workspace: Workspace,
  command: string,
  { timeoutMs, skip, signal, ...options }: SpawnOptions & { timeoutMs: number; skip?: AbortSignal },
): Promise<Pick<ExecResult, 'exitCode' | 'stdout' | 'timedOut'>> {
  const child = await workspace.spawn(['sh', '-c', `exec 2>&1\n${command}`], { ...options, signal });
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let [headBytes, tailBytes, timedOut] = [0, 0, false];
  child.stdin.end();
  child.stderr.resume();
  child.stdout.on('data', (chunk: Buffer) => {
    if (headBytes < KEPT_BYTES) {
      head.push(chunk);
      headBytes += chunk.length;
      return;
    }
    tail.push(chunk);
    tailBytes += chunk.length;
    while (tailBytes > KEPT_BYTES && tail.length > 1) tailBytes -= (tail.shift() as Buffer).length;
  });
  const read = finished(child.stdout).catch(() => {});
  const cutShort = (): void => {
    timedOut = true;
    child.kill().catch(() => {});
  };
  const timer = setTimeout(cutShort, skip?.aborted ? 0 : timeoutMs);
  skip?.addEventListener('abort', cutShort);
  try {
    const exitCode = await child.exited;
    signal?.throwIfAborted();
    await Promise.race([read, delay(LINGER_MS, undefined, { ref: false })]);
    return { exitCode, stdout: Buffer.concat([...head, ...tail]).toString(), timedOut };
  } finally {
    clearTimeout(timer);
    skip?.removeEventListener('abort', cutShort);
    await child.kill();
  }
}
