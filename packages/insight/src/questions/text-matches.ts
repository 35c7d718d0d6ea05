import type { Source } from '../files/disk.ts';
import type { Definition, Reference, SymbolKind } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { linesOf } from '../syntax/lines.ts';
import { wordPattern } from '../word-pattern.ts';
import { quote } from './describe.ts';

const KINDS: Record<string, SymbolKind> = {
  function: 'function',
  func: 'function',
  fun: 'function',
  def: 'function',
  fn: 'function',
  sub: 'function',
  class: 'class',
  struct: 'class',
  object: 'class',
  interface: 'interface',
  trait: 'interface',
  protocol: 'interface',
  enum: 'enum',
  type: 'type',
  module: 'module',
  const: 'variable',
  val: 'variable',
  let: 'variable',
  var: 'variable',
};
const BY_KEYWORD = new RegExp(
  `^[ \\t]*(?:[a-z]+ ){0,4}?(${Object.keys(KINDS).join('|')}) +(?:self\\.)?([A-Za-z_]\\w*)(?! \\*?\\w+\\()`,
  'dgm',
);
/** A function in the manner of C or of the shell. */
const BY_SHAPE =
  /^[ \t]*((?:[\w:<>*&[\]]+[ \t]+){0,6})[*&]?(?!(?:if|for|while|switch|catch|return)\b)([A-Za-z_]\w*) ?\([^;()]{0,400}\)\s{0,40}\{/dgm;

/** What looks like a definition, in a file that was not parsed. */
export function textDefinitions(view: View, source: Source): Definition[] {
  const found = new Map<number, Definition>();
  for (const match of [...source.text.matchAll(BY_SHAPE), ...source.text.matchAll(BY_KEYWORD)]) {
    const [, keyword = '', name = ''] = match;
    const start = match.indices?.[2]?.[0] ?? 0;
    const place = linesOf(source).placeOf(start);
    const details = {
      endLine: place.line,
      exported: false,
      signature: quote(view, source, start),
      match: 'text',
    } as const;
    found.set(start, { name, kind: KINDS[keyword] ?? 'function', path: source.path, ...place, ...details });
  }
  return [...found].sort(([a], [b]) => a - b).map(([, definition]) => definition);
}

/** A file that is too large is named once, at its first line, unless its head holds the word. */
export function textReferences(view: View, source: Source, word: string): Reference[] {
  const starts = [...source.text.matchAll(wordPattern(word))].map(({ index }) => index);
  return (starts.length > 0 ? starts : [0]).map((start) => ({
    path: source.path,
    ...linesOf(source).placeOf(start),
    role: 'value',
    match: 'text',
    text: starts.length > 0 ? quote(view, source, start) : '',
  }));
}
