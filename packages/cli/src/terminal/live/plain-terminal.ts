import { createInterface, type Interface } from 'node:readline';
import { printable } from '../printable.ts';
import type { Terminal } from './terminal.ts';

/** For a terminal that can't move its cursor, such as an editor's shell. It edits and echoes lines itself. */
export function plainTerminal(stream: NodeJS.WriteStream): Terminal {
  const readers: { prompt: string; resolve(line: string | undefined): void }[] = [];
  let lines: Interface | undefined;
  let ended = false;
  let atPrompt = false;
  let status = '';

  /** A printed prompt can't be erased, so it waits until the status is empty. */
  function showPrompt(): void {
    const reader = readers.at(-1);
    if (atPrompt || !reader || status !== '') return;
    stream.write(reader.prompt);
    atPrompt = true;
  }

  function listen(): Interface {
    return createInterface({ input: process.stdin, terminal: false })
      .on('line', (line) => {
        atPrompt = false;
        readers.pop()?.resolve(line);
      })
      .on('close', () => {
        ended = true;
        for (const reader of readers.splice(0)) reader.resolve(undefined);
      });
  }

  function print(text: string): void {
    stream.write(`${atPrompt ? '\n' : ''}${text}\n`);
    atPrompt = false;
    setImmediate(showPrompt);
  }

  return {
    print,
    giveBack: (entry) => print(`Not sent: ${printable(entry)}`),
    echo() {},
    setStatus(text) {
      status = text;
      setImmediate(showPrompt);
    },
    async read({ prompt, signal }) {
      if (ended || signal?.aborted) return undefined;
      lines ??= listen();
      const { promise, resolve } = Promise.withResolvers<string | undefined>();
      const reader = { prompt, resolve };
      const abort = (): void => readers.splice(readers.indexOf(reader), 1)[0]?.resolve(undefined);
      signal?.addEventListener('abort', abort);
      readers.push(reader);
      setImmediate(showPrompt);
      return promise.finally(() => signal?.removeEventListener('abort', abort));
    },
    [Symbol.dispose]: () => lines?.close(),
  };
}
