import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { git, type PublicProject, reset, runSuite, SUITE_LIMIT_MS } from './projects.ts';

/** One operator or constant, swapped at one place. */
export interface WrongEdit {
  project: string;
  path: string;
  line: number;
  column: number;
  from: string;
  to: string;
}

const SWAPS: Readonly<Record<string, string>> = {
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>': '<=',
  '<=': '>',
  '>=': '<',
  '+': '-',
  '-': '+',
  '&&': '||',
  '||': '&&',
  and: 'or',
  or: 'and',
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
};
/** Conditions, returns and assignments, which leaves out most comments and prose. */
const STATEMENT = /^\s*(if |elif |\} else if |return |(const |let )?[\w.]+ :?= )/;
/** An edit that keeps the suite running this much longer is taken for a hang, and is left out. */
const HANG_MS = 45_000;

export function applyEdit(text: string, { line, column, from, to }: WrongEdit): string {
  const lines = text.split('\n');
  const old = lines[line - 1] ?? '';
  return lines.with(line - 1, old.slice(0, column) + to + old.slice(column + from.length)).join('\n');
}

/** Every edit that could be made, in an order that is random but always the same. */
async function candidates(project: PublicProject, root: string): Promise<WrongEdit[]> {
  const paths = (await git(root, 'ls-files')).split('\n').filter((path) => project.sources.test(path));
  const edits = paths.flatMap((path) =>
    readFileSync(join(root, path), 'utf8')
      .split('\n')
      .flatMap((text, index) =>
        [...(STATEMENT.test(text) ? text.matchAll(/\S+/g) : [])].flatMap(({ 0: from, index: column }) => {
          const to = Object.hasOwn(SWAPS, from) && SWAPS[from];
          return to ? { project: project.name, path, line: index + 1, column, from, to } : [];
        }),
      ),
  );
  const rank = (edit: WrongEdit): string => hash('sha256', JSON.stringify(edit));
  return edits.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}

/** The first edits that make the suite fail, after those that are `known`. Kerf has no part in choosing them. */
export async function* seedEdits(
  project: PublicProject,
  root: string,
  known: readonly WrongEdit[],
): AsyncGenerator<WrongEdit> {
  let count = known.length;
  if (count >= project.wrongEdits) return;
  const clean = await runSuite(project.quickSuite, root, SUITE_LIMIT_MS);
  if (clean.outcome !== 'passed') throw new Error(`The suite of ${project.name} fails with no edit.`);
  const all = await candidates(project, root);
  for (const edit of all.slice(all.findIndex((each) => isDeepStrictEqual(each, known.at(-1))) + 1)) {
    const file = join(root, edit.path);
    writeFileSync(file, applyEdit(readFileSync(file, 'utf8'), edit));
    const { outcome } = await runSuite(project.quickSuite, root, clean.ms + HANG_MS);
    await reset(root, project.commit);
    if (outcome !== 'failed') continue;
    yield edit;
    if (++count === project.wrongEdits) return;
  }
}
