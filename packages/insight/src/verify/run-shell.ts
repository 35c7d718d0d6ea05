import { finished } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { ExecResult, SpawnOptions, Workspace } from '@kerf/sandbox';

/** Of the start of the output, and as much again of its end. */
const KEPT_BYTES = 1024 * 1024;
/** How long output is read after the end, when something that was left running holds it open. */
const LINGER_MS = 2000;
const SILENCE_MS = 5000;

interface ShellOptions extends SpawnOptions {
  timeoutMs: number;
  /** Ends it as the timeout does, keeping its output. */
  skip?: AbortSignal;
  /** Asked whenever it has been silent for a while. A yes ends it, as `stalled`. */
  shouldStop?: (output: string) => Promise<boolean>;
}

/** Runs a command line with stdout and stderr merged. Unlike `exec`, it lets a command with a lot of output finish. */
export async function runShell(
  workspace: Workspace,
  command: string,
  { timeoutMs, skip, shouldStop, signal, ...options }: ShellOptions,
): Promise<Pick<ExecResult, 'exitCode' | 'stdout' | 'timedOut'> & { stalled: boolean }> {
  const child = await workspace.spawn(['sh', '-c', `exec 2>&1\n${command}`], { ...options, signal });
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let [headBytes, tailBytes, timedOut, stalled, hasExited] = [0, 0, false, false, false];
  const output = (): string => Buffer.concat([...head, ...tail]).toString();
  const silence = setTimeout(async () => {
    if (!(await shouldStop?.(output()).catch(() => false)) || hasExited) return;
    stalled = true;
    child.kill().catch(() => {});
  }, SILENCE_MS);
  child.stdin.end();
  child.stderr.resume();
  child.stdout.on('data', (chunk: Buffer) => {
    silence.refresh();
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
    hasExited = true;
    signal?.throwIfAborted();
    await Promise.race([read, delay(LINGER_MS, undefined, { ref: false })]);
    return { exitCode, stdout: output(), timedOut, stalled };
  } finally {
    clearTimeout(timer);
    clearTimeout(silence);
    skip?.removeEventListener('abort', cutShort);
    await child.kill();
  }
}
