import { createInterface, type Interface } from 'node:readline';
import { showLogOn } from '../../log.ts';
import { canRedraw } from '../paint.ts';

/** Leaves the editing of a line to the terminal. Escape control characters before passing it text. */
export interface LineTerminal extends Disposable {
  print(text: string): void;
  /** One line that says what is going on, where the terminal can redraw it. A conversation's prompt waits for it to end. */
  setStatus(text: string): void;
  /** The next line, or `undefined` at Ctrl-D or an abort. */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
}

/** Takes the lines that answer no question. */
interface Listener {
  prompt(): string;
  onLine(line: string): void;
  onEnd(): void;
}

/** For `kerf run`, and for a conversation on a terminal that can't move its cursor. The log is printed through it. */
export function openLineTerminal(stream: NodeJS.WriteStream, listener?: Listener): LineTerminal {
  let question: { prompt: string; resolve(line: string | undefined): void } | undefined;
  let lines: Interface | undefined;
  let shown: 'prompt' | 'status' | undefined;
  let hasEnded = false;
  let status = '';

  function draw(): void {
    if (shown === 'prompt' || hasEnded) return;
    const prompt = question?.prompt ?? (status === '' ? listener?.prompt() : undefined);
    const line = status !== '' && canRedraw(stream) ? `\x1b[?7l${status}\x1b[?7h` : undefined;
    stream.write(leaveLine() + (prompt ?? line ?? ''));
    if (prompt ?? line) shown = prompt ? 'prompt' : 'status';
  }

  function leaveLine(): string {
    const was = shown;
    shown = undefined;
    return was === 'prompt' ? '\n' : was === 'status' ? '\r\x1b[2K' : '';
  }

  function listen(): Interface {
    return createInterface({ input: process.stdin, terminal: false })
      .on('line', (line) => {
        if (shown === 'prompt') shown = undefined;
        if (question) question.resolve(line);
        else listener?.onLine(line);
        setImmediate(draw);
      })
      .on('close', () => {
        hasEnded = true;
        question?.resolve(undefined);
        listener?.onEnd();
      });
  }

  function print(text: string): void {
    stream.write(`${leaveLine()}${text}\n`);
    setImmediate(draw);
  }

  if (listener) lines = listen();
  showLogOn(print);
  setImmediate(draw);
  return {
    print,
    setStatus(text) {
      status = text;
      setImmediate(draw);
    },
    ask(prompt, signal) {
      if (hasEnded || signal?.aborted) return Promise.resolve(undefined);
      const { promise, resolve } = Promise.withResolvers<string | undefined>();
      const abort = (): void => end(undefined);
      function end(line: string | undefined): void {
        question = undefined;
        signal?.removeEventListener('abort', abort);
        resolve(line);
      }
      question = { prompt, resolve: end };
      signal?.addEventListener('abort', abort);
      lines ??= listen();
      stream.write(leaveLine());
      setImmediate(draw);
      return promise;
    },
    [Symbol.dispose](): void {
      showLogOn();
      stream.write(leaveLine());
      hasEnded = true;
      lines?.close();
    },
  };
}
