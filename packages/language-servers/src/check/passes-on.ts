import { posix } from 'node:path';
import type { Session } from '../server/server.ts';
import { holdersOf, SETS_FIELD } from './changed-names.ts';
import { LINE_BREAK } from './compare-errors.ts';
import { unlessRefused } from './new-errors.ts';

/** A line that takes a name in under its own name. */
const PLAIN_IMPORT =
  /^import (type )?[\w$, ]*(\{((?!\bas\b)[^{}])*\})? from\b|^from \S+ import ((?!\bas\b).)*$/;
const OPENS_BODY = /[{:]$/;
/** The end of a function's head that has the type of its result, in TypeScript and in Python. */
const DECLARES_RESULT = /\): .*[\w>\]] \{$|\) -> .*:$/;

/**
 * Whether a file may hand a change to these names on to its own importers. It does not if it uses them only in the
 * bodies of functions whose result has a declared type.
 */
export async function passesOn(
  { workspace, driver, documents }: Session,
  path: string,
  names: RegExp,
): Promise<boolean> {
  if ((await documents.open([path])).length === 0) return true;
  const lines = documents.textOf(path)?.split(LINE_BREAK) ?? [];
  const outline = await driver.outline(posix.join(workspace.root, path)).catch(unlessRefused([]));
  return lines.some((text, line) => {
    if (!names.test(text) || PLAIN_IMPORT.test(text)) return false;
    const holder = holdersOf(outline, line).find(({ isFunction }) => isFunction);
    if (!holder) return true;
    const { nameAt, range } = holder;
    const headEnd = lines.slice(nameAt.line, line).find((each) => OPENS_BODY.test(each)) ?? '';
    const infersField =
      !/\.[cm]?tsx?$/.test(path) &&
      lines
        .slice(nameAt.line, range.end.line + 1)
        .join('\n')
        .search(SETS_FIELD) >= 0;
    return !DECLARES_RESULT.test(headEnd) || infersField;
  });
}
