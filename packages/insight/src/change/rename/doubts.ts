import { posix } from 'node:path';
import { escapeRegExp } from '@kerf/schema/text';
import type { Source } from '../../files/disk.ts';
import { familyOf, isTemplate, kindOf } from '../../files/languages.ts';
import { stemOf } from '../../files/tree.ts';
import { importGraph, reachedFrom, reversed } from '../../graph/import-graph.ts';
import type { ImportGraph } from '../../project/answers.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import { findEscapes } from '../../resolve/escapes.ts';
import { PROTOCOL, pinOf } from '../../resolve/pins.ts';
import { isShared, type TargetSymbol } from '../../resolve/targets.ts';
import type { Use, Uses } from '../../resolve/uses.ts';
import { OPEN_INTERFACE, type Unit } from '../../syntax/unit.ts';
import { doubtsBeyondRoot } from '../beyond-root.ts';
import { dynamicLookups, type MayFind, stringsOfOwnName } from './dynamic-lookups.ts';
import { jsxDoubts } from './jsx-doubts.ts';
import { memberDoubts } from './member-doubts.ts';

const TWIN = /^[^.]+(\.(d|ios|android|native|web|browser|node))?\.([cm]?[jt]sx?|pyi?)$/;
/** In a template a chain starts with a dot or a `$`, which tells it from a literal such as `[]T{{a.b}}`. */
const GO_ACTION = String.raw`\{\{(?:[^}\n]{0,200}[\s(|])?(?:\$\w*)?(?:\.\w+)*\.`;

/** Each place where a rename could be wrong, with the reason. With a `compiler`, only what that can't see. */
export async function doubtsAbout(
  view: View,
  target: TargetSymbol,
  { uses, unread }: Uses,
  importers: ImportGraph,
  compiler?: Compiler,
): Promise<string[]> {
  const mayFind: MayFind = compiler ? await dynamicLookups(view, target, uses) : () => true;
  const doubts = (compiler ? await lessDistantPages(view, target, uses, unread) : unread).map(
    ({ path, obstacle }) => `${path} holds the name, but ${obstacle ? `is ${obstacle}` : "can't be parsed"}`,
  );
  for (const use of uses) {
    const doubt = doubtAt(use);
    if (doubt) doubts.push(`${placeName(use.unit, use.mention.start)} ${doubt}`);
  }
  for (const { unit, mention } of compiler ? await stringsOfOwnName(view, target, uses) : [])
    doubts.push(`${placeName(unit, mention.start)} is a string that may be its name`);
  for (const unit of new Set(uses.map((use) => use.unit))) {
    if (unit.evaluates !== undefined && mayFind(unit, unit.evaluates))
      doubts.push(`${placeName(unit, unit.evaluates)} looks names up while it runs`);
  }
  for (const declaration of target.declarations) {
    const pin = pinOf(declaration);
    // An outside type shows itself to a compiler, where it is used as the interface.
    const isSeen = pin === OPEN_INTERFACE || (pin === PROTOCOL && !mayServeProtocol(target, uses));
    if (pin && !(compiler && isSeen))
      doubts.push(`${placeName((await view.unit(declaration.path)) as Unit, declaration.start)} ${pin}`);
  }
  for (const { unit, start } of await findEscapes(view, target, importers)) {
    if (mayFind(unit, start))
      doubts.push(`${placeName(unit, start)} uses the module as a whole, so it may look the name up`);
  }
  if (isShared(target))
    doubts.push(...(await twinDoubts(view, target)), ...(await outsideDoubts(view, target)));
  doubts.push(...(await jsxDoubts(view, target)), ...(await doubtsBeyondRoot(view, target)));
  return target.isMember
    ? [...doubts, ...(await memberDoubts(view, target, uses, mayFind, compiler))]
    : doubts;
}

/** A member that only tests have reaches an MDX page only if one of the two imports the other, at any remove. */
async function lessDistantPages(
  view: View,
  { isMember, declarations }: TargetSymbol,
  uses: readonly Use[],
  unread: readonly Source[],
): Promise<readonly Source[]> {
  const isPage = ({ path, obstacle }: Source): boolean => path.endsWith('.mdx') && !obstacle;
  const paths = uses.filter(({ match }) => match === 'exact').map(({ unit }) => unit.path);
  const isOnlyInTests = [...paths, declarations[0].path].every((path) => kindOf(path) === 'test');
  if (!isMember || !isOnlyInTests || declarations.some(({ global }) => global) || !unread.some(isPage))
    return unread;
  const graph = await importGraph(view);
  const near = reachedFrom(graph, reachedFrom(reversed(graph), [...paths, declarations[0].path]));
  return unread.filter((source) => !isPage(source) || near.has(source.path));
}

