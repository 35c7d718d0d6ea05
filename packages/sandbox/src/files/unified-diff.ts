import { formatPatch, type StructuredPatchHunk, structuredPatch } from 'diff';

/** Past this many changed lines, finding the least diff takes too long. */
const MAX_EDIT_LENGTH = 1000;

/** A diff of one file in git's form. `undefined` stands for no file, and equal texts give `''`. */
export function unifiedDiff(path: string, before: string | undefined, after: string | undefined): string {
  if (before === after) return '';
  const oldFileName = before === undefined ? '/dev/null' : `a/${path}`;
  const newFileName = after === undefined ? '/dev/null' : `b/${path}`;
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH };
  const least = structuredPatch('', '', before ?? '', after ?? '', undefined, undefined, options);
  return formatPatch({
    oldFileName,
    newFileName,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: least?.hunks ?? [wholeFileHunk(before ?? '', after ?? '')],
    isGit: true,
    isCreate: before === undefined,
    isDelete: after === undefined,
  });
}

function wholeFileHunk(before: string, after: string): StructuredPatchHunk {
  const removed = sideOf('-', before);
  const added = sideOf('+', after);
  const lines = removed.lines.concat(added.lines);
  return { oldStart: 1, oldLines: removed.count, newStart: 1, newLines: added.count, lines };
}

function sideOf(sign: string, text: string): { lines: string[]; count: number } {
  const lines = text.split('\n').map((line) => sign + line);
  if (lines.at(-1) === sign) return { lines: lines.slice(0, -1), count: lines.length - 1 };
  return { lines: lines.concat('\\ No newline at end of file'), count: lines.length };
}
