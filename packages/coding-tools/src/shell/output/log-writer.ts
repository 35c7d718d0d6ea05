import { PassThrough, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Workspace } from '@kerf/sandbox';
import { asBuffer, streamRedactor } from '@kerf/sandbox/secrets';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import type { Sink } from '../resident/shell.ts';

/** A log up to this size is written in one piece. A longer one is streamed. */
const BUFFER_BYTES = 1024 * 1024;

export interface LogWriter {
  write: Sink;
  /** Makes the file now, and from then on adds to it as output comes. Rejects when it can't be made. */
  stream(): Promise<void>;
  /** Whether all of the output is in the file. */
  close(): Promise<boolean>;
}

/** Passes a stream on with the session's and the project's secrets replaced. `flush` passes on an end that was held back. */
export function redactingSink({ context }: WorkspaceCall, sink: Sink): { write: Sink; flush(): void } {
  const outer = filteringSink(context.redactStream?.(), sink);
  const inner = filteringSink(context.secretValues && streamRedactor(context.secretValues), outer.write);
  return {
    write: inner.write,
    flush() {
      inner.flush();
      outer.flush();
    },
  };
}

function filteringSink(
  redact: ((chunk?: Uint8Array) => Uint8Array) | undefined,
  sink: Sink,
): { write: Sink; flush(): void } {
  if (!redact) return { write: sink, flush() {} };
  const pass = (bytes: Uint8Array): ReturnType<Sink> =>
    bytes.length > 0 ? sink(asBuffer(bytes)) : undefined;
  return { write: (chunk) => pass(redact(chunk)), flush: () => void pass(redact()) };
}

/** Writes a file in the workspace, in bounded memory. A log that fails holds up no command. */
export function logWriter(workspace: Workspace, path: string): LogWriter {
  const queue = new PassThrough({ readableHighWaterMark: BUFFER_BYTES, writableHighWaterMark: BUFFER_BYTES });
  const pieces: Buffer[] = [];
  let buffered = 0;
  let started: Promise<Appender> | undefined;
  let drained: PromiseWithResolvers<void> | undefined;
  const release = (): void => {
    drained?.resolve();
    drained = undefined;
  };
  queue.on('drain', release).on('finish', release);

  const create = (): Promise<void> =>
    workspace.writeFile(path, Buffer.concat(pieces.splice(0)), { mode: 0o600 });
  const discard = (): void => void queue.unpipe().resume();

  async function start(): Promise<Appender> {
    await create();
    const appender = await openAppender(workspace, path);
    queue.pipe(appender.input.on('error', discard));
    appender.written.then(discard);
    return appender;
  }

  async function stream(): Promise<void> {
    started ??= start();
    started.catch(discard);
    await started;
  }

  async function finish(): Promise<boolean> {
    if (!started) return create().then(() => true);
    queue.end();
    const appender = await started;
    appender.hold();
    return appender.written;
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

export interface Appender {
  input: Writable;
  /** Once `input` has ended or failed: whether all of it is in the file. */
  written: Promise<boolean>;
  /** Keeps this Node process alive until then. */
  hold(): void;
}

/** A stream to the end of a file that exists: by the workspace's fast path, or else through a program. */
async function openAppender(workspace: Workspace, path: string): Promise<Appender> {
  const append = workspace.appendFile?.bind(workspace);
  if (append) {
    const input = new Writable({
      write: (chunk, _encoding, done) => append(path, chunk).then(() => done(), done),
    });
    const written = finished(input).then(
      () => true,
      () => false,
    );
    return { input, written, hold() {} };
  }
  const child = await workspace.spawn(['sh', '-c', 'exec cat >> "$1"', 'sh', path], { cwd: '/' });
  child.keepAlive?.(false);
  child.stdout.resume();
  child.stderr.resume();
  const written = child.exited.then(
    (exitCode) => exitCode === 0,
    () => false,
  );
  return { input: child.stdin, written, hold: () => child.keepAlive?.(true) };
}
