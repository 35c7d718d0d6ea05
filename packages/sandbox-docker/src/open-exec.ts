import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { ExecListener, ExecStream } from '@kerf/sandbox/provider';
import type { Container } from 'dockerode';

const KEEP_ALIVE_MS = 15_000;

export async function openExec(
  container: Container,
  argv: readonly string[],
  listener: ExecListener,
  abortSignal: AbortSignal,
): Promise<ExecStream> {
  const attached = { AttachStdin: true, AttachStdout: true, AttachStderr: true };
  const exec = await container.exec({ Cmd: [...argv], ...attached, abortSignal });
  // Over ssh, it is a plain stream.
  const socket = (await exec.start({ hijack: true, stdin: true, abortSignal })) as Duplex & Partial<Socket>;
  socket.setNoDelay?.(true);
  socket.setKeepAlive?.(true, KEEP_ALIVE_MS);
  const sink = (name: 'stdout' | 'stderr') => ({ write: (chunk: Buffer) => listener.output(name, chunk) });
  container.modem.demuxStream(socket, sink('stdout'), sink('stderr'));
  for (const event of ['end', 'close', 'error']) socket.on(event, listener.closed);
  return {
    input: socket,
    pause: () => socket.pause(),
    resume: () => socket.resume(),
    keepAlive: (keep) => (keep ? socket.ref?.() : socket.unref?.()),
    close: () => socket.destroy(),
  };
}
