import type { Finding } from '@kerf/schema';
import { type Family, familyOf } from '../files/languages.ts';
import type { Edit } from '../project/answers.ts';
import { openView, type View } from '../project/view.ts';
import { projectPath } from '../questions/find-symbols.ts';
import { lineStart, linesOf } from '../syntax/lines.ts';
import { newProblems, parseUnit } from '../syntax/parse-unit.ts';
import type { SyntaxProblem, Unit } from '../syntax/unit.ts';
import { brokenCallers, signaturesOf } from './broken-callers.ts';
import { dataParser } from './data-syntax.ts';
import { changeIn, editWindows } from './edit-window.ts';

const MAX_SYNTAX_FINDINGS = 3;
/** How the message of each such finding starts. */
export const SYNTAX_ERROR = 'Syntax error: ';
/** These could have ended a function's body elsewhere, or hidden code in a string or comment. */
const STRUCTURE = /[{}<>`'"/\\\n]/;
/** A function's body affects its file's outline only through these words. */
const REACHES_OUT = /\b(arguments|this|require|import)\b/;

export async function checkEdit(view: View, edit: Edit): Promise<Finding[]> {
  const path = projectPath(view, edit.path);
  const family = familyOf(path);
  if (Math.max(edit.after.length, edit.before?.length ?? 0) > view.memory.maxFileBytes) return [];
  const report = (problems: readonly SyntaxProblem[]): Finding[] =>
    problems.slice(0, MAX_SYNTAX_FINDINGS).map(({ start, message }) => ({
      path,
      line: linesOf({ text: edit.after }).placeOf(start).line,
      message: `${SYNTAX_ERROR}${message}`,
    }));
  const parse = dataParser(path);
  if (parse) {
    const problem = await parse(edit.after);
    return problem && !(edit.before && (await parse(edit.before))) ? report([problem]) : [];
  }
  if (!family || (await isHarmless(path, family, edit.before ?? '', edit.after))) return [];

  // A file that was removed is checked as one that was emptied.
  const listed = edit.after === '' ? openView(view.memory, view.options, { removed: path }) : view;
  const [earlier, later] = [edit.before ?? '', edit.after].map((text) =>
    listed.fork(new Map([[path, text]])),
  ) as [View, View];
  const [before, after] = [(await earlier.unit(path)) as Unit, (await later.unit(path)) as Unit];
  // In a file that was already broken, fixing one error reveals the next.
  if (before.errors.length > 0)
    return after.errors.length > before.errors.length ? report(await newProblems(before, after)) : [];
  const problems = await newProblems(before, after);
  if (after.errors.length > 0 || edit.before === undefined) return report(problems);
  return [
    ...report(problems),
    ...(await brokenCallers({ view: earlier, unit: before }, { view: later, unit: after })),
  ];
}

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
