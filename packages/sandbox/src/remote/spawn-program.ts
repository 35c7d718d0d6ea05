import { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { SpawnOptions, WorkspaceProcess } from '../workspace.ts';
import { type Container, prepareProgram } from './program.ts';

const BUFFER_BYTES = 1024 * 1024;

export async function spawnProgram(
  container: Container,
  argv: readonly string[],
  options: SpawnOptions = {},
): Promise<WorkspaceProcess> {
  const program = await prepareProgram(container, argv, options);
  const { channel } = program;
  // Once the program has ended, the channel may be another's.
  let running = true;
  let killed = false;
  let live = false;
  let inputUsed = false;
  const early: Buffer[] = [];

  const stdin = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (!live && running) early.push(chunk);
      if (!live || !running) return done();
      inputUsed = true;
      channel.input.write(chunk, () => done());
    },
    final(done) {
      if (live && running) {
        inputUsed = true;
        channel.input.end();
      }
      done();
    },
  });

  const resume = (): void => {
    if (running) channel.resume();
  };
  const output = (): Readable =>
    new Readable({ highWaterMark: BUFFER_BYTES, read: resume }).on('close', resume);
  const [stdout, stderr] = [output(), output()];
  const feed = (stream: Readable) => (chunk: Buffer) => {
    if (!stream.destroyed && !stream.push(chunk) && !killed) channel.pause();
  };

  function kill(): Promise<void> {
    killed = true;
    resume();
    return program.kill();
  }

  async function run(): Promise<number> {
    // Ending a live input ends the channel too. Input that is complete by now is sent whole, which spares it.
    await setImmediate();
    const streams = { stdout: feed(stdout), stderr: feed(stderr) };
    const input = early.length > 0 ? Buffer.concat(early.splice(0)) : undefined;
    if (stdin.writableEnded && stdin.writableLength === 0) return program.run({ ...streams, input });
    live = true;
    const exitCode = program.run(streams, () => inputUsed);
    if (input) {
      inputUsed = true;
      channel.input.write(input);
    }
    return exitCode;
  }

  options.signal?.addEventListener('abort', kill);
  const exited = run().finally(() => {
    running = false;
    options.signal?.removeEventListener('abort', kill);
    for (const stream of [stdout, stderr]) stream.push(null);
  });
  // The caller need not wait for it.
  exited.catch(() => {});
  return {
    stdin,
    stdout,
    stderr,
    exited,
    kill,
    keepAlive(keep) {
      if (running) channel.keepAlive(keep);
    },
  };
}
