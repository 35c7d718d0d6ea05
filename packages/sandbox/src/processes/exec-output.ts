import type { Readable } from 'node:stream';
import type { ExecOptions, ExecResult, Workspace } from '../workspace.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** Where a running program's output goes. */
export interface ExecSink {
  stdout(chunk: Buffer): void;
  stderr(chunk: Buffer): void;
  /** Stops the time limit, for a program that has exited while its output is still being read. */
  exited(): void;
}

/**
 * The part of `Workspace.exec` that every provider shares. It collects the output of `run`, which gives the exit
 * code, and calls `kill` once on a timeout, an abort or too much output.
 */
export async function collectExec(
  { signal, timeoutMs, encoding, maxOutputBytes = MAX_OUTPUT_BYTES }: ExecOptions,
  kill: () => Promise<void>,
  run: (sink: ExecSink) => Promise<number>,
): Promise<ExecResult> {
  const limits = { timedOut: false, truncated: false };
  let killing: Promise<void> | undefined;
  function end(): void {
    killing ??= kill();
  }
  function exceed(limit: keyof typeof limits): void {
    limits[limit] = true;
    end();
  }
  function collectInto(chunks: Buffer[]): (chunk: Buffer) => void {
    let room = maxOutputBytes;
    return (chunk) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) exceed('truncated');
    };
  }

  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  const timer = timeoutMs === undefined ? undefined : setTimeout(exceed, timeoutMs, 'timedOut');
  const exited = (): void => clearTimeout(timer);
  signal?.addEventListener('abort', end);
  const exitCode = await run({ stdout: collectInto(stdout), stderr: collectInto(stderr), exited }).finally(
    () => {
      exited();
      signal?.removeEventListener('abort', end);
    },
  );
  await killing;
  signal?.throwIfAborted();
  return {
    exitCode,
    stdout: Buffer.concat(stdout).toString(encoding),
    stderr: Buffer.concat(stderr).toString(),
    ...limits,
  };
}

/** Implements `Workspace.exec` with `Workspace.spawn`. */
export async function execBySpawn(
  workspace: Pick<Workspace, 'spawn'>,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const child = await workspace.spawn(argv, options);
  const drain = (stream: Readable, take: (chunk: Buffer) => void): Promise<void> =>
    new Promise((resolve) => stream.on('data', take).on('close', resolve));
  const kill = (): Promise<void> => child.kill().catch(() => {});
  return collectExec(options, kill, async ({ stdout, stderr }) => {
    child.stdin.end(options.stdin);
    const [exitCode] = await Promise.all([
      child.exited,
      drain(child.stdout, stdout),
      drain(child.stderr, stderr),
    ]);
    return exitCode;
  });
}
