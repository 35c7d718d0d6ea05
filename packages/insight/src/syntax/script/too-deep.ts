const MAX_DEPTH = 1000;
const MAX_CHAIN = 5000;
const [WORD, SPACE, LINE, OPEN, CLOSE, OPERATOR, BREAK, SLASH, QUOTE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const CLASSES = new Uint8Array(65_536);
for (const [index, characters] of [
  ' \t\r',
  '\n',
  '([{',
  ')]}',
  '+-*.?:!~=<>&|^%',
  ';,',
  '/',
  `'"`,
].entries()) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = index + 1;
}

/**
 * The parser recurses in native code, where a stack overflow ends the process. This estimates beforehand how deep
 * brackets nest, and how many words and operators one expression or statement chains.
 */
export function isTooDeep(text: string): boolean {
  if (text.length < MAX_CHAIN) return false;
  const outer: number[] = [];
  let [chain, base, last] = [0, 0, BREAK];
  for (let index = 0; index < text.length; index++) {
    const kind = CLASSES[text.charCodeAt(index)] as number;
    if (kind === WORD) {
      // With no operator between them, the next line is the next statement.
      if (last === LINE) chain = base;
      else if (last !== WORD) chain++;
      last = WORD;
    } else if (kind === SPACE) last = last === WORD ? SPACE : last;
    else if (kind === LINE) last = last === OPERATOR ? last : LINE;
    else {
      last = kind;
      if (kind === OPEN) {
        if (outer.push(base) > MAX_DEPTH) return true;
        base = ++chain;
      } else if (kind === CLOSE) {
        chain = base;
        base = outer.pop() ?? 0;
      } else if (kind === BREAK) chain = base;
      else if (kind === SLASH) index = endOfComment(text, index);
      else if (kind === QUOTE) index = endOfString(text, index);
      else chain++;
    }
    if (chain > 2 * MAX_CHAIN) return true;
  }
  return text.length > 10 * MAX_CHAIN && text.split('else if').length > 2 * MAX_DEPTH;
}

/** A quote that its line does not close is no string's. */
function endOfString(text: string, quote: number): number {
  const closing = text.charCodeAt(quote);
  for (let index = quote + 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === closing) return index;
    if (code === 0x0a) break;
    if (code === 0x5c) index++;
  }
  return quote;
}

function endOfComment(text: string, slash: number): number {
  const next = text[slash + 1];
  if (next !== '/' && next !== '*') return slash;
  const end = text.indexOf(next === '/' ? '\n' : '*/', slash + 2);
  return end < 0 ? text.length : end + (next === '/' ? -1 : 1);
}