/** Everyday fields have these names, which mean something more only to an iterator or to JSX. */
function mayServeProtocol({ name, family }: TargetSymbol, uses: readonly Use[]): boolean {
  const units = [...new Set(uses.filter(({ match }) => match === 'exact').map(({ unit }) => unit))];
  if (family !== 'script') return true;
  if (name === 'done' || name === 'value') return units.some(({ text }) => /\bnext\b/.test(text));
  if (name !== 'key' && name !== 'ref' && name !== 'children') return true;
  return units.some(
    ({ path, text }) => !/\.[cm]?ts$/.test(path) || /jsx|react|createElement|props/i.test(text),
  );
}

function doubtAt({ match, mixed, aliased, mention, unit }: Use): string | undefined {
  const { quoted, doubt, start, name } = mention;
  if (match === 'name')
    return quoted ? 'is a string that may be its name' : 'has the name, but what it belongs to is not known';
  if (mixed) return 'may stand for something else as well';
  return aliased ? undefined : unit.text.startsWith(name, start) ? doubt : 'spells the name with an escape';
}

/** A declaration file, a stub, a mock or another platform's file must keep the same names. So must a merged global. */
async function twinDoubts(view: View, { name, family, declarations }: TargetSymbol): Promise<string[]> {
  const [{ path, global, kind }] = declarations;
  const folder = posix.dirname(path);
  const isTwin = (other: string): boolean =>
    stemOf(other) === stemOf(path) &&
    [path, other].every((file) => TWIN.test(posix.basename(file))) &&
    [folder, `${folder}/__mocks__`].includes(posix.dirname(other));
  const doubts: string[] = [];
  for (const { path: other } of await view.mentioning(name)) {
    const unit = other === path ? undefined : await view.unit(other);
    if (unit?.family !== family) continue;
    const merges = global && (kind === 'interface' || kind === 'module' || /\.d\.[cm]?ts$/.test(other));
    const twin = unit.declarations.find(
      (one) => one.name === name && !one.local && (isTwin(other) || (merges && one.global)),
    );
    if (twin && !declarations.includes(twin))
      doubts.push(`${placeName(unit, twin.start)} may describe or stand in for the same symbol`);
  }
  return doubts;
}

/** Configuration files name symbols by their module, and templates name members, where no compiler checks them. */
async function outsideDoubts(view: View, target: TargetSymbol): Promise<string[]> {
  const own = (await view.unit(target.declarations[0].path)) as Unit;
  const doubts: string[] = [];
  for (const source of await view.mentioning(target.name)) {
    const before = target.isMember ? inTemplate(source, own) : inSettings(source, own);
    const offset = before ? source.text.search(`(?<=${before})${escapeRegExp(target.name)}(?![\\w$])`) : -1;
    if (offset >= 0)
      doubts.push(`${placeName(source, offset)} may name it, and is not code that can be followed`);
  }
  return doubts;
}

/** What stands before a member that a template uses. Go's templates are often in its own strings. */
function inTemplate({ path }: Source, { family }: Unit): string | undefined {
  if (family === 'go') return kindOf(path) === 'docs' ? undefined : GO_ACTION;
  return isTemplate(path) ? '(?:\\{[{%]|<%|[$#*]\\{)[^}\\n]{0,200}(?<![\\w$])' : undefined;
}

/** What stands before the name in `shop.cli:run`, `src/resize.handler` or `com.shop.Main`. */
function inSettings({ path }: Source, own: Unit): string | undefined {
  const isCode = familyOf(path) !== undefined;
  if (isCode ? own.family === 'python' : kindOf(path) === 'docs') return undefined;
  const stem = stemOf(own.path);
  const module = escapeRegExp(stem === '__init__' ? posix.basename(posix.dirname(own.path)) : stem);
  if (own.family === 'python') return `\\b${module}[:.]`;
  if (own.family === 'script') return `(?:/|[Hh]andler\\W{1,4})${module}[.#]`;
  if (own.family !== 'java' || !own.packageName) return undefined;
  // A message may print a class's own name. Android's manifest leaves the package out.
  return isCode
    ? `"(?:[^"\\n]{0,200}[^"\\n\\w.])?${escapeRegExp(own.packageName)}\\.`
    : `(?:\\b${escapeRegExp(own.packageName)}|name=")\\.`;
}
