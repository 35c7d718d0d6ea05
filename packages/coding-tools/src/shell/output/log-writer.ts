import { PassThrough } from 'node:stream';
import type { Workspace, WorkspaceProcess } from '@kerf/sandbox';
import type { Sink } from '../resident/shell.ts';

/** A log up to this size is written in one piece. A longer one is worth a process. */
const BUFFER_BYTES = 1024 * 1024;

export interface LogWriter {
  write: Sink;
  /** Makes the file now, and from then on adds to it as output comes. Rejects when it can't be made. */
  stream(): Promise<void>;
  /** Whether all of the output is in the file. */
  close(): Promise<boolean>;
}

/** Writes a file in the workspace, in bounded memory. A log that fails holds up no command. */
export function logWriter(workspace: Workspace, path: string): LogWriter {
  const queue = new PassThrough({ readableHighWaterMark: BUFFER_BYTES, writableHighWaterMark: BUFFER_BYTES });
  const pieces: Buffer[] = [];
  let buffered = 0;
  let started: Promise<WorkspaceProcess> | undefined;
  let drained: PromiseWithResolvers<void> | undefined;
  const release = (): void => {
    drained?.resolve();
    drained = undefined;
  };
  queue.on('drain', release).on('finish', release);

  const create = (): Promise<void> =>
    workspace.writeFile(path, Buffer.concat(pieces.splice(0)), { mode: 0o600 });
  const discard = (): void => void queue.unpipe().resume();

  async function start(): Promise<WorkspaceProcess> {
    await create();
    const child = await workspace.spawn(['sh', '-c', 'exec cat >> "$1"', 'sh', path], { cwd: '/' });
    child.keepAlive?.(false);
    child.stdout.resume();
    child.stderr.resume();
    queue.pipe(child.stdin.on('error', discard));
    child.exited.then(discard, discard);
    return child;
  }

  async function stream(): Promise<void> {
    started ??= start();
    started.catch(discard);
    await started;
  }

  async function finish(): Promise<boolean> {
    if (!started) return create().then(() => true);
    queue.end();
    const child = await started;
    child.keepAlive?.(true);
    return (await child.exited) === 0;
  }

  return {
    write(chunk) {
      if (!started) {
        pieces.push(chunk);
        buffered += chunk.length;
        if (buffered > BUFFER_BYTES) stream().catch(discard);
      } else if (!queue.write(chunk)) {
        drained ??= Promise.withResolvers();
      }
      return drained?.promise;
    },
    stream,
    close: () => finish().catch(() => false),
  };
}
