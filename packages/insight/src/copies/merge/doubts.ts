import { posix } from 'node:path';
import { IS_MODULE } from '../../change/remove-dead.ts';
import { kindOf } from '../../files/languages.ts';
import { foldersAbove, type Tree } from '../../files/tree.ts';
import { importGraph, reachedFrom } from '../../graph/import-graph.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import { targetOf } from '../../resolve/targets.ts';
import { findUses } from '../../resolve/uses.ts';
import { boundTo, isInside, runsOnLoad } from '../../syntax/read-unit.ts';
import type { FunctionSite } from './behaviour.ts';

const OWN_FILE = {
  script: /\b(import\s*[.(]|(require|module|exports|eval|__dirname|__filename)\b)/,
  python: /\b(global|import|globals|locals|vars|eval|exec|__name__|__file__)\b/,
};
const HOLDS_STATE = /^\s*(=(?![=>])|\.(?!(call|apply|bind)\()|\[)/;

/** Why merging this function could change behaviour that its code does not show. */
export function doubtsOfFunction({ unit, declaration }: FunctionSite): string[] {
  const { name, range, scope, pinned, global } = declaration;
  const code = unit.text.slice(range.start, range.end);
  const isPython = unit.family === 'python';
  const doubts = [
    pinned && `is found by its name: ${pinned}`,
    global && 'is global, so any script may use it',
    scope.bindings.get(name)?.length !== 1 && 'is declared more than once',
    unit.evaluates !== undefined && 'is in a file that runs code from a string',
    isPython && /^@|^[^\n]*=\s*([[{]|\w+\()/.test(code) && 'has a decorator or a default that may hold state',
  ];
  return sentences({ unit, declaration }, doubts);
}

/** Where it could matter that the functions are distinct objects. */
export async function doubtsOfUses(view: View, sites: readonly FunctionSite[]): Promise<string[]> {
  const doubts: string[] = [];
  const handedOn: string[] = [];
  for (const { declaration } of sites) {
    const { uses } = await findUses(view, await targetOf(view, declaration));
    const values = uses
      .filter(({ mention, match }) => match === 'exact' && mention.role === 'value' && !mention.comment)
      .map(({ unit, mention: { start, name } }) => ({
        place: `${placeName(unit, start)} ${name}`,
        after: unit.text.slice(start + name.length, start + name.length + 20),
      }));
    const held = values.filter(({ after }) => HOLDS_STATE.test(after));
    doubts.push(...held.map(({ place }) => `${place} is assigned to, or has properties of its own`));
    if (values[0])
      handedOn.push(`${values[0].place} is handed on as a value, and may be told from the others`);
  }
  return handedOn.length > 1 ? [...doubts, ...handedOn] : doubts;
}

/** Why a copy in another file can't become an import of the one that is kept. */
export async function doubtsOfImport(view: View, kept: FunctionSite, copy: FunctionSite): Promise<string[]> {
  const [from, to] = [copy.unit.path, kept.unit.path];
  const [graph, tree] = await Promise.all([importGraph(view), view.tree()]);
  const isImported = graph.get(from)?.some(({ path, typeOnly }) => path === to && !typeOnly);
  const isScript = copy.unit.family === 'script';
  const { range } = copy.declaration;
  return sentences(copy, [
    OWN_FILE[isScript ? 'script' : 'python'].test(copy.unit.text.slice(range.start, range.end)) &&
      'depends on the file that it is in',
    reachedFrom(graph, [to]).has(from) && `is in a file that ${to} imports, so merging would make a cycle`,
    packageOf(tree, from) !== packageOf(tree, to) && `is in another package than ${to}`,
    kindOf(to) === 'test' && kindOf(from) !== 'test' && `would come from a test, ${to}`,
    !isImported && runsOnLoad(kept.unit) && `would import ${to}, which runs code when it loads`,
    isScript &&
      ![kept, copy].every(({ unit }) => IS_MODULE.test(unit.text)) &&
      `or ${to} is not an ES module`,
    isScript &&
      /ts/.test(posix.extname(from)) !== /ts/.test(posix.extname(to)) &&
      `is not in the language of ${to}`,
    /^export\s+default\b/.test(copy.unit.text.slice(range.start, range.end)) && 'is a default export',
  ]);
}

/** Why the uses of a copy can't take the name of the one that is kept, in the same file. */
export function doubtsOfNeighbour(kept: FunctionSite, { unit, declaration }: FunctionSite): string[] {
  const { name, start, statement } = kept.declaration;
  const isHoisted = unit.family === 'script' && !statement;
  const hidden = unit.mentions.filter(
    (mention) =>
      mention.route.op === 'name' &&
      boundTo(mention) === declaration &&
      !isInside(declaration, mention.start) &&
      boundTo({ ...mention, route: { ...mention.route, name } }) !== kept.declaration,
  );
  return [
    ...sentences({ unit, declaration }, [
      !isHoisted && start > declaration.start && `may be used before ${name} is defined: keep it instead`,
      /^export\s+default\b/.test(unit.text.slice(declaration.range.start, declaration.start)) &&
        'is a default export',
    ]),
    ...hidden.map((mention) => `${placeName(unit, mention.start)} ${name} means something else here`),
  ];
}

export function packageOf(tree: Tree, path: string): string | undefined {
  return foldersAbove(path).find((folder) =>
    ['package.json', 'pyproject.toml'].some((name) => tree.has(posix.join(folder, name))),
  );
}

function sentences({ unit, declaration }: FunctionSite, doubts: readonly unknown[]): string[] {
  return doubts
    .filter(Boolean)
    .map((doubt) => `${placeName(unit, declaration.start)} ${declaration.name} ${doubt}`);
}
