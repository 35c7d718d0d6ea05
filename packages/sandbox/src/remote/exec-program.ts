import { gatherOutput } from '../processes/gather-output.ts';
import type { ExecOptions, ExecResult } from '../workspace.ts';
import { prepareProgram, type Runtime } from './program.ts';

export async function execProgram(
  runtime: Runtime,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { stdin, signal, timeoutMs, encoding, maxOutputBytes } = options;
  const { run, kill } = await prepareProgram(runtime, argv, options);
  let timedOut = false;
  let truncated = false;

  function overflow(): void {
    truncated = true;
    void kill();
  }

  function expire(): void {
    timedOut = true;
    void kill();
  }

  const [stdout, stderr] = [gatherOutput(maxOutputBytes, overflow), gatherOutput(maxOutputBytes, overflow)];
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  signal?.addEventListener('abort', kill);
  try {
    const input = stdin?.length ? Buffer.from(stdin) : undefined;
    const exitCode = await run({ input, stdout: stdout.add, stderr: stderr.add });
    signal?.throwIfAborted();
    return {
      exitCode,
      stdout: stdout.text(encoding),
      stderr: stderr.text(),
      timedOut,
      truncated,
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  }
}
