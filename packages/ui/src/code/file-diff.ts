import type { CallView } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { parsePatch, type StructuredPatch, type StructuredPatchHunk, structuredPatch } from 'diff';

/** Comparing takes time with the square of the differences, so past this many it is not tried. */
const MAX_EDIT_LENGTH = 1000;

export interface DiffLine {
  /** A `gap` stands for lines that are left out. */
  kind: 'same' | 'added' | 'removed' | 'gap';
  text: string;
  /** In the old file for a removed line, else in the new. Absent where it is not known. */
  number?: number;
}

export interface FileDiff {
  path: string;
  lines: DiffLine[];
}

const GAP: DiffLine = { kind: 'gap', text: '' };

/** The files of a unified diff, or `undefined` if it is not one, as when it has been cut short. */
export function readPatch(patch: string): FileDiff[] | undefined {
  const files = unlessThrown(() => parsePatch(patch))?.filter((file) => file.oldFileName ?? file.newFileName);
  if (!files?.length) return undefined;
  return files.map((file) => ({ path: pathOf(file), lines: withGaps(file.hunks.map(linesOf)) }));
}

/** Edits as diff lines, file by file. Replacements have no line numbers, as a call does not say where they are. */
export function compareEdits(edits: NonNullable<CallView['edits']>): FileDiff[] {
  return [...Map.groupBy(edits, ({ path }) => path)].map(([path, group]) => ({
    path,
    lines: withGaps(
      group.flatMap(({ oldText, newText }) =>
        oldText === undefined ? [numberedLines(newText, 'added', 1)] : compareTexts(oldText, newText),
      ),
    ),
  }));
}

function compareTexts(oldText: string, newText: string): DiffLine[][] {
  const [before, after] = [splitLines(oldText), splitLines(newText)];
  const joined = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH };
  const hunks = structuredPatch('', '', joined(before), joined(after), '', '', options)?.hunks;
  const whole = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
  return (hunks ?? [{ lines: whole }]).map(({ lines }) => lines.map(readLine));
}

/** A file's text as lines of one kind, numbered from `first`. */
export function numberedLines(text: string, kind: DiffLine['kind'], first: number): DiffLine[] {
  return splitLines(text).map((line, position) => ({ kind, text: line, number: first + position }));
}

function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function pathOf({ oldFileName, newFileName }: StructuredPatch): string {
  const name = newFileName === '/dev/null' ? oldFileName : (newFileName ?? oldFileName);
  return name?.replace(/^[ab]\//, '') ?? '';
}

function readLine(line: string): DiffLine {
  const kind = line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : 'same';
  return { kind, text: line.slice(1).replace(/\r$/, '') };
}

function linesOf(hunk: StructuredPatchHunk): DiffLine[] {
  let { oldStart: oldNumber, newStart: newNumber } = hunk;
  const lines = hunk.lines.filter((line) => !line.startsWith('\\')).map(readLine);
  return lines.map((line) => {
    const number = line.kind === 'removed' ? oldNumber : newNumber;
    if (line.kind !== 'added') oldNumber += 1;
    if (line.kind !== 'removed') newNumber += 1;
    return { ...line, number };
  });
}

function withGaps(blocks: DiffLine[][]): DiffLine[] {
  return blocks.flatMap((lines, position) => (position > 0 ? [GAP, ...lines] : lines));
}
