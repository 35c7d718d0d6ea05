import { PassThrough, Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { END_PROCESSES, newMark, SIGKILL_EXIT_CODE } from '../processes/end-processes.ts';
import { shellQuote } from '../processes/shell-quote.ts';
import type { SpawnOptions, WorkspaceProcess } from '../workspace.ts';
import { type SessionProcess, type Site, temporaryPath } from './session.ts';

/** Ends by their mark the descendants that a session's own `kill` would miss. A simulated shell has none. */
export async function endMarked(site: Site, mark: string): Promise<void> {
  if (site.liveInput) await site.sh(`${END_PROCESSES}end_processes "$1"`, mark);
}

/** Where a session takes no input, the program starts once its input has ended, and reads it from a file. */
export async function sessionSpawn(
  site: Site,
  workspaceMark: string,
  argv: readonly string[],
  { cwd = '.', env, signal }: SpawnOptions = {},
): Promise<WorkspaceProcess> {
  signal?.throwIfAborted();
  const workingDirectory = site.absolute(cwd);
  if ((await site.sh('[ -d "$1" ]', workingDirectory)).exitCode !== 0) {
    throw new SandboxError(`Can't run a command in ${cwd}: there is no such folder. Check the path.`);
  }
  signal?.throwIfAborted();
  const mark = `${workspaceMark}${newMark()}`;
  const options = { workingDirectory, env: { ...env, [mark]: '1' } };
  const program = argv.map(shellQuote).join(' ');
  const command = `exec ${program}`;
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  let inputFile: string | undefined;
  let killed = false;

  async function start(): Promise<SessionProcess> {
    if (site.liveInput) return site.session.spawn({ ...options, command, stdin: true });
    const content = await buffer(stdin);
    if (content.length === 0) return site.session.spawn({ ...options, command });
    inputFile = temporaryPath(site);
    await site.session.writeBinaryFile({ path: inputFile, content });
    return site.session.spawn({ ...options, command: `cat ${shellQuote(inputFile)} | ${program}` });
  }

  const started = start();
  async function run(): Promise<number> {
    const child = await started;
    if (child.stdin) stdin.pipe(Writable.fromWeb(child.stdin).on('error', () => stdin.resume()));
    for (const [from, to] of [
      [child.stdout, stdout],
      [child.stderr, stderr],
    ] as const) {
      Readable.from(from)
        .on('error', () => to.end())
        .pipe(to);
    }
    return (await child.wait()).exitCode;
  }

  async function kill(): Promise<void> {
    killed = true;
    stdin.destroy();
    const child = await started.catch(() => undefined);
    await endMarked(site, mark);
    await child?.kill();
    await exited;
  }

  const abort = (): unknown => kill().catch(() => {});
  const exited = run()
    .then(
      (exitCode) => (killed ? SIGKILL_EXIT_CODE : exitCode),
      (cause: unknown) => {
        for (const stream of [stdout, stderr]) stream.destroy();
        if (killed) return SIGKILL_EXIT_CODE;
        throw new SandboxError(`The sandbox could not run ${argv[0]}: ${messageOf(cause)}`, { cause });
      },
    )
    .finally(() => {
      signal?.removeEventListener('abort', abort);
      return inputFile && site.sh('rm -f "$1"', inputFile);
    });
  exited.catch(() => {});
  signal?.addEventListener('abort', abort);
  return { stdin, stdout, stderr, exited, kill };
}
