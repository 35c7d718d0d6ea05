import { inBatches } from '../../files/disk.ts';
import { isCode, isTemplate, kindOf, languageOf } from '../../files/languages.ts';
import { reachable } from '../../graph/reachable.ts';
import type { DeadSymbol, Definition } from '../../project/answers.ts';
import type { View } from '../../project/view.ts';
import { lineageOf } from '../../resolve/lineage.ts';
import { idOf } from '../../resolve/meaning.ts';
import { pinOf } from '../../resolve/pins.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';
import { definitionOf } from '../describe.ts';
import { entryFiles, isPublicApi, namedFiles } from './entry-points.ts';
import { link, noteExports, noteText, noteUnit, OUTSIDE, RUNNING, type SymbolUsage, topOf } from './usage.ts';

const AUTO_IMPORTED = /(^|\/)(composables|utils|plugins|middleware|server|stores)\//;
const PUBLIC_MEMBER = 'No code names this member, though a library that is given the object may call it.';

interface Candidate {
  id: string;
  word: string;
  definition: Definition;
  /** For a member: its type, and whether users of that could reach it. */
  member?: { of: string; isPrivate: boolean };
}

function couldNameCode(path: string): boolean {
  const kind = kindOf(path);
  return (
    isCode(path) ||
    isTemplate(path) ||
    // A script with no extension, a Procfile or a list of Java's services.
    (kind === 'asset' && /(^|\/)[^./]+$|META-INF\//.test(path)) ||
    languageOf(path) === 'mdx' ||
    ((kind === 'config' || kind === 'build') && !/\block\b|shrinkwrap/.test(path))
  );
}

/** Finds the symbols that are not reachable from any running code, entry point or framework. */
export async function findDeadCode(view: View): Promise<DeadSymbol[]> {
  const files = await view.files();
  const entries = await entryFiles(files);
  const usage: SymbolUsage = { edges: new Map(), loose: new Set(), memberNames: new Set() };
  const candidates: Candidate[] = [];
  for await (const batch of inBatches(files.tree.files.filter(couldNameCode), view.options)) {
    const part = view.fork();
    for (const source of await part.sources(batch)) {
      const unit = await part.unit(source.path);
      await noteExports(part, namedFiles(files.tree, source), usage, OUTSIDE);
      if (unit?.errors.length !== 0) await noteText(part, source, usage);
      else {
        await noteUnit(part, unit, usage, entries.has(unit.path));
        for (const candidate of await candidatesIn(part, unit, usage))
          candidates.push(structuredClone(candidate));
      }
    }
  }
  const named = candidates.filter(({ word, member }) => !member && usage.loose.has(word)).map(({ id }) => id);
  const usedBy = (id: string): Set<string> | undefined => usage.edges.get(id);
  const alive = reachable([RUNNING, OUTSIDE, ...named], usedBy);
  const exposed = reachable([OUTSIDE], usedBy);
  const dead = candidates.filter(({ id, word, member }) =>
    member
      ? alive.has(member.of) &&
        (member.isPrivate || !exposed.has(member.of)) &&
        !usage.memberNames.has(word) &&
        !usage.loose.has(word)
      : !alive.has(id),
  );
  return withReasons(dead, usage);
}

async function candidatesIn(view: View, unit: Unit, usage: SymbolUsage): Promise<Candidate[]> {
  const files = await view.files();
  const isFixed = unit.evaluates !== undefined || /\.d\.[cm]?ts$|\.pyi$/.test(unit.path);
  const isNuxt = files.tree.withStem('nuxt').length > 0;
  const readsByName =
    /\bthis as [^)\n]+\)\s*\[/.test(unit.text) ||
    unit.escapes.some(
      ({ route }) => route.op === 'instance' || route.op === 'declared' || unit.family === 'python',
    );
  const candidates: Candidate[] = [];
  for (const declaration of unit.declarations.filter(({ local }) => !local)) {
    const { name: word, owner, effects, exported, kind, scope } = declaration;
    const [id, top] = [idOf(declaration), idOf(topOf(declaration))];
    const isPublic = isPublicApi(files, unit, declaration);
    // A cloud's console can name a function's `handler`, and Nuxt imports these folders by itself.
    const isHosted = exported && !owner && (word === 'handler' || (isNuxt && AUTO_IMPORTED.test(unit.path)));
    const isKept =
      isFixed || isPublic || isHosted || effects || kind === 'module' || word === '_' || pinOf(declaration);
    // A type is kept by a member that a framework finds, such as a test.
    if (isKept && (!owner || declaration.pinned?.includes('test') || word === 'main'))
      link(usage, isPublic ? OUTSIDE : RUNNING, top);
    if (isKept) continue;
    const definition = definitionOf(view, unit, declaration);
    if (owner) {
      if (readsByName || !(await isOnlyCalledByName(view, unit, declaration))) continue;
      candidates.push({
        id,
        word,
        definition,
        member: { of: id === top ? RUNNING : top, isPrivate: Boolean(declaration.isPrivate) },
      });
    } else if (id === top) {
      const [first = declaration] = scope.bindings.get(word)?.filter(({ alias }) => !alias) ?? [];
      if (first === declaration) candidates.push({ id, word, definition });
      else
        for (const [from, to] of [
          [id, idOf(first)],
          [idOf(first), id],
        ] as const)
          link(usage, from, to);
    }
  }
  return candidates;
}

/** A field may be read as data, and a method may be called by a base class that is not the project's. */
async function isOnlyCalledByName(view: View, { family }: Unit, member: Declaration): Promise<boolean> {
  const { kind, isPrivate, overrides, contract, parent } = member;
  if (overrides || contract || (parent && parent.kind !== 'class')) return false;
  if (isPrivate && family !== 'python') return kind === 'method' || family === 'script' || family === 'java';
  return kind === 'method' && family !== 'go' && !(await lineageOf(resolverOf(view), member)).open;
}

function withReasons(dead: readonly Candidate[], { edges }: SymbolUsage): DeadSymbol[] {
  const users = new Map<string, string[]>();
  for (const { id, definition } of dead) {
    for (const used of edges.get(id) ?? [])
      if (used !== id) users.set(used, [...(users.get(used) ?? []).slice(0, 4), definition.name]);
  }
  return dead.map(({ id, definition, member }) => {
    const unused = definition.exported
      ? 'It is exported, but nothing uses it and no entry point exports it.'
      : 'Nothing uses it.';
    const usedBy = users.has(id) ? `Only dead code uses it: ${users.get(id)?.join(', ')}.` : unused;
    if (member && !member.isPrivate) return { ...definition, match: 'name', reason: PUBLIC_MEMBER };
    return { ...definition, reason: member ? 'No code names this member.' : usedBy };
  });
}
