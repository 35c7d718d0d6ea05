import type { Splice } from '@kerf/sandbox/files';
import { REDACTED, type Redactor } from '@kerf/sandbox/secrets';
import { ValidationError } from '@kerf/schema';
import { countOf, lineBreakOf, lineEndPattern, withLineEndsOf } from '../line-ends.ts';
import { describeMiss } from './describe-miss.ts';
import { occurrences } from './occurrences.ts';
import { type TextView, textViewOf } from './text-view.ts';

const MAX_REPLACEMENTS = 1_000_000;
const MATCHES_NAMED = 20;

export interface Replacement {
  oldString: string;
  newString: string;
  replaceAll?: boolean;
}

export interface Target {
  path: string;
  text: string;
  redactor?: Redactor;
  /** Errors quote nothing from the file. */
  unreadable?: boolean;
}

/** The splices that make a replacement. It is matched against the text as the model saw it. */
export function planReplacement(target: Target, replacement: Replacement): Splice[] {
  const { oldString, newString } = replacement;
  if (oldString === newString) throw new ValidationError('oldString and newString are the same. Change one.');
  const shown = shownText(target);
  const pattern = lineEndPattern(shown.text);
  const plain = withPlainLineEnds(shown.text);
  const needle = oldString.split(pattern).join('\n');
  const endNear = lineEndFinder(shown.text);

  return findMatches({ ...target, text: plain.text }, needle, replacement).map((at) => {
    const start = plain.toSource(at);
    const end = plain.toSource(at + needle.length);
    const replaced = needle.includes('\n') ? shown.text.slice(start, end) : endNear(end);
    const whole = { start, end, text: withLineEndsOf(replaced, newString, pattern) };
    // A secret may serve as context, before or after all that changes.
    const splice = shown.touchesSubstitute(start, end) ? narrow(shown.text, whole) : whole;
    if (shown.touchesSubstitute(splice.start, splice.end)) {
      throw new ValidationError(
        `The edit of ${target.path} covers ${REDACTED}, which stands for a secret. Edit only the text before or after it.`,
      );
    }
    return { start: shown.toSource(splice.start), end: shown.toSource(splice.end), text: splice.text };
  });
}

/** The file's text as the model saw it, with each secret redacted. */
export function shownText({ text, redactor }: Target): TextView {
  const secrets = redactor?.find(text) ?? [];
  return textViewOf(
    text,
    secrets.map((span) => ({ ...span, text: REDACTED })),
  );
}

/** The same change, without the characters at each end that it leaves as they are. */
function narrow(source: string, { start, end, text }: Splice): Splice {
  const [before, after] = [[...source.slice(start, end)], [...text]];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    start: start + before.slice(0, head).join('').length,
    end: end - before.slice(before.length - tail).join('').length,
    text: after.slice(head, after.length - tail).join(''),
  };
}

/** `source` with LF for every line end, and the way back for offsets that are given in rising order. */
function withPlainLineEnds(source: string): { text: string; toSource(offset: number): number } {
  let next = source.indexOf('\r\n');
  let dropped = 0;
  return {
    text: source.split(lineBreakOf(source) === '\r' ? '\r' : '\r\n').join('\n'),
    toSource(offset) {
      for (; next >= 0 && next - dropped < offset; dropped++) next = source.indexOf('\r\n', next + 2);
      return offset + dropped;
    },
  };
}

/** Gives the end of the line at each of some rising offsets, or for a last line that of the one before. */
function lineEndFinder(text: string): (offset: number) => string {
  const lineBreak = lineBreakOf(text);
  const last = text.lastIndexOf(lineBreak);
  let at = -1;
  return (offset) => {
    if (at < offset) at = offset > last ? last : text.indexOf(lineBreak, offset);
    if (at < 0) return '';
    return lineBreak === '\n' && text[at - 1] === '\r' ? '\r\n' : lineBreak;
  };
}

function findMatches(target: Target, needle: string, { replaceAll }: Replacement): number[] {
  const { path, text } = target;
  const most = replaceAll ? MAX_REPLACEMENTS : MATCHES_NAMED;
  // Matches that overlap are ambiguous too.
  const matches = occurrences(text, needle, { most: most + 1, overlapping: !replaceAll });
  if (matches.length === 0) {
    const hint = target.unreadable ? 'Read the file, and copy its text exactly.' : describeMiss(text, needle);
    throw new ValidationError(`oldString was not found in ${path}, so nothing was changed. ${hint}`);
  }
  if (replaceAll && matches.length > most) {
    throw new ValidationError(`oldString matches over ${most} times in ${path}. Use a shell command.`);
  }
  if (replaceAll || matches.length === 1) return matches;
  const lines = new Set(matches.slice(0, most).map((at) => countOf(text.slice(0, at), '\n') + 1));
  const count =
    matches.length > most ? `over ${most} times in ${path}, first` : `${matches.length} times in ${path},`;
  throw new ValidationError(
    `oldString matches ${count} on ${lines.size > 1 ? 'lines' : 'line'} ${[...lines].join(', ')}. Add nearby text to pick one, or set replaceAll.`,
  );
}
