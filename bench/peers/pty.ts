import { shellQuote } from '@kerf/sandbox/processes';
import { execa } from 'execa';

const WAIT_MS = 120_000;

export interface Pty extends AsyncDisposable {
  /** Sends `keys`, and resolves when `text` is next written to the terminal. */
  type(keys: string, text: string): Promise<void>;
  /** Resolves when `text` has been written to the terminal, at any time. */
  shows(text: string): Promise<void>;
}

/** Runs a program on a pseudo-terminal of 100 by 40, which util-linux's `script` makes. */
export function openPty(
  argv: readonly string[],
  options: { cwd: string; env: Record<string, string | undefined> },
): Pty {
  const command = `stty cols 100 rows 40; exec ${argv.map(shellQuote).join(' ')}`;
  const child = execa('script', ['-qefc', command, '/dev/null'], {
    cwd: options.cwd,
    env: { ...options.env, TERM: 'xterm-256color', COLORTERM: 'truecolor', SHELL: '/bin/sh' },
    extendEnv: false,
    buffer: false,
    reject: false,
    forceKillAfterDelay: 1000,
  });
  const chunks: string[] = [];
  let onChunk = (): void => {};
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    chunks.push(chunk);
    // Every terminal answers this query, and a program may wait for that.
    for (const _query of chunk.split('\x1b[c').slice(1)) child.stdin.write('\x1b[?62c');
    onChunk();
  });

  function waitFor(text: string, from: number): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const timer = setTimeout(
      () => reject(new Error(`No ${text} after: ${chunks.join('').slice(-2000)}`)),
      WAIT_MS,
    );
    let [next, seen] = [from, ''];
    onChunk = () => {
      seen = seen.slice(-text.length) + chunks.slice(next).join('');
      next = chunks.length;
      if (seen.includes(text)) resolve();
    };
    onChunk();
    return promise.finally(() => clearTimeout(timer));
  }

  return {
    type(keys, text) {
      child.stdin.write(keys);
      return waitFor(text, chunks.length);
    },
    shows: (text) => waitFor(text, 0),
    async [Symbol.asyncDispose]() {
      child.kill();
      await child;
    },
  };
}
