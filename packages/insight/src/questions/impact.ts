import { isCode, kindOf } from '../files/languages.ts';
import { stemOf } from '../files/tree.ts';
import { importGraph, reversed } from '../graph/import-graph.ts';
import type { Impact, ImportGraph, SymbolQuery } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { findEscapes } from '../resolve/escapes.ts';
import { pinOf } from '../resolve/pins.ts';
import { type TargetSymbol, targetOf } from '../resolve/targets.ts';
import { findUses } from '../resolve/uses.ts';
import { isScanned } from '../syntax/scan.ts';
import { filesAt, findTargets, onlyTarget, unknownPath } from './find-symbols.ts';
import { findReferences } from './references.ts';

const CLOSENESS = ['direct', 'indirect', 'typeOnly'] as const;
type Reach = (typeof CLOSENESS)[number];

interface Dependents {
  /** Where the change is, which is no dependent. */
  origins: readonly string[];
  reached: Map<string, Reach>;
  /** The files whose importers are affected in turn. A file that only re-exports a name is not among them. */
  spreading: Set<string>;
  guessed: boolean;
}

export async function impactOf(view: View, query: SymbolQuery): Promise<Impact> {
  const importers = reversed(await importGraph(view));
  const dependents = await ofQuery(view, query, importers);
  spread(dependents, importers);

  const impact: Impact = { direct: [], indirect: [], typeOnly: [], tests: [] };
  for (const origin of dependents.origins) dependents.reached.delete(origin);
  for (const path of [...dependents.reached.keys()].sort()) {
    impact[kindOf(path) === 'test' ? 'tests' : (dependents.reached.get(path) as Reach)].push(path);
  }
  return dependents.guessed
    ? { ...impact, note: 'Some of these are matched by name or by search alone.' }
    : impact;
}

async function ofQuery(view: View, query: SymbolQuery, importers: ImportGraph): Promise<Dependents> {
  const files = query.in === undefined ? await filesAt(view, query.name) : [];
  if (files.length === 0 && query.name.includes('/')) throw unknownPath(query.name);
  if (files.length > 0 && /[./]/.test(query.name)) return ofFiles(view, files, importers);
  // A bare word is a symbol before it is a folder.
  const symbols = await findTargets(view, query);
  if (symbols.found.length === 0 && files.length > 0) return ofFiles(view, files, importers);
  if (symbols.found.length > 0 && symbols.targets.length === 0) return ofText(view, query);
  return ofSymbol(view, onlyTarget(query, symbols), importers);
}

function startingAt(origins: readonly string[]): Dependents {
  return { origins, reached: new Map(), spreading: new Set(), guessed: false };
}

/** Records a dependent, and returns whether this route to it is more direct than the one already known. */
function reach({ reached, spreading }: Dependents, path: string, how: Reach, spreads = true): boolean {
  const known = reached.get(path);
  const isCloser = known === undefined || CLOSENESS.indexOf(how) < CLOSENESS.indexOf(known);
  const isNew = isCloser || (spreads && !spreading.has(path));
  if (isCloser) reached.set(path, how);
  if (spreads) spreading.add(path);
  return isNew;
}

function spread(dependents: Dependents, importers: ImportGraph): void {
  const queue = [...dependents.spreading];
  for (const path of queue) {
    const isType = dependents.reached.get(path) === 'typeOnly';
    for (const edge of importers.get(path) ?? []) {
      if (reach(dependents, edge.path, isType || edge.typeOnly ? 'typeOnly' : 'indirect'))
        queue.push(edge.path);
    }
  }
}

async function ofFiles(view: View, files: string[], importers: ImportGraph): Promise<Dependents> {
  const dependents = startingAt(files);
  for (const { path, typeOnly } of files.flatMap((file) => importers.get(file) ?? [])) {
    reach(dependents, path, typeOnly ? 'typeOnly' : 'direct');
  }
  const unparsed = files.filter((path) => isCode(path) && !isScanned(path));
  for (const path of await view.search(unparsed.map(stemOf))) {
    if (isCode(path) && !isScanned(path))
      dependents.guessed = reach(dependents, path, 'direct') || dependents.guessed;
  }
  return dependents;
}

async function ofText(view: View, query: SymbolQuery): Promise<Dependents> {
  const { definitions, references } = await findReferences(view, query);
  const dependents = { ...startingAt(definitions.map(({ path }) => path)), guessed: true };
  for (const { path } of references) reach(dependents, path, 'direct');
  return dependents;
}

/** Within the symbol's own file it goes from symbol to symbol, so that users of the file's other exports stay out. */
async function ofSymbol(view: View, first: TargetSymbol, importers: ImportGraph): Promise<Dependents> {
  const [{ path: origin }] = first.declarations;
  const dependents = startingAt([origin]);
  const queue = [{ target: first, how: 'direct' as Reach }];
  const seen = new Set(first.declarations);
  for (const { target, how } of queue) {
    const { uses, unread } = await findUses(view, target);
    // A member that is never called by name, such as `__init__`, is reached through its type.
    const [member] = target.declarations;
    const isImplicit =
      pinOf(member) || (target !== first && uses.every(({ mention }) => mention.role === 'definition'));
    if (member.owner && member.parent && isImplicit && !seen.has(member.parent)) {
      seen.add(member.parent);
      queue.push({ target: await targetOf(view, member.parent), how });
    }
    const isType = target.declarations.every(({ kind }) => kind === 'interface' || kind === 'type');
    const using = new Set(
      uses
        .filter(({ mention }) => mention.role !== 'import' && mention.role !== 'export')
        .map(({ unit }) => unit),
    );
    for (const {
      unit,
      mention: { role, within },
      match,
    } of uses) {
      const passes = role === 'import' || role === 'export';
      const byType = (isType || role === 'type') && target.family === 'script';
      dependents.guessed ||= match === 'name';
      if (unit.path !== origin) {
        if (!passes || !using.has(unit)) reach(dependents, unit.path, byType ? 'typeOnly' : how, !passes);
      } else if (passes || role === 'definition') continue;
      else if (!within || within.effects) reach(dependents, origin, byType ? 'typeOnly' : 'direct');
      else if (!seen.has(within)) {
        if (!byType) seen.add(within);
        if (!byType || !queue.some((next) => next.target.declarations.includes(within))) {
          queue.push({
            target: await targetOf(view, within),
            how: byType || how === 'typeOnly' ? 'typeOnly' : 'indirect',
          });
        }
      }
    }
    const escapes = await findEscapes(view, target, importers);
    for (const { path } of [...unread, ...escapes.map(({ unit }) => unit)]) {
      dependents.guessed = reach(dependents, path, how) || dependents.guessed;
    }
  }
  return dependents;
}
