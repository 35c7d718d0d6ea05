import { oneLine } from '../printable.ts';

/** The terminals that are known to turn OSC 9 into a notification. Some others give it another meaning. */
const NOTIFIERS = /iterm|ghostty|wezterm|kitty/i;

/** Rings the bell, and asks for a desktop notification where the terminal has them. */
export function notify(text: string): void {
  const { TERM = '', TERM_PROGRAM = '' } = process.env;
  const notification = NOTIFIERS.test(TERM + TERM_PROGRAM) ? `\x1b]9;Kerf: ${oneLine(text, 100)}\x07` : '';
  process.stdout.write(`${notification}\x07`);
}
