import type { CallView } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { parsePatch, type StructuredPatch, type StructuredPatchHunk, structuredPatch } from 'diff';
import { findMoves } from './moves.ts';

/** Comparing takes time with the square of the differences, so past this many it is not tried. */
const MAX_EDIT_LENGTH = 1000;

export interface DiffLine {
  /** A `gap` stands for lines that are left out. */
  kind: 'same' | 'added' | 'removed' | 'gap';
  text: string;
  /** In the old file for a removed line, else in the new. Absent where it is not known. */
  number?: number;
  /** In the old file, for a line that both have. */
  oldNumber?: number;
}

export interface FileDiff {
  path: string;
  lines: DiffLine[];
  /** Absent for a file that was only edited. */
  change?: 'added' | 'deleted' | 'moved';
  /** Where it was moved from. */
  from?: string;
  /** git's id for the content of a file that was added or deleted. */
  blob?: string;
  /** What its lines can't show. */
  note?: string;
}

export interface LineCounts {
  added: number;
  removed: number;
}

const GAP: DiffLine = { kind: 'gap', text: '' };

/** The files of a unified diff, or `undefined` if it is not one, as when it has been cut short. */
export function readPatch(patch: string): FileDiff[] | undefined {
  const files = unlessThrown(() => patch.split(/(?<=\n)(?=diff --git )/).flatMap(readSection));
  if (!files?.length) return undefined;
  const moves = findMoves(files);
  const sources = new Set(moves.values());
  return files.filter((file) => !sources.has(file)).map((file) => asMoved(file, moves.get(file)));
}

function readSection(section: string): FileDiff[] {
  const header = section.split(/\n@@ /, 1).join();
  const change = /^new file mode/m.test(header)
    ? 'added'
    : /^deleted file mode/m.test(header)
      ? 'deleted'
      : undefined;
  const blob = /^index (\w+)\.\.(\w+)/m.exec(header)?.[change === 'added' ? 2 : 1];
  const [, oldMode, newMode] = /^old mode (\d+)\nnew mode (\d+)/m.exec(header) ?? [];
  return parsePatch(section)
    .filter((file) => file.oldFileName ?? file.newFileName)
    .map((file) => {
      const lineEnds = change ? undefined : lineEndChange(file.hunks);
      const notes = [
        /^Binary files /m.test(header)
          ? `A binary file was ${change ?? 'changed'}.`
          : change && !file.hunks[0] && 'It is empty.',
        newMode && `Its mode changed from ${oldMode} to ${newMode}.`,
        lineEnds && `Only its line ends changed, to ${lineEnds}.`,
      ];
      const lines = lineEnds ? [] : withGaps(file.hunks.map(linesOf));
      return { path: pathOf(file), lines, change, blob, note: notes.filter(Boolean).join(' ') };
    });
}

/** The new line ends, when those are all that differs. */
function lineEndChange(hunks: readonly StructuredPatchHunk[]): string | undefined {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => !line.startsWith('\\'));
  const without = (sign: string): string =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join('');
  const [before, after] = [without('+'), without('-')];
  if (before === after || before.replaceAll('\r\n', '\n') !== after.replaceAll('\r\n', '\n'))
    return undefined;
  return after.length > before.length ? 'CRLF' : 'LF';
}

function asMoved(file: FileDiff, from: FileDiff | undefined): FileDiff {
  if (!from) return file;
  const isSame = from.blob === file.blob;
  const textOf = ({ lines }: FileDiff): string => lines.map(({ text }) => `${text}\n`).join('');
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH };
  const hunks = isSame ? [] : structuredPatch('', '', textOf(from), textOf(file), '', '', options)?.hunks;
  return {
    path: file.path,
    lines: hunks ? withGaps(hunks.map(linesOf)) : [...from.lines, ...file.lines],
    change: 'moved',
    from: from.path,
    note: `Moved from ${from.path}${isSame ? ', with no change' : ''}.`,
  };
}

export function countLines(lines: readonly DiffLine[]): LineCounts {
  const count = (kind: DiffLine['kind']): number => lines.filter((line) => line.kind === kind).length;
  return { added: count('added'), removed: count('removed') };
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
    const numbers = line.kind === 'removed' ? { number: oldNumber } : { number: newNumber, oldNumber };
    if (line.kind !== 'added') oldNumber += 1;
    if (line.kind !== 'removed') newNumber += 1;
    return { ...line, ...numbers };
  });
}

function withGaps(blocks: DiffLine[][]): DiffLine[] {
  return blocks.flatMap((lines, position) => (position > 0 ? [GAP, ...lines] : lines));
}
