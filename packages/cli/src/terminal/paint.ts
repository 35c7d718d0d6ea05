import { isatty } from 'node:tty';
import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

export const plain: Paint = (_style, text) => text;
export const coloured: Paint = (style, text) => text && styleText(style, text, { validateStream: false });

/** Colours on a terminal or with `FORCE_COLOR`, and never with `NO_COLOR`. */
export function paintFor(stream: { isTTY?: boolean }): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return plain;
  if (FORCE_COLOR) return /^(0|false)$/.test(FORCE_COLOR) ? plain : coloured;
  return canRedraw(stream) ? coloured : plain;
}

export function canRedraw(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

/** Whether a person is there to answer a question. */
export function canAsk(): boolean {
  return isatty(0) && isatty(2);
}
