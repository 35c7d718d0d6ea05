import { diffArrays } from 'diff';
import type { Difference } from '../project/answers.ts';
import type { FunctionSource } from '../questions/functions.ts';
import { linesOf } from '../syntax/lines.ts';
import { blurred, comparable } from './fingerprint.ts';

const MIN_SIMILARITY = 0.8;
/** Bounds the cost of one comparison, whatever the length of the functions. */
const MAX_CHANGED_TOKENS = 400;

export interface CopyComparison {
  /** The share of tokens that both have. */
  similarity: number;
  differences: Difference[];
}

/** How `copy` differs from `first`, or `undefined` if it differs too much to be a copy. */
export function compareCopy(first: FunctionSource, copy: FunctionSource): CopyComparison | undefined {
  const exact = [comparable(first), comparable(copy)] as const;
  const loose = [blurred(exact[0]), blurred(exact[1])] as const;
  // With the same shape, the difference is in which local stands where.
  const [before, after] = loose[0].join('\0') === loose[1].join('\0') ? exact : loose;
  const total = before.length + after.length;
  const maxEditLength = Math.min(MAX_CHANGED_TOKENS, Math.floor(total * (1 - MIN_SIMILARITY)));
  const parts = diffArrays(before, after, { maxEditLength });
  if (!parts) return undefined;

  const hunks: { line: number; own: Set<number>; other: Set<number> }[] = [];
  let [at, otherAt, changed] = [0, 0, 0];
  for (const { added, removed, count } of parts) {
    if (added || removed) {
      const line = lineOf(copy, Math.min(at, after.length - 1));
      const last = hunks.at(-1);
      const hunk =
        last && (last.line === line || last.own.has(line))
          ? last
          : { line, own: new Set<number>(), other: new Set<number>() };
      if (hunk !== last) hunks.push(hunk);
      const [touched, untouched] = added ? [hunk.own, hunk.other] : [hunk.other, hunk.own];
      const [source, from, rest, restAt] = added ? [copy, at, first, otherAt] : [first, otherAt, copy, at];
      for (let index = from; index < from + count; index++) touched.add(lineOf(source, index));
      // A change inside a line has a counterpart on the other side, unlike a whole line.
      if (isInsideLine(rest, restAt)) untouched.add(lineOf(rest, restAt));
      changed += count;
    }
    if (!removed) at += count;
    if (!added) otherAt += count;
  }
  const top = copy.endLine - lineOf(copy, after.length - 1);
  return {
    similarity: Math.floor((1 - changed / total) * 100) / 100,
    differences: hunks.map(({ line, own, other }) => ({
      line: top + Math.min(line, ...own),
      text: textOf(copy, own),
      instead: textOf(first, other),
    })),
  };
}

/** Counted within the function. */
function lineOf(source: FunctionSource, token: number): number {
  return linesOf(source).placeOf(source.starts[token] as number).line;
}

function isInsideLine(source: FunctionSource, token: number): boolean {
  return token > 0 && token < source.tokens.length && lineOf(source, token - 1) === lineOf(source, token);
}

function textOf({ text }: FunctionSource, lines: ReadonlySet<number>): string {
  const all = text.split(/\r\n?|\n/);
  return [...lines]
    .sort((a, b) => a - b)
    .map((line) => all[line - 1]?.trim().slice(0, 200))
    .join('\n');
}
