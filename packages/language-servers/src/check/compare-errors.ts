import type { CompilerError } from '../drivers/driver.ts';

/** A file's text and its errors at one time. */
export interface Checked {
  text: string;
  errors: readonly CompilerError[];
}

export const LINE_BREAK: RegExp = /\r\n?|\n/;

/** Without their indentation. */
export function linesOf({ text }: Checked): string[] {
  return text.split(LINE_BREAK).map((line) => line.trim());
}

/**
 * The errors that have no counterpart among the earlier ones. An old error may have moved, its line may have been
 * edited, or its message may print a type that has changed. Each old error accounts for one, the closest match first.
 */
export function addedErrors(before: Checked, after: Checked): CompilerError[] {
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
          [code, message],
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
