import type { Finding } from '@kerf/schema';
import { familyOf } from '../files/languages.ts';
import { openView, type View } from '../project/view.ts';
import { projectPath } from '../questions/find-symbols.ts';
import { linesOf } from '../syntax/lines.ts';
import { newProblems } from '../syntax/parse-unit.ts';
import type { SyntaxProblem, Unit } from '../syntax/unit.ts';
import { brokenCallers } from './broken-callers.ts';
import { dataParser } from './data-syntax.ts';
import { isHarmless } from './harmless-edit.ts';

const MAX_SYNTAX_FINDINGS = 3;
/** How the message of each such finding starts. */
export const SYNTAX_ERROR = 'Syntax error: ';

export interface Edit {
  path: string;
  before: string | undefined;
  after: string;
}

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
