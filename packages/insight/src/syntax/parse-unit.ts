import type { Family } from '../files/languages.ts';
import { startUnit } from './build-unit.ts';
import { parseScript, scriptProblems } from './script/parse-script.ts';
import { isTooDeep } from './script/too-deep.ts';
import type { SyntaxProblem, Unit } from './unit.ts';

/** With `allProblems`, its `errors` are all that `newProblems` looks at, and not only those of syntax. */
export async function parseUnit(
  path: string,
  text: string,
  family: Family,
  { allProblems = false } = {},
): Promise<Unit> {
  try {
    if (family !== 'script')
      return await (await import('./grammars/parse-grammar.ts')).parseGrammar(path, text, family);
    if (!isTooDeep(text)) return await parseScript(path, text, allProblems);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const { unit } = startUnit(path, text, family);
  return { ...unit, errors: [{ message: 'The code is nested too deeply to be parsed', start: 0 }] };
}

/** The problems in `after` that `before` does not have. They are told apart by message, as lines move. */
export async function newProblems(before: Unit | undefined, after: Unit): Promise<SyntaxProblem[]> {
  const problems = await problemsOf(after);
  if (!before || problems.length === 0) return problems;
  const old = (await problemsOf(before)).map(({ message }) => message);
  return problems.filter(({ message }) => {
    const index = old.indexOf(message);
    return index < 0 || old.splice(index, 1).length === 0;
  });
}

async function problemsOf({ path, text, family, errors }: Unit): Promise<SyntaxProblem[]> {
  return family === 'script' && errors.length === 0 ? scriptProblems(path, text) : errors;
}
