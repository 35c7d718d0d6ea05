import { createInterface, type Interface } from 'node:readline';
import type { Terminal } from './terminal.ts';

/** For a terminal that can't move its cursor, such as an editor's shell. It edits lines itself. */
export function plainTerminal(stream: NodeJS.WriteStream): Terminal {
  const readers = new Set<(line: string | undefined) => void>();
  let lines: Interface | undefined;
  let ended = false;

  function listen(): Interface {
    return createInterface({ input: process.stdin, terminal: false })
      .on('line', (line) => [...readers].at(-1)?.(line))
      .on('close', () => {
        ended = true;
        for (const reader of readers) reader(undefined);
      });
  }

  return {
    print: (text) => void stream.write(`${text}\n`),
    setStatus() {},
    async read({ prompt, signal }) {
      if (ended || signal?.aborted) return undefined;
      lines ??= listen();
      stream.write(prompt);
      const { promise, resolve } = Promise.withResolvers<string | undefined>();
      const abort = (): void => resolve(undefined);
      signal?.addEventListener('abort', abort);
      readers.add(resolve);
      const line = await promise;
      readers.delete(resolve);
      signal?.removeEventListener('abort', abort);
      return line;
    },
    [Symbol.dispose]: () => lines?.close(),
  };
}
