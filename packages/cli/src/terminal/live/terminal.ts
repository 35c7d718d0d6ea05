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

/** Scrolling output above a status line and an input line. Escape control characters before passing it text. */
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
  /** Called for Ctrl-C and Escape. */
  onStop(key: 'ctrl-c' | 'escape'): void;
  /** Keeps what is typed between reads for the next. Otherwise the keys go back to the terminal then. */
  typeAhead?: boolean;
}
