import type { Comment } from 'oxc-parser';
import { type At, importing, mention } from '../build-unit.ts';
import { ANY, declared, memberOf, named } from '../route.ts';
import type { Route } from '../unit.ts';

const LINK = /\{@link(?:code|plain)?\s+([\w$.]+)/dg;
const TYPE_TAG = /@\w+[ \t]*(\{(?!@)[^\n]{0,500}?\})(?=[ \t]+[[\w$*-]|[ \t]*$)/dgm;
const PARAMETER_TAG = /@param[ \t]+(?:\{[^\n]{0,500}?\}[ \t]+)?\[?([\w$]+)/dg;
const IMPORT_TAG = /@import\b([^@]{0,500}?)from\s*['"]([^'"\n]+)['"]/dg;
const PATH = /(?:import\(['"]([^'"]+)['"]\)\.)?([A-Za-z_$][\w$.]*)(?![\w$.]|\??:|\()|'[^']*'|"[^"]*"/dg;

/** The names in doc comments: links, parameters, and types, which in JS the compiler reads. */
export function walkDocComments(comments: readonly Comment[], at: At): void {
  const typed = /\.[cm]?jsx?$/.test(at.unit.path);
  const parameters = at.unit.declarations
    .filter(({ kind }) => kind === 'parameter')
    .sort((a, b) => b.start - a.start);
  for (const { type, value, start } of comments) {
    if (type !== 'Block' || !value.startsWith('*') || !value.includes('@')) continue;
    const startOf = (match: RegExpExecArray, group: number): number =>
      start + 2 + (match.indices?.[group]?.[0] ?? 0);
    for (const link of value.matchAll(LINK)) mentionPath(at, link[1] as string, startOf(link, 1));
    for (const tag of value.matchAll(TYPE_TAG)) mentionTypes(at, tag[1] as string, startOf(tag, 1));
    // The comment is taken to be on the next function that has parameters.
    while ((parameters.at(-1)?.start ?? Infinity) < start) parameters.pop();
    for (const tag of value.matchAll(PARAMETER_TAG)) {
      const [parameter] = parameters.at(-1)?.scope.bindings.get(tag[1] as string) ?? [];
      if (parameter)
        mention(at, { name: parameter.name, start: startOf(tag, 1) }, declared(parameter), 'type', {
          comment: true,
        });
    }
    if (!typed) continue;
    for (const tag of value.matchAll(IMPORT_TAG)) {
      const route = importing(at, tag[2] as string, [], true);
      at.unit.escapes.push({ route, start: startOf(tag, 1) });
    }
  }
}

function mentionTypes(at: At, type: string, start: number): void {
  for (const { 1: specifier, 2: path, indices } of type.matchAll(PATH)) {
    const root = specifier ? importing(at, specifier, [], true) : undefined;
    if (path) mentionPath(at, path, start + (indices?.[2]?.[0] ?? 0), root);
  }
}

function mentionPath(at: At, path: string, start: number, root?: Route): void {
  let route = root;
  let offset = start;
  for (const name of path.split('.').filter(Boolean)) {
    const property = route !== undefined;
    route = route ? memberOf(route, name) : named(name, at.scope, ANY);
    mention(at, { name, start: offset }, route, 'type', { property, qualifier: true, comment: true });
    offset += name.length + 1;
  }
}
