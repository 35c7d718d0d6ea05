import type { Splice } from '@kerf/sandbox/files';
import { REDACTED } from '@kerf/sandbox/secrets';
import { ValidationError } from '@kerf/schema';
import { describeMiss } from '../edit/describe-miss.ts';
import { occurrences } from '../edit/occurrences.ts';
import { shownText, type Target } from '../edit/plan-replacement.ts';
import { countOf, lineBreakOf } from '../line-ends.ts';
import type { Hunk } from './parse-patch.ts';

/** Replaces the lines from index `from` up to `to`. */
interface LineChange {
  from: number;
  to: number;
  added: string[];
}

interface Lines {
  /** Each line without its end and its trailing white space, which a model can't see. */
  texts: string[];
  /** The offset of each line, and then the text's length. */
  starts: number[];
}

/** The splices that apply hunks to a file. Only `-` and `+` lines are written: context keeps its own bytes. */
export function planHunks(target: Target, hunks: readonly Hunk[]): Splice[] {
  const shown = shownText(target);
  const { text } = shown;
  const { texts, starts } = splitLines(text);
  const endOfLine = (index: number): string | undefined =>
    /\r\n$|[\r\n]$/.exec(text.slice(starts[index], starts[index + 1]).slice(-2))?.[0];
  const endsOpen = texts.length > 0 && !endOfLine(texts.length - 1);

  return changesOf(hunks, placeHunks(target, texts, hunks)).map(({ from, to, added }) => {
    const [start = 0, end = 0] = [starts[from], starts[to]];
    if (shown.touchesSubstitute(start, end)) {
      throw new ValidationError(
        `The patch removes a line of ${target.path} that holds ${REDACTED}, which stands for a secret. Leave that line as it is.`,
      );
    }
    const lineEnd = endOfLine(from) ?? endOfLine(from - 1) ?? endOfLine(from - 2) ?? '\n';
    let inserted = added.map((line) => line + lineEnd).join('');
    // A file that has no final line end does not gain one.
    if (endsOpen && to === texts.length && inserted)
      inserted = (from === to ? lineEnd : '') + inserted.slice(0, -lineEnd.length);
    return { start: shown.toSource(start), end: shown.toSource(end), text: inserted };
  });
}

function splitLines(text: string): Lines {
  const texts = text.split(lineBreakOf(text));
  if (texts.at(-1) === '') texts.pop();
  const starts = [0];
  for (const line of texts) starts.push(Math.min(text.length, (starts.at(-1) ?? 0) + line.length + 1));
  return { texts: texts.map((line) => line.trimEnd()), starts };
}

/** The index of each hunk's first line. Hunks are found in order, each after the one before. */
function placeHunks(target: Target, texts: readonly string[], hunks: readonly Hunk[]): number[] {
  const find = lineFinder(texts);
  const oldLines = hunks.map(({ lines }) =>
    lines.filter(({ kind }) => kind !== '+').map(({ text }) => text.trimEnd()),
  );
  const where = (index: number): string => `Hunk ${index + 1} of ${target.path}`;
  let cursor = 0;

  const places = hunks.map(({ anchors, atEnd }, index) => {
    const old = oldLines[index] ?? [];
    let from = cursor;
    for (const [depth, anchor] of anchors.entries()) {
      const found = findAnchor(texts, anchor, from + Math.sign(depth), depth === 0);
      if (found < 0)
        throw new ValidationError(
          `${where(index)} follows "@@ ${anchor}", but no line there has that text. Nothing was changed.`,
        );
      from = found;
    }
    // With no context, lines are added below their anchor, or else at the end.
    const below = anchors.length > 0 && !atEnd ? Math.max(from + 1, cursor) : texts.length;
    const earliest = Math.max(from, cursor, atEnd ? texts.length - old.length : 0);
    const place = old.length === 0 ? below : find(old, earliest, texts.length);
    if (place === undefined) {
      const elsewhere = find(old, 0, texts.length);
      let hint = 'Read the file, and copy its lines exactly.';
      if (elsewhere !== undefined)
        hint = `Its lines are at line ${elsewhere + 1}: put hunks in the file's order, below their "@@" lines.`;
      else if (!target.unreadable) hint = describeMiss(texts.join('\n'), old.join('\n'), 'the patch');
      throw new ValidationError(`${where(index)} was not found, so nothing was changed. ${hint}`);
    }
    cursor = place + old.length;
    return place;
  });

  for (const [index, place] of places.entries()) {
    const old = oldLines[index] ?? [];
    if (old.length === 0 || hunks[index]?.anchors.length) continue;
    const other = find(old, place + 1, places[index + 1] ?? texts.length);
    if (other === undefined) continue;
    throw new ValidationError(
      `${where(index)} matches at lines ${place + 1} and ${other + 1}, so nothing was changed. Add context, or an "@@" line.`,
    );
  }
  return places;
}

/** Returns a function that finds the first run of these lines within a range of line indexes. */
function lineFinder(
  texts: readonly string[],
): (wanted: readonly string[], from: number, to: number) => number | undefined {
  const framed = (lines: readonly string[]): string => `\n${lines.map((line) => `${line}\n`).join('')}`;
  const whole = framed(texts);
  const offsets = [0];
  for (const line of texts) offsets.push((offsets.at(-1) ?? 0) + line.length + 1);
  return (wanted, from, to) => {
    const range = whole.slice(offsets[from] ?? whole.length, (offsets[to] ?? 0) + 1);
    const [at] = occurrences(range, framed(wanted), { most: 1, overlapping: false });
    return at === undefined ? undefined : from + countOf(range.slice(0, at), '\n');
  };
}

/**
 * The first line from `from` that is the anchor, or else that starts with it as a whole word. With `mayBeAbove`, the
 * nearest such line above counts too, since two hunks in one class both name it.
 */
function findAnchor(texts: readonly string[], anchor: string, from: number, mayBeAbove: boolean): number {
  const isSame = (line: string): boolean => line.trimStart() === anchor;
  const isStart = (line: string): boolean =>
    line.trimStart().startsWith(anchor) && !/^\w\w/.test(line.trimStart().slice(anchor.length - 1));
  for (const matches of [isSame, isStart]) {
    for (let index = from; index < texts.length; index++) if (matches(texts[index] ?? '')) return index;
    for (let index = from - 1; mayBeAbove && index >= 0; index--)
      if (matches(texts[index] ?? '')) return index;
  }
  return -1;
}

function changesOf(hunks: readonly Hunk[], places: readonly number[]): LineChange[] {
  const changes: LineChange[] = [];
  for (const [index, { lines }] of hunks.entries()) {
    let at = places[index] ?? 0;
    for (const { kind, text } of lines) {
      if (kind !== ' ') {
        const last = changes.at(-1);
        const change: LineChange = last?.to === at ? last : { from: at, to: at, added: [] };
        if (change !== last) changes.push(change);
        if (kind === '+') change.added.push(text);
        else change.to++;
      }
      if (kind !== '+') at++;
    }
  }
  return changes;
}
