import type { ExecOptions, ExecResult } from '@kerf/sandbox';
import { collectExec } from '@kerf/sandbox/processes';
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
  const { stdin } = options;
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
  return collectExec(options, launch.adopt(child), async ({ stdout, stderr, exited }) => {
    const stopReading = (): void => {
      for (const output of [child.stdout, child.stderr]) output?.destroy();
    };
    let linger: NodeJS.Timeout | undefined;
    child.stdout?.on('data', stdout);
    child.stderr?.on('data', stderr);
    child.on('exit', () => {
      exited();
      linger = setTimeout(() => setImmediate(stopReading), LINGER_MS);
    });
    const { cause } = await subprocess;
    clearTimeout(linger);
    if (child.pid !== undefined) return exitCodeOf(child.exitCode, child.signalCode);
    const failure = failedStart(launch.file, cause);
    stderr(Buffer.from(failure.stderr));
    return failure.exitCode;
  });
}
