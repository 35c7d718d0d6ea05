import type { ExecOptions, ExecResult } from '@kerf/sandbox';
import { exitCodeOf, failedStart } from './exit-code.ts';
import type { Launcher } from './launcher.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** How long after a program's end its output is read, when something that it left behind holds it open. */
const LINGER_MS = 250;

export async function execProgram(
  launcher: Launcher,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { execa } = await import('execa');
  const { stdin, signal, timeoutMs, maxOutputBytes = MAX_OUTPUT_BYTES } = options;
  const launch = launcher.prepare(argv, options);
  if (argv.some((word) => word.includes('\0')))
    failedStart(launch.file, new Error('an argument holds a NUL.'));
  const subprocess = execa(launch.file, launch.args, {
    ...launch.options,
    ...(stdin?.length ? { input: stdin } : { stdin: 'ignore' }),
    extendEnv: false,
    // execa would copy a failed program's whole output into a message, escaping it line by line.
    buffer: false,
    reject: false,
  });
  const child = subprocess.nodeChildProcess;
  const kill = launch.adopt(child);
  const outputs = [child.stdout, child.stderr];
  let ending: Promise<void> | undefined;
  let timedOut = false;
  let truncated = false;
  const end = (): void => {
    ending ??= kill();
  };
  const expire = (): void => {
    timedOut = true;
    end();
  };
  const stopReading = (): void => {
    for (const output of outputs) output?.destroy();
  };

  let timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  signal?.addEventListener('abort', end);
  const [stdout = [], stderr = []] = outputs.map((output) => {
    const chunks: Buffer[] = [];
    let room = maxOutputBytes;
    output?.on('data', (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room >= 0) return;
      truncated = true;
      end();
    });
    return chunks;
  });
  child.on('exit', () => {
    clearTimeout(timer);
    timer = setTimeout(() => setImmediate(stopReading), LINGER_MS);
  });
  const result = await subprocess;
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);
  await ending;
  signal?.throwIfAborted();

  if (child.pid === undefined) {
    return { ...failedStart(launch.file, result.cause), stdout: '', timedOut: false, truncated: false };
  }
  return {
    exitCode: exitCodeOf(child.exitCode, child.signalCode),
    stdout: Buffer.concat(stdout).toString(options.encoding),
    stderr: Buffer.concat(stderr).toString(),
    timedOut,
    truncated,
  };
}
