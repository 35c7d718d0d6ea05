const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Whether this UTF-16 offset lies between the two halves of a character. */
export function splitsCharacter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** The first `length` UTF-16 units of `text`, or one fewer where that would split a character. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, splitsCharacter(text, length) ? length - 1 : length);
}

/** Such as `1 file` and `2 matches`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : /(ch|s)$/.test(noun) ? 'es' : 's'}`;
}

/** Escapes text for use in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

// Every control code but tab and newline, and the marks that reorder text on the screen.

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * Text from a model or a file, made safe for a terminal. A control code is shown (ESC as ␛) and not dropped,
 * so that nothing can hide in a command or a diff that a person approves.
 */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : escaped(character);
  });
}

/** One line of JSON that is safe for a terminal, and parses to exactly `value`. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(UNSAFE, escaped)}\n`;
}

/** `text` with each range replaced. The ranges are in order, and do not overlap. */
export function spliceText(
  text: string,
  splices: Iterable<{ start: number; end: number; text: string }>,
): string {
  let [result, position] = ['', 0];
  for (const splice of splices) {
    result += text.slice(position, splice.start) + splice.text;
    position = splice.end;
  }
  return result + text.slice(position);
}

/** How many of these rising numbers are at most `limit`. */
export function countUpTo(numbers: readonly number[], limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
