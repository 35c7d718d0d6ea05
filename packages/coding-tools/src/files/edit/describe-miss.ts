import { countOf } from '../line-ends.ts';
import { nearestStart } from './nearest-text.ts';

const EXCERPT_LINES = 12;
const EXCERPT_REACH = 600;
/** How far a difference may run, and how many characters must agree to end it. */
const DIFFERENCE_MAX_CHARS = 40;
const AGREEING_CHARS = 4;
const WORD = /[\p{L}\p{N}_]/u;
const SPACE_NAMES: Record<string, string> = { '\t': 'tab', ' ': 'space', '\n': 'line break' };

/** Tells the model what the file has in place of `needle`. Both have LF line ends. */
export function describeMiss(text: string, needle: string, sentAs = 'oldString'): string {
  const visible = nearestStart(text, needle);
  if (visible === undefined) return 'Nothing there is like it. Read the file again.';
  const start = startWithIndent(text, visible, needle);
  let same = 0;
  while (same < needle.length && text[start + same] === needle[same]) same++;

  const [found, sent] = firstDifference(text.slice(start), needle, same);
  return [
    `The nearest text is at line ${lineAt(text, visible)}:`,
    excerpt(text, start, needle.length, start + same),
    `On line ${lineAt(text, start + same)} the file has ${spell(found)} where ${sentAs} has ${spell(sent)}. Copy the file's text exactly.`,
  ].join('\n');
}

function lineAt(text: string, offset: number): number {
  return countOf(text.slice(0, offset), '\n') + 1;
}

/** Takes in the white space before a match, as far as the needle starts with some. */
function startWithIndent(text: string, visible: number, needle: string): number {
  const lead = needle.slice(0, needle.length - needle.trimStart().length);
  if (text.endsWith(lead, visible)) return visible - lead.length;
  let breaks = countOf(lead, '\n');
  let start = visible;
  while (/\s/.test(text[start - 1] ?? '') && (text[start - 1] !== '\n' || breaks-- > 0)) start--;
  return start;
}

/** The numbered lines of the near match, kept to those round its first difference. */
function excerpt(text: string, start: number, length: number, difference: number): string {
  const lineEnd = text.indexOf('\n', Math.max(difference, start + length - 1));
  const from = Math.max(text.slice(0, start).lastIndexOf('\n') + 1, difference - EXCERPT_REACH);
  const to = Math.min(lineEnd < 0 ? text.length : lineEnd, difference + EXCERPT_REACH);
  const first = lineAt(text, from);
  const skipped = Math.max(0, lineAt(text, difference) - first - EXCERPT_LINES / 2);
  const lines = wholeCharacters(text.slice(from, to)).replace(/\n$/, '').split('\n');
  return lines
    .map((line, index) => `${first + index}\t${line}`)
    .slice(skipped, skipped + EXCERPT_LINES)
    .join('\n');
}

/** The shortest pieces, from `at`, after which the two agree again. A part of a word is widened to all of it. */
function firstDifference(found: string, sent: string, at: number): [string, string] {
  let lengths: [number, number] = [DIFFERENCE_MAX_CHARS, DIFFERENCE_MAX_CHARS];
  for (let inSent = 0; inSent < DIFFERENCE_MAX_CHARS; inSent++) {
    const rest = sent.slice(at + inSent, at + inSent + AGREEING_CHARS);
    const inFound = rest === '' ? inSent : found.slice(at, at + DIFFERENCE_MAX_CHARS).indexOf(rest);
    if (inFound >= 0 && inFound + inSent < lengths[0] + lengths[1]) lengths = [inFound, inSent];
  }
  const pieces = found.slice(at, at + lengths[0]) + sent.slice(at, at + lengths[1]);
  const widen = (text: string, length: number): string => {
    let [from, to] = [at, at + length];
    const belongs = (offset: number): boolean => {
      const character = text[offset] ?? '';
      const near = Math.abs(offset - at) < DIFFERENCE_MAX_CHARS && WORD.test(pieces) && WORD.test(character);
      return near || !character.isWellFormed();
    };
    while (belongs(from - 1) && at - from < DIFFERENCE_MAX_CHARS) from--;
    while (belongs(to) && to - at < 2 * DIFFERENCE_MAX_CHARS) to++;
    return wholeCharacters(text.slice(from, to));
  };
  return [widen(found, lengths[0]), widen(sent, lengths[1])];
}

function wholeCharacters(text: string): string {
  return text.replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '');
}

/** Names what is hard to see or to tell apart. */
function spell(piece: string): string {
  if (piece === '') return 'nothing';
  const name = new Set(piece).size === 1 && SPACE_NAMES[piece.charAt(0)];
  if (name) return piece.length === 1 ? `a ${name}` : `${piece.length} ${name}s`;
  const codes = [...new Set(piece.match(/[^\t\n -~]/gu))]
    .slice(0, 3)
    .map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`);
  return JSON.stringify(piece) + (codes.length > 0 ? ` (${codes.join(', ')})` : '');
}
