import { inBatches } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import type { Definition } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { boundTo } from '../syntax/read-unit.ts';
import type { Declaration, Mention, Unit } from '../syntax/unit.ts';
import { definitionOf } from './describe.ts';

const WORD = String.raw`[\p{ID_Continue}$]+|\S`;
const QUOTED = String.raw`"""[^]*?"""|"(?:\\.|[^"\\\n])*"`;
const TOKENS = {
  python: new RegExp(String.raw`(#.*)|'''[^]*?'''|${QUOTED}|'(?:\\.|[^'\\\n])*'|${WORD}`, 'gu'),
  rust: new RegExp(String.raw`(//.*|/\*[^]*?\*/)|${QUOTED}|'(?:\\.|[^'\\\n])'|${WORD}`, 'gu'),
  other: new RegExp(String.raw`((?<![:\\])//.*|/\*[^]*?\*/)|${QUOTED}|'(?:\\.|[^'\\\n])*'|${WORD}`, 'gu'),
};

export async function* allFunctions(view: View, among?: readonly string[]): AsyncGenerator<FunctionSource> {
  const paths = (among ?? (await view.tree()).files).filter(
    (path) => familyOf(path) && view.options.mayRead?.(path) !== false,
  );
  for await (const batch of inBatches(paths, view.options)) {
    const part = view.fork();
    for (const { path } of await part.sources(batch)) {
      const unit = await part.unit(path);
      if (unit?.errors.length === 0) yield* functionsIn(view, unit);
    }
  }
}

export function* functionsIn(view: View, unit: Unit): Generator<FunctionSource> {
  const mentions = Map.groupBy(unit.mentions, ({ start }) => start);
  for (const declaration of unit.declarations) {
    const { local, kind, range } = declaration;
    if (local || (kind !== 'function' && kind !== 'method')) continue;
    const text = unit.text.slice(range.start, range.end);
    yield { ...definitionOf(view, unit, declaration), text, ...tokensOf(unit, declaration, mentions) };
  }
}

function tokensOf(
  { text, family }: Unit,
  own: Declaration,
  mentions: ReadonlyMap<number, Mention[]>,
): Pick<FunctionSource, 'tokens' | 'starts'> {
  const numbers = new Map([[own, 0]]);
  const tokens: string[] = [];
  const starts: number[] = [];
  const pattern = family === 'python' || family === 'rust' ? TOKENS[family] : TOKENS.other;
  for (const { 0: token, 1: comment, index } of text
    .slice(own.range.start, own.range.end)
    .matchAll(pattern)) {
    if (comment || (token === 'export' && tokens.length === 0)) continue;
    const here = mentions.get(own.range.start + index) ?? [];
    const bound = here.map(boundTo).find((declaration) => declaration === own || declaration?.local);
    if (bound && !numbers.has(bound)) numbers.set(bound, numbers.size);
    // The key of `{ name }` is part of what the function does.
    if (bound && here.some(({ shorthand }) => shorthand)) tokens.push(token, ':');
    tokens.push(bound ? `$${numbers.get(bound)}` : token);
    while (starts.length < tokens.length) starts.push(index);
  }
  return { tokens, starts };
}

/** A function or method with its source, for comparing bodies. */
export interface FunctionSource extends Definition {
  text: string;
  /** Its tokens, without comments, and with its own name and its locals numbered, as `$0`, `$1` … */
  tokens: string[];
  /** Where each token is in `text`. */
  starts: number[];
}
