// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it is there to find
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>])/g;

/** Output as a terminal would leave it: no colour codes, and only the last drawing of a redrawn line. */
export function plainOutput(output: string): string {
  return output
    .replace(TERMINAL_CODES, '')
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n');
}

/** Spells out control and direction marks, with which a command or a diff could look other than it is. */
export function revealHidden(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, (mark) => {
    return `‹U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`;
  });
}
