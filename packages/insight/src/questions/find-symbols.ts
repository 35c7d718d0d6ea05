import { posix } from 'node:path';
import { ValidationError } from '@kerf/schema';
import { inBatches, type Source } from '../files/disk.ts';
import { isCode } from '../files/languages.ts';
import { isBelow } from '../files/tree.ts';
import type { Definition, SymbolQuery } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { type TargetSymbol, targetOf } from '../resolve/targets.ts';
import type { Declaration } from '../syntax/unit.ts';
import { definitionOf, listed } from './describe.ts';
import { textDefinitions } from './text-matches.ts';

const MAX_NAME_CHARS = 500;

export interface Found {
  definition: Definition;
  /** Absent for a match by text. */
  declaration?: Declaration;
}

/** Normalises a path to the form that the file listing uses. */
export function projectPath({ memory }: View, path: string): string {
  const { root } = memory.workspace;
  const aliased = isBelow('/workspace', path) && !isBelow(root, path);
  return (
    posix.relative(root, posix.resolve(root, aliased ? `./${path.slice('/workspace'.length)}` : path)) || '.'
  );
}

export async function filesAt(view: View, path: string): Promise<string[]> {
  const { files, has } = await view.tree();
  const place = projectPath(view, path);
  return has(place) ? [place] : files.filter((file) => isBelow(place, file));
}

export async function narrowing(
  view: View,
  place: string,
): Promise<{ paths: string[]; line?: number; column?: number }> {
  const [, path = place, line, column] = /^(.+?):(\d+)(?::(\d+))?$/s.exec(place) ?? [];
  const paths = await filesAt(view, path);
  if (paths.length > 0)
    return { paths, line: line === undefined ? undefined : Number(line), column: Number(column) };
  throw unknownPath(path);
}

export function unknownPath(path: string): ValidationError {
  return new ValidationError(
    `${path} is not among the project's files. Check the path, and that nothing ignores it.`,
  );
}

export function partsOf(name: string): { word: string; wanted: string } {
  if (name.length > MAX_NAME_CHARS || !/^[^\s\0]+$/.test(name.trim())) {
    throw new ValidationError(
      `A symbol's name is one word of at most ${MAX_NAME_CHARS} characters, such as total or Cart.total.`,
    );
  }
  const parts = name.trim().replace(/\(\)$/, '').split(/\.|::/);
  return { word: parts.at(-1) || name.trim(), wanted: parts.slice(-2).join('.') };
}

/** The symbols of one file. With `word`, only those of that name, the locals too. */
export async function symbolsOf(view: View, source: Source, word?: string): Promise<Found[]> {
  if (!isCode(source.path)) return [];
  const unit = await view.unit(source.path);
  if (!unit || (unit.errors.length > 0 && unit.declarations.length === 0)) {
    const definitions = textDefinitions(view, source);
    return definitions.filter(({ name }) => !word || name === word).map((definition) => ({ definition }));
  }
  return unit.declarations
    .filter(({ name, local }) => (word ? name === word : !local && name !== ''))
    .sort((a, b) => a.start - b.start)
    .map((declaration) => ({ declaration, definition: definitionOf(view, unit, declaration) }));
}

/** Locals count only where nothing else has the name, or a line is given. */
async function findSymbols(view: View, query: SymbolQuery): Promise<Found[]> {
  const { word, wanted } = partsOf(query.name);
  const place = query.in === undefined ? undefined : await narrowing(view, query.in);
  const paths = new Set(place?.paths);
  const sources = paths.size === 1 ? await view.sources([...paths]) : await view.mentioning(word);
  let found: Found[] = [];
  for (const source of sources) {
    if (!place || paths.has(source.path)) found.push(...(await symbolsOf(view, source, word)));
  }
  if (wanted !== word)
    found = found.filter(({ definition }) => definition.name === wanted || definition.match === 'text');
  const line = place?.line;
  if (line === undefined) return preferring(found, ({ declaration }) => !declaration?.local);
  const around = found.filter(({ definition }) => definition.line <= line && line <= definition.endLine);
  const onLine = preferring(around, ({ definition }) => definition.line === line);
  return preferring(onLine, ({ definition }) => definition.column === place?.column);
}

function preferring(found: Found[], test: (one: Found) => boolean): Found[] {
  return found.some(test) ? found.filter(test) : found;
}

/** The distinct symbols that a query means. `total` means a function of that name before a member. */
export async function findTargets(
  view: View,
  query: SymbolQuery,
): Promise<{ targets: TargetSymbol[]; found: Found[] }> {
  const { wanted } = partsOf(query.name);
  const all = preferring(await findSymbols(view, query), ({ declaration }) => declaration !== undefined);
  const found = preferring(
    all,
    ({ definition, declaration }) => definition.name === wanted && !declaration?.local,
  );
  const targets: TargetSymbol[] = [];
  const taken = new Set<Declaration>();
  for (const { declaration } of found) {
    if (!declaration || taken.has(declaration)) continue;
    const target = await targetOf(view, declaration);
    for (const part of target.declarations) taken.add(part);
    targets.push(target);
  }
  return { targets, found };
}

export function unknownSymbol({ name, in: place }: SymbolQuery): ValidationError {
  const advice = name.includes('/')
    ? 'That looks like a path: give a name such as total or Cart.total, or read the file.'
    : 'Check the spelling, or search for the text.';
  return new ValidationError(`No symbol named ${name} is defined in ${place ?? 'the project'}. ${advice}`);
}

export function onlyTarget(
  query: SymbolQuery,
  { targets, found }: { targets: TargetSymbol[]; found: Found[] },
): TargetSymbol {
  if (targets.length === 1) return targets[0] as TargetSymbol;
  if (found.length === 0) throw unknownSymbol(query);
  const places = listed(
    found.map(
      ({ definition: { path, line, column, kind, name } }) => `${path}:${line}:${column} ${kind} ${name}`,
    ),
  );
  if (targets.length > 0)
    throw new ValidationError(`${query.name} is ambiguous. Choose one by its file, or file:line:${places}`);
  throw new ValidationError(
    `${query.name} was found only by search, in a file that has syntax errors, is too large or is in a language that is not parsed:${places}`,
  );
}

export async function findTarget(view: View, query: SymbolQuery): Promise<TargetSymbol> {
  return onlyTarget(query, await findTargets(view, query));
}

export async function listSymbols(
  view: View,
  { name, in: place }: Partial<SymbolQuery>,
): Promise<Definition[]> {
  if (name !== undefined)
    return (await findSymbols(view, { name, in: place })).map(({ definition }) => definition);
  const paths = place === undefined ? (await view.tree()).files : (await narrowing(view, place)).paths;
  const definitions: Definition[] = [];
  for await (const batch of inBatches(paths.filter(isCode), view.options)) {
    const part = view.fork();
    for (const source of await part.sources(batch)) {
      // Copying the strings lets the file's text be garbage-collected.
      for (const { definition } of await symbolsOf(part, source))
        definitions.push(structuredClone(definition));
    }
  }
  return definitions;
}

export async function symbolAt(view: View, path: string, line: number): Promise<Definition | undefined> {
  const [source] = await view.sources([projectPath(view, path)].filter((await view.tree()).has));
  const before = (source ? await symbolsOf(view, source) : [])
    .map(({ definition }) => definition)
    .filter((symbol) => symbol.line <= line);
  return before.findLast(({ endLine, match }) => line <= endLine || match === 'text');
}
