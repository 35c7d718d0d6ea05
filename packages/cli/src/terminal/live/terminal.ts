import { showLogOn } from '../../log.ts';
import { canRedraw } from '../paint.ts';
import { plainTerminal } from './plain-terminal.ts';
import { redrawingTerminal } from './redrawing-terminal.ts';

export interface ReadOptions {
  prompt: string;
  /** Earlier entries, oldest first. */
  history?: readonly string[];
  /** A line to show under the input so far. */
  hint?(line: string): string;
  /** What Tab completes to. */
  completions?: readonly string[];
  signal?: AbortSignal;
}

/** Text that scrolls by, above a status and a line of input. All that it is given must be printable. */
export interface Terminal extends Disposable {
  print(text: string): void;
  setStatus(text: string): void;
  /** The next entry, or `undefined` at Ctrl-D or an abort. A later read takes the keys until it is over. */
  read(options: ReadOptions): Promise<string | undefined>;
}

/** Takes over `stream`, and the log with it. `onStop` gets the keys that ask to stop. */
export function openTerminal(
  stream: NodeJS.WriteStream,
  onStop: (key: 'ctrl-c' | 'escape') => void,
): Terminal {
  const terminal = canRedraw(stream) ? redrawingTerminal(stream, onStop) : plainTerminal(stream);
  showLogOn(terminal.print);
  return {
    ...terminal,
    [Symbol.dispose](): void {
      showLogOn();
      terminal[Symbol.dispose]();
    },
  };
}
