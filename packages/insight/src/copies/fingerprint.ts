import { hash } from 'node:crypto';
import { familyOf } from '../files/languages.ts';
import type {} from '../project/answers.ts';
import type { FunctionSource } from '../questions/functions.ts';

const SHINGLE = 4;
export const BANDS = 20;
const ROWS = 3;

export interface Fingerprint {
  /** The same for functions that differ only in layout, comments and the names of locals. */
  exact: string;
  /** MinHash bands: functions that share most of their runs of tokens are likely to agree in one of them. */
  bands: Int32Array;
}

/** The tokens to compare. In Python, where a line starts is part of what it means. */
export function comparable({ path, text, tokens, starts }: FunctionSource): string[] {
  if (familyOf(path) !== 'python') return tokens;
  const depths: number[] = [];
  return tokens.map((token, index) => {
    const gap = text.slice(starts[index - 1] ?? 0, starts[index]);
    const indent = gap.slice(gap.lastIndexOf('\n') + 1);
    if (!gap.includes('\n') || indent.trim() !== '') return token;
    while ((depths.at(-1) ?? -1) >= indent.length) depths.pop();
    return ' '.repeat(depths.push(indent.length)) + token;
  });
}

/** One more local renumbers all that follow, so near copies are compared without the numbers. */
export function blurred(tokens: readonly string[]): string[] {
  return tokens.map((token) => (token.includes('$') ? token.replace(/^( *\$)\d+$/, '$1') : token));
}

export function fingerprintOf(source: FunctionSource): Fingerprint {
  const tokens = comparable(source);
  const family = String(familyOf(source.path));
  const codes = blurred(tokens).map(codeOf);
  const least = new Int32Array(BANDS * ROWS).fill(0x7fffffff);
  for (let end = SHINGLE; end <= codes.length; end++) {
    let shingle = 0;
    for (let at = end - SHINGLE; at < end; at++) shingle = mix(shingle ^ (codes[at] as number));
    for (let row = 0; row < least.length; row++) {
      const value = mix(shingle + row);
      if (value < (least[row] as number)) least[row] = value;
    }
  }
  const bands = Int32Array.from({ length: BANDS }, (_, band) =>
    least.subarray(band * ROWS, (band + 1) * ROWS).reduce((sum, value) => mix(sum ^ value), codeOf(family)),
  );
  return { exact: hash('sha1', `${family}\0${tokens.join('\0')}`, 'base64'), bands };
}

function codeOf(text: string): number {
  let code = 0;
  for (let at = 0; at < text.length; at++) code = (Math.imul(code, 31) + text.charCodeAt(at)) | 0;
  return code;
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}
