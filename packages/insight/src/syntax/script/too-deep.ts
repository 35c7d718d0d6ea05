const MAX_DEPTH = 1000;
const MAX_CHAIN = 5000;
const [OPEN, CLOSE, OPERATOR, BREAK, SLASH] = [1, 2, 3, 4, 5];

const CLASSES = new Uint8Array(128);
for (const [index, characters] of ['([{', ')]}', '+-*.?!~=<>&|^%', ';,', '/'].entries()) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = index + 1;
}

/** The parser recurses in native code, where running out of stack ends the process. This is a rough look ahead. */
export function isTooDeep(text: string): boolean {
  if (text.length < MAX_CHAIN) return false;
  let [depth, chain] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < 128 ? CLASSES[code] : 0;
    if (kind === 0) continue;
    if (kind === OPEN && ++depth > MAX_DEPTH) return true;
    if (kind === OPERATOR && ++chain > MAX_CHAIN) return true;
    if (kind === CLOSE && depth > 0) depth--;
    if (kind === BREAK || code === 0x7d) chain = 0;
    if (kind === SLASH) index = endOfComment(text, index);
  }
  return text.length > 10 * MAX_CHAIN && text.split('else if').length > 2 * MAX_DEPTH;
}

function endOfComment(text: string, slash: number): number {
  const next = text[slash + 1];
  if (next !== '/' && next !== '*') return slash;
  const end = text.indexOf(next === '/' ? '\n' : '*/', slash + 2);
  return end < 0 ? text.length : end + (next === '/' ? 0 : 1);
}
