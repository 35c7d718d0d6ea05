import { execFile, spawn as start } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { PassThrough, type Readable } from 'node:stream';
import { promisify } from 'node:util';
import type { Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';

/** Ends the processes whose environment holds `mark`. They inherit it, even when they leave their parent. */
export async function endMarked(mark: string): Promise<void> {
  const flags = process.platform === 'darwin' ? ['-AEww'] : ['axeww'];
  for (;;) {
    const { stdout } = await promisify(execFile)('ps', [...flags, '-o', 'pid=,args='], {
      maxBuffer: 2 ** 28,
    });
    const marked = stdout.split('\n').filter((line) => line.includes(`FOLDER_SANDBOX=${mark}`));
    if (marked.length === 0) return;
    for (const line of marked) {
      try {
        process.kill(Number.parseInt(line, 10), 'SIGKILL');
      } catch {
        // It has just ended.
      }
    }
  }
}

export function programs(absolute: (path: string) => string, id: string): Pick<Workspace, 'spawn' | 'exec'> {
  const spawn: Workspace['spawn'] = async (argv, { cwd = '.', env, signal } = {}) => {
    signal?.throwIfAborted();
    const mark = `${id}-${randomUUID()}`;
    // The shell gives the exit code 127 for a program that is not found.
    const child = start('/bin/sh', ['-c', 'exec "$@"', 'sh', ...argv], {
      cwd: absolute(cwd),
      env: { FOLDER_SANDBOX: mark, PATH: process.env.PATH, ...env },
      detached: true,
    });
    await once(child, 'spawn').catch((cause) => {
      throw new SandboxError(`Can't run a command in ${cwd}. Check the path.`, { cause });
    });
    const kill = (): Promise<void> => endMarked(mark);
    signal?.addEventListener('abort', kill);
    child.on('close', () => signal?.removeEventListener('abort', kill));
    return {
      stdin: child.stdin.on('error', () => {}),
      stdout: child.stdout.pipe(new PassThrough()),
      stderr: child.stderr.pipe(new PassThrough()),
      exited: once(child, 'exit').then(
        ([code, name]) => code ?? 128 + constants.signals[name as NodeJS.Signals],
      ),
      kill,
    };
  };

  const exec: Workspace['exec'] = async (argv, options = {}) => {
    const { stdin, signal, timeoutMs, encoding, maxOutputBytes = 2 ** 26 } = options;
    const child = await spawn(argv, options);
    const ended = { timedOut: false, truncated: false };
    let killing: Promise<void> | undefined;
    const end = (why: keyof typeof ended): void => {
      ended[why] = true;
      killing ??= child.kill();
    };
    async function gather(stream: Readable): Promise<Buffer> {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of stream) {
        if (size < maxOutputBytes) chunks.push(chunk);
        size += chunk.length;
        if (size > maxOutputBytes) end('truncated');
      }
      return Buffer.concat(chunks).subarray(0, maxOutputBytes);
    }

    const timer = timeoutMs && setTimeout(end, timeoutMs, 'timedOut');
    child.stdin.end(stdin);
    const [exitCode, stdout, stderr] = await Promise.all([
      child.exited,
      gather(child.stdout),
      gather(child.stderr),
    ]);
    clearTimeout(timer);
    await (signal?.aborted ? child.kill() : killing);
    signal?.throwIfAborted();
    return { exitCode, stdout: stdout.toString(encoding), stderr: stderr.toString(), ...ended };
  };

  return { spawn, exec };
}
