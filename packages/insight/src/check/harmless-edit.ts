import type { Family } from '../files/languages.ts';
import { lineStart } from '../syntax/lines.ts';
import { newProblems, parseUnit } from '../syntax/parse-unit.ts';
import type { Unit } from '../syntax/unit.ts';
import { signaturesOf } from './broken-callers.ts';
import { changeIn, editWindows } from './edit-window.ts';

/** These could have ended a function's body elsewhere, or hidden code in a string or comment. */
const STRUCTURE = /[{}<>`'"/\\\n]/;
/** A function's body affects its file's outline only through these words. */
const REACHES_OUT = /\b(arguments|this|require|import)\b/;

/**
 * The fast path: most edits are shown to be harmless by the few lines around them. `false` means that a full parse is
 * needed.
 */
export async function isHarmless(
  path: string,
  family: Family,
  before: string,
  after: string,
): Promise<boolean> {
  const windows = editWindows(before, after);
  // A whole file's parse is kept for the next edit, so it is the cheaper way to look at most of one.
  if (!windows || windows[0].length > before.length / 2) return false;
  const is = await parseUnit(path, windows[1], family, { allProblems: true });
  if (is.errors.length === 0 && staysInBody(windows[0], is)) return true;
  const was = await parseUnit(path, windows[0], family);
  if (was.errors.length > 0 || outlineOf(was) !== outlineOf(is)) return false;
  return is.errors.length === 0 || (await newProblems(was, is)).length === 0;
}

/** Whether a few words changed inside one function, so that the outline is the same without a parse of `before`. */
function staysInBody(before: string, { text, declarations }: Unit): boolean {
  if (REACHES_OUT.test(before) || REACHES_OUT.test(text)) return false;
  const { start, end } = changeIn(before, text);
  const newEnd = end + text.length - before.length;
  if (STRUCTURE.test(before.slice(start, end) + text.slice(start, newEnd))) return false;
  // A slash that is no longer a division starts a regular expression, which can hide a brace on its line.
  const [line = ''] = text.slice(lineStart(text, start)).split('\n', 1);
  if (line.includes('/') && line.includes('}')) return false;
  return declarations.some(({ body }) => body && body.start < start && newEnd < body.end);
}

function outlineOf(unit: Unit): string {
  return JSON.stringify([
    [...signaturesOf(unit)].map(([name, { shape, declaration }]) => [name, shape, declaration.kind]),
    unit.aliases.map(({ name }) => name),
    unit.mentions.filter(({ role }) => role === 'export' || role === 'import').map(({ name }) => name),
    unit.exports.wildcards.map((route) => route.op === 'module' && route.specifier),
  ]);
}
