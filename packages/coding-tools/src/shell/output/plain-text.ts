import { stripVTControlCharacters } from 'node:util';

/** What is left to read once a terminal's colours are dropped and its redrawn lines have settled. */
export function plainText(text: string): string {
  // Node's `cursorTo(0)`, which spinners use, is a carriage return by another name.
  const plain = stripVTControlCharacters(text.replaceAll('\x1b[1G', '\r').replaceAll('\x1b[G', '\r'));
  return /[\r\b]/.test(plain) ? plain.split('\n').map(finalLine).join('\n') : plain;
}

function finalLine(line: string): string {
  const kept: string[] = [];
  for (const character of line.split('\r').findLast((drawn) => drawn !== '') ?? '') {
    if (character === '\b') kept.pop();
    else kept.push(character);
  }
  return kept.join('');
}
