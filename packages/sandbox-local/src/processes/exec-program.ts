import type { ExecOptions, ExecResult } from '@kerf/sandbox';
import { gatherOutput } from '@kerf/sandbox/processes';
import { exitCodeOf, failedStart } from './exit-code.ts';
import type { Launcher } from './launcher.ts';

/** How long after a program's end its output is read, when something that it left behind holds it open. */
const LINGER_MS = 250;

export async function execProgram(
  launcher: Launcher,
  argv: readonly string[],
  options: ExecOptions = {},
): Promise<ExecResult> {
  const { execa } = await import('execa');
  const { stdin, signal, timeoutMs, maxOutputBytes } = options;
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
  const overflow = (): void => {
    truncated = true;
    end();
  };
  const stopReading = (): void => {
    for (const output of [child.stdout, child.stderr]) output?.destroy();
  };

  let timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  signal?.addEventListener('abort', end);
  const [stdout, stderr] = [gatherOutput(maxOutputBytes, overflow), gatherOutput(maxOutputBytes, overflow)];
  child.stdout?.on('data', stdout.add);
  child.stderr?.on('data', stderr.add);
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
    stdout: stdout.text(options.encoding),
    stderr: stderr.text(),
    timedOut,
    truncated,
  };
}
