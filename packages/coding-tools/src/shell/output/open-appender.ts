import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Workspace } from '@kerf/sandbox';

export interface Appender {
  input: Writable;
  /** Once `input` has ended or failed: whether all of it is in the file. */
  written: Promise<boolean>;
  /** Keeps this Node process alive until then. */
  hold(): void;
}

/** A stream to the end of a file that exists: by the workspace's fast path, or else through a program. */
export async function openAppender(workspace: Workspace, path: string): Promise<Appender> {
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
