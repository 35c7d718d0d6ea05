// Every control code but tab and newline, and the marks that reorder text on the screen.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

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
