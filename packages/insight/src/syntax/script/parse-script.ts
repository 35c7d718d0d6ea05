import type { OxcError } from 'oxc-parser';
import { newScope, startUnit } from '../build-unit.ts';
import type { SyntaxProblem, Unit } from '../unit.ts';
import { classRules } from './classes.ts';
import { walkDocComments } from './doc-comments.ts';
import { expressionRules } from './expressions.ts';
import { functionRules } from './functions.ts';
import { loadOxc } from './load-oxc.ts';
import { moduleRules } from './modules.ts';
import { parserOptions } from './parser-options.ts';
import { statementRules } from './statements.ts';
import { typeRules } from './types.ts';
import { type ScriptAt, type ScriptRules, walkAll } from './walk.ts';

const rules: ScriptRules = {
  ...statementRules,
  ...expressionRules,
  ...functionRules,
  ...classRules,
  ...typeRules,
  ...moduleRules,
};

export async function parseScript(path: string, text: string, showSemanticErrors: boolean): Promise<Unit> {
  const oxc = await loadOxc();
  const options = { ...parserOptions(path), showSemanticErrors };
  const { program, comments, errors, module } = oxc.parseSync(path, text, options);
  const at: ScriptAt = { ...startUnit(path, text, 'script'), rules, childKeys: oxc.visitorKeys };
  const { unit, scope } = at;
  unit.exports = newScope();
  unit.errors = problemsOf(errors);
  walkAll(program.body, at);
  walkDocComments(comments, at);

  for (const { alias } of [...unit.exports.bindings.values()].flat()) {
    const own = alias?.op === 'name' ? scope.bindings.get(alias.name) : undefined;
    for (const declaration of own ?? []) declaration.exported = true;
  }
  const isScript =
    !module.hasModuleSyntax &&
    /\.[jt]sx?$/.test(path) &&
    unit.imports.length + unit.exports.bindings.size === 0;
  if (isScript) for (const declaration of [...scope.bindings.values()].flat()) declaration.global = true;
  return unit;
}

/** Also what only a pass over the scopes finds, such as a name that is declared twice. */
export async function scriptProblems(path: string, text: string): Promise<SyntaxProblem[]> {
  const oxc = await loadOxc();
  return problemsOf(oxc.parseSync(path, text, { ...parserOptions(path), showSemanticErrors: true }).errors);
}

function problemsOf(errors: readonly OxcError[]): SyntaxProblem[] {
  return errors
    .filter(({ severity }) => (severity as string) === 'Error')
    .map(({ message, labels }) => ({ message, start: Math.max(0, ...labels.map(({ start }) => start)) }));
}
