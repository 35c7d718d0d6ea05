import { posix } from 'node:path';
import type { Source } from '../files/disk.ts';
import { familyOf, familyOfHead, isNeighbour } from '../files/languages.ts';
import { codeIn } from '../files/markup-code.ts';
import { isBelow, stemOf } from '../files/tree.ts';
import { importsOf } from '../graph/import-graph.ts';
import { readJson } from '../modules/module-system.ts';
import { pathAliases } from '../modules/script-modules.ts';
import type { View } from '../project/view.ts';
import { WHOLE_EXPORT } from '../syntax/route.ts';
import type { Declaration, Mention, Unit } from '../syntax/unit.ts';
import { wordPattern } from '../word-pattern.ts';
import { idOf, type Meaning } from './meaning.ts';
import { resolverOf } from './resolver.ts';
import { isShared, type TargetSymbol, unitsMentioning } from './targets.ts';

export interface Use {
  unit: Unit;
  mention: Mention;
  match: 'exact' | 'name';
  /** It is referred to by an alias, and not by the symbol's own name. */
  aliased?: boolean;
  /** It may stand for something else as well. */
  mixed?: boolean;
}

export interface Uses {
  /** The uses, which include the definitions. */
  uses: Use[];
  /** Code that holds the name and could use the symbol, but that no parser could read. */
  unread: Source[];
}

/** Searches for the name, parses the files that hold it, and follows each alias that it is given. */
export async function findUses(view: View, target: TargetSymbol): Promise<Uses> {
  const { follow } = resolverOf(view);
  const ids = new Set(target.declarations.map(idOf));
  const isTarget = (declaration: Declaration): boolean => ids.has(idOf(declaration));
  const uses: Use[] = [];
  const seen = new Set<string>();

  async function visit(unit: Unit, word: string): Promise<void> {
    if (seen.has(`${word} ${unit.path}`)) return;
    seen.add(`${word} ${unit.path}`);
    for (const mention of unit.mentions) {
      if (mention.name !== word) continue;
      const meaning = await follow(mention.route);
      if (meaning.is === 'symbol' && meaning.declarations.some(isTarget)) {
        const mixed = meaning.mixed || !meaning.declarations.every(isTarget);
        uses.push({ unit, mention, match: 'exact', aliased: meaning.aliased, mixed });
      } else if (word === target.name && couldBe(target, mention, meaning, unit))
        uses.push({ unit, mention, match: 'name' });
    }
    for (const declaration of unit.aliases) {
      const { alias, name } = declaration;
      if (!alias || aliasedWord(declaration) !== word) continue;
      const meaning = await follow(alias);
      if (meaning.is !== 'symbol' || !meaning.declarations.some(isTarget)) continue;
      await visit(unit, name);
      if (declaration.scope !== unit.exports) continue;
      if (name === 'default' || name === WHOLE_EXPORT) await visitImporters(unit.path);
      else await visitAll(name);
    }
  }
  async function visitAll(word: string): Promise<void> {
    if (seen.has(word)) return;
    seen.add(word);
    for (const unit of await unitsMentioning(view, word, target.family)) await visit(unit, word);
  }
  async function visitImporters(path: string): Promise<void> {
    for (const importer of await view.sources(await importersOf(view, path))) {
      const unit = await view.unit(importer.path);
      if (unit) await visit(unit, 'default');
    }
  }

  const own = await view.unit(target.declarations[0].path);
  if (own) await visit(own, target.name);
  const shared = isShared(target);
  if (shared) await visitAll(target.name);
  uses.sort((a, b) =>
    a.unit === b.unit ? a.mention.start - b.mention.start : a.unit.path < b.unit.path ? -1 : 1,
  );
  return {
    uses,
    unread: await unreadAmong(view, shared ? await view.mentioning(target.name) : own ? [own] : [], target),
  };
}

function aliasedWord({ alias }: Declaration): string | undefined {
  if (alias?.op === 'declared') return alias.declaration.name;
  return alias && 'name' in alias
    ? alias.name
    : alias?.op === 'module' && alias.whole
      ? 'default'
      : undefined;
}

/** Whether an unresolved reference might point to the target. */
function couldBe(
  { isMember, declarations, family }: TargetSymbol,
  mention: Mention,
  meaning: Meaning,
  unit: Unit,
): boolean {
  // A trait of the project's can be given to any type.
  const isOfTrait =
    family === 'rust' &&
    declarations.some(({ contract, parent }) => contract ?? parent?.kind === 'interface');
  if (isOfTrait && meaning.is === 'foreign') return mention.route.op === 'member';
  if (mention.comment || (meaning.is !== 'unknown' && meaning.is !== 'missing')) return false;
  const [{ kind, path, local }] = declarations;
  if (isMember)
    return meaning.is === 'unknown'
      ? !(mention.keyword && family === 'script')
      : Boolean(mention.property || mention.keyword);
  if (mention.keyword) return kind === 'parameter';
  if (mention.quoted) return kind === 'parameter' && family === 'python';
  if (local && unit.path !== path) return false;
  const isGlobal = declarations.some(({ global }) => global);
  const { route } = mention;
  if (
    isGlobal &&
    route.op === 'member' &&
    route.of.op === 'name' &&
    /^(window|globalThis|self|global)$/.test(route.of.name)
  )
    return true;
  if (meaning.is === 'unknown') return !mention.property || (meaning.imported === 'member' && !local);
  // Outside strict mode, a function in a block is seen beyond it.
  return (
    !mention.property && (isGlobal || (family === 'script' && kind === 'function' && unit.path === path))
  );
}

function isOnlyProse({ path, text, obstacle }: Source, name: string): boolean {
  return !obstacle && codeIn(path, text).search(wordPattern(name)) < 0;
}

async function unreadAmong(
  view: View,
  sources: readonly Source[],
  { family, name }: TargetSymbol,
): Promise<Source[]> {
  const unread: Source[] = [];
  for (const source of sources) {
    const isParsed = familyOf(source.path) === family;
    if (
      isParsed
        ? (await view.unit(source.path))?.errors.length !== 0
        : familyOfHead(source.text) === family ||
          (isNeighbour(source.path, family) && !isOnlyProse(source, name))
    )
      unread.push(source);
  }
  return unread;
}

/** The files that import a JS or TS file, found without the whole graph: each must spell one of its names. */
async function importersOf(view: View, path: string): Promise<string[]> {
  const files = await view.files();
  const folder = posix.dirname(path);
  const isIndex = stemOf(path) === 'index';
  const manifest = files.tree.nearest(path, 'package.json');
  const { name } = manifest ? await readJson(files, manifest) : {};
  const aliases = (await pathAliases(files)(folder)).flatMap(({ paths }) => Object.keys(paths));
  const names = [typeof name === 'string' ? name : '', ...aliases.filter((alias) => !alias.includes('*'))];
  const words = [
    `/${stemOf(isIndex ? folder : path)}`,
    ...[stemOf(path), '#', ...names].filter(Boolean).flatMap((word) => [`'${word}`, `"${word}`]),
  ];
  const below = isIndex ? files.tree.files.filter((file) => isBelow(folder, file)) : [];
  const graph = await importsOf(view, [...new Set([...(await view.search(words)), ...below])]);
  return [...graph].filter(([, edges]) => edges.some((edge) => edge.path === path)).map(([from]) => from);
}
