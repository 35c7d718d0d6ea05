import { readTexts } from '../server/documents.ts';
import type { Session } from '../server/server.ts';
import type { NewError } from './new-errors.ts';

const CONFIGURATIONS = ['pyproject.toml', 'pyrightconfig.json', 'ty.toml'];
const CHECKER_SECTION = /^\[tool\.(pyright|basedpyright|ty)\b/m;
const TEST = /(^|\/)(tests?\/|test_|conftest\.py)|_test\.py$/;
/** The codes of pyright, and of ty. */
const UNDEFINED_NAME = ['reportUndefinedVariable', 'unresolved-reference'];
const UNRESOLVED_IMPORT = /(?:Import "|imported module `)(\w+)/;

/**
 * Python runs much that a checker rejects, such as a framework's dynamic attributes or a test's wrong argument. This
 * leaves out the errors in new lines that need not be faults. A line that the change broke always counts.
 */
export async function likelyFaults(
  session: Session,
  errors: readonly NewError[],
  isTested: boolean,
): Promise<NewError[]> {
  const [project, ...own] = (await readTexts(session.workspace, CONFIGURATIONS)).values();
  const usesChecker = CHECKER_SECTION.test(project ?? '') || own.some((text) => text !== undefined);
  const modules = new Set(session.files().flatMap((path) => path.split(/[/.]/)));
  return errors.filter(({ path, code, message, isInNewLine }) => {
    if (!isInNewLine || UNDEFINED_NAME.includes(code)) return true;
    // The package may be installed where the code runs, and not where the server looks.
    const imported = UNRESOLVED_IMPORT.exec(message)?.[1];
    if (imported && !modules.has(imported)) return false;
    return !isTested || (usesChecker && !TEST.test(path));
  });
}
