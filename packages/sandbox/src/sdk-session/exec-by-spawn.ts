import type { Readable } from 'node:stream';
import type { ExecOptions, ExecResult, Workspace } from '../workspace.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** `Workspace.exec`, made of `Workspace.spawn`. */
export async function execBySpawn(
  spawn: Workspace['spawn'],
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { stdin, signal, timeoutMs, encoding, maxOutputBytes = MAX_OUTPUT_BYTES } = options;
  const child = await spawn(argv, options);
  const ended = { timedOut: false, truncated: false };
  let killing: Promise<void> | undefined;
  const end = (why: keyof typeof ended): void => {
    ended[why] = true;
    killing ??= child.kill().catch(() => {});
  };

  function gather(stream: Readable): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let room = maxOutputBytes;
    stream.on('data', (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) end('truncated');
    });
    return new Promise((resolve) => stream.on('close', () => resolve(Buffer.concat(chunks))));
  }

  const timer = timeoutMs === undefined ? undefined : setTimeout(end, timeoutMs, 'timedOut');
  child.stdin.end(stdin);
  const all = Promise.all([child.exited, gather(child.stdout), gather(child.stderr)]);
  const [exitCode, stdout, stderr] = await all.finally(() => clearTimeout(timer));
  await (signal?.aborted ? child.kill() : killing);
  signal?.throwIfAborted();
  return { exitCode, stdout: stdout.toString(encoding), stderr: stderr.toString(), ...ended };
}
