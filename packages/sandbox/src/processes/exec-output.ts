import type { Readable } from 'node:stream';
import type { ExecOptions, ExecResult, Workspace } from '../workspace.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface GatheredOutput {
  add(chunk: Buffer): void;
  text(encoding?: BufferEncoding): string;
}

/** One stream of an `exec`, up to its limit. `onOverflow` is called for each chunk that goes past that. */
export function gatherOutput(maxBytes: number | undefined, onOverflow: () => void): GatheredOutput {
  const chunks: Buffer[] = [];
  let room = maxBytes ?? MAX_OUTPUT_BYTES;
  return {
    add(chunk) {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) onOverflow();
    },
    text: (encoding) => Buffer.concat(chunks).toString(encoding),
  };
}

/** Implements `Workspace.exec` with `Workspace.spawn`. */
export async function execBySpawn(
  workspace: Pick<Workspace, 'spawn'>,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { stdin, signal, timeoutMs, encoding, maxOutputBytes } = options;
  const child = await workspace.spawn(argv, options);
  const ended = { timedOut: false, truncated: false };
  let killing: Promise<void> | undefined;
  const end = (why: keyof typeof ended): void => {
    ended[why] = true;
    killing ??= child.kill().catch(() => {});
  };

  function gather(stream: Readable): Promise<GatheredOutput> {
    const output = gatherOutput(maxOutputBytes, () => end('truncated'));
    return new Promise((resolve) => stream.on('data', output.add).on('close', () => resolve(output)));
  }

  const timer = timeoutMs === undefined ? undefined : setTimeout(end, timeoutMs, 'timedOut');
  child.stdin.end(stdin);
  const all = Promise.all([child.exited, gather(child.stdout), gather(child.stderr)]);
  const [exitCode, stdout, stderr] = await all.finally(() => clearTimeout(timer));
  await (signal?.aborted ? child.kill() : killing);
  signal?.throwIfAborted();
  return { exitCode, stdout: stdout.text(encoding), stderr: stderr.text(), ...ended };
}
