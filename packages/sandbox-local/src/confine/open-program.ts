import { constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Workspace } from '@kerf/sandbox';
import { newMark, oneLineWord } from '@kerf/sandbox/processes';
import type { ExecListener, ExecStream } from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';
import { type Bubblewrap, findProgram } from './bubblewrap.ts';

const { O_NONBLOCK, O_RDONLY, O_RDWR } = constants;

/** Starts a program in a running sandbox, on named pipes in `folder`, which the sandbox can't change. */
export async function openProgram(
  { host, sandbox, folder }: { host: Workspace; sandbox: Bubblewrap; folder: string },
  argv: readonly string[],
  listener: ExecListener,
): Promise<ExecStream> {
  const name = `${folder}/${newMark().slice(-12)}`;
  const paths = [`${name}-in`, `${name}-out`, `${name}-err`] as const;
  const sockets: Socket[] = [];
  const close = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  const attach = (path: string, readable: boolean): Socket => {
    // With these flags, opening does not wait for the other end.
    const fd = openSync(path, (readable ? O_RDONLY : O_RDWR) | O_NONBLOCK);
    const socket = new Socket({ fd, readable, writable: !readable }).on('error', close);
    sockets.push(socket);
    return socket;
  };

  try {
    const mkfifo = findProgram('mkfifo', host.root, 'Install coreutils.');
    const made = await host.exec([mkfifo, '-m', '600', ...paths], { cwd: '/' });
    if (made.exitCode !== 0) throw new SandboxError(`Can't confine commands: ${made.stderr.trim()}`);
    const [input, stdout, stderr] = [attach(paths[0], false), attach(paths[1], true), attach(paths[2], true)];
    const outputs = [stdout, stderr];
    // The second setsid forks. `&` would leave every command deaf to SIGINT.
    await sandbox.run(
      `setsid setsid ${argv.map(oneLineWord).join(' ')} <${oneLineWord(paths[0])} >${oneLineWord(paths[1])} 2>${oneLineWord(paths[2])}`,
    );
    stdout.on('data', (chunk: Buffer) => listener.output('stdout', chunk));
    stderr.on('data', (chunk: Buffer) => listener.output('stderr', chunk));
    Promise.all(outputs.map((output) => output.closed || new Promise((done) => output.on('close', done))))
      .then(close)
      .then(listener.closed);
    return {
      input,
      pause: () => outputs.map((output) => output.pause()),
      resume: () => outputs.map((output) => output.resume()),
      keepAlive: (keep) => sockets.map((socket) => (keep ? socket.ref() : socket.unref())),
      close,
    };
  } catch (error) {
    close();
    throw error;
  } finally {
    for (const path of paths) rmSync(path, { force: true });
  }
}
