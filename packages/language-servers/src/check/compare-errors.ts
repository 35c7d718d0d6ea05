import { diffArrays } from 'diff';
import type { CompilerError } from '../drivers/driver.ts';

/** A file's text and its errors at one time. */
export interface Checked {
  text: string;
  errors: readonly CompilerError[];
}

export const LINE_BREAK: RegExp = /\r\n?|\n/;
const MAX_DIFF_LINES = 500;

/** Without their indentation. */
export function linesOf({ text }: Checked): string[] {
  return text.split(LINE_BREAK).map((line) => line.trim());
}

/**
 * The errors that have no counterpart among the earlier ones. An old error may have moved, its line may have been
 * edited, or its message may print a type that has changed. Each old error accounts for one, the closest match first.
 * One that `wasReported` as new can't take the place of an error that was mended elsewhere in the file.
 */
export function addedErrors(
  before: Checked,
  after: Checked,
  wasReported: (error: CompilerError) => boolean = () => false,
): CompilerError[] {
  const hunks = after.errors.some(wasReported) ? hunksOf(before, after) : undefined;
  const described = (checked: Checked): { error: CompilerError; keys: unknown[][] }[] => {
    const lines = linesOf(checked);
    return checked.errors.map((error) => {
      const { code, message, line } = error;
      const source = lines[line];
      // A rename changes both the line and the message, and moves nothing.
      return {
        error,
        keys: [
          [code, message, source],
          [code, source],
          [code, message, hunks?.get(checked)?.[line]],
          [code, message, checked === after && wasReported(error)],
          [code, line, lines.length],
        ],
      };
    });
  };
  let [old, added] = [described(before), described(after)];
  for (const index of added[0]?.keys.keys() ?? []) {
    const keyOf = ({ keys }: (typeof old)[number]): string => JSON.stringify(keys[index]);
    const unmatched = Map.groupBy(old, keyOf);
    added = added.filter((each) => !unmatched.get(keyOf(each))?.pop());
    old = [...unmatched.values()].flat();
  }
  return added.map(({ error }) => error).sort((a, b) => a.line - b.line);
}

/** For each line of each side, the number of unchanged lines above it, which the two sides of a hunk share. */
function hunksOf(before: Checked, after: Checked): Map<Checked, number[]> {
  const [old, now]: [number[], number[]] = [[], []];
  let unchanged = 0;
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MAX_DIFF_LINES }) ?? [];
  for (const { added, removed, count } of parts) {
    for (let line = 0; line < count; line++) {
      if (!added) old.push(unchanged);
      if (!removed) now.push(unchanged);
      if (!added && !removed) unchanged++;
    }
  }
  return new Map([
    [before, old],
    [after, now],
  ]);
}
