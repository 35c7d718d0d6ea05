import type { ExecOptions, ExecResult } from '../workspace.ts';
import { prepareProgram, type Runtime } from './program.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export async function execProgram(
  runtime: Runtime,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { stdin, signal, timeoutMs, encoding, maxOutputBytes = MAX_OUTPUT_BYTES } = options;
  const { run, kill } = await prepareProgram(runtime, argv, options);
  let timedOut = false;
  let truncated = false;

  function gatherInto(chunks: Buffer[]): (chunk: Buffer) => void {
    let room = maxOutputBytes;
    return (chunk) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room >= 0) return;
      truncated = true;
      void kill();
    };
  }

  function expire(): void {
    timedOut = true;
    void kill();
  }

  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  signal?.addEventListener('abort', kill);
  try {
    const input = stdin?.length ? Buffer.from(stdin) : undefined;
    const exitCode = await run({ input, stdout: gatherInto(stdout), stderr: gatherInto(stderr) });
    signal?.throwIfAborted();
    return {
      exitCode,
      stdout: Buffer.concat(stdout).toString(encoding),
      stderr: Buffer.concat(stderr).toString(),
      timedOut,
      truncated,
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  }
}
