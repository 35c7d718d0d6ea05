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
  /** Prints an entry that was just read, unless the terminal has left it on the screen. */
  echo(text: string): void;
  setStatus(text: string): void;
  /** Puts an entry that was never sent back in the line of input, or prints it where that can't be done. */
  giveBack(entry: string): void;
  /** The next entry, or `undefined` at Ctrl-D or an abort. A later read takes the keys until it is over. */
  read(options: ReadOptions): Promise<string | undefined>;
}

export interface TerminalOptions {
  /** Gets the keys that ask to stop. */
  onStop(key: 'ctrl-c' | 'escape'): void;
  /** Keeps what is typed between reads for the next. Otherwise the keys go back to the terminal then. */
  typeAhead?: boolean;
}

/** Takes over `stream`, and the log with it. */
export function openTerminal(stream: NodeJS.WriteStream, options: TerminalOptions): Terminal {
  const terminal = canRedraw(stream) ? redrawingTerminal(stream, options) : plainTerminal(stream);
  showLogOn(terminal.print);
  return {
    ...terminal,
    [Symbol.dispose](): void {
      showLogOn();
      terminal[Symbol.dispose]();
    },
  };
}
