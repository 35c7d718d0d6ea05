import type { Family } from '../files/languages.ts';
import type { Role, SymbolKind } from '../project/answers.ts';
import { ANY, declared, moduleAt, UNKNOWN } from './route.ts';
import type { Declaration, Mention, Route, Scope, Span, Unit } from './unit.ts';

/** The current position and scopes of a walk over a syntax tree. */
export interface At {
  unit: Unit;
  scope: Scope;
  /** The function's scope, for names that are not block-scoped. */
  home: Scope;
  local: boolean;
  within?: Declaration;
  /** What `this` or `Self` is. */
  self?: Route;
  /** What the function is declared to return. */
  returns?: Route;
}

export interface Name {
  name: string;
  start: number;
}

export function newScope(parent?: Scope, wildcards: Route[] = []): Scope {
  return { parent, bindings: new Map(), wildcards };
}

/** The start of a walk, at the top of an empty unit. */
export function startUnit(path: string, text: string, family: Family): At {
  const scope = newScope();
  const lists = {
    declarations: [],
    aliases: [],
    mentions: [],
    escapes: [],
    flows: [],
    imports: [],
    errors: [],
  };
  return { unit: { path, text, family, exports: scope, ...lists }, scope, home: scope, local: false };
}

export function inBlock(at: At): At {
  return { ...at, scope: newScope(at.scope), local: true };
}

export function inside(at: At, declaration: Declaration | undefined): At {
  return declaration && !declaration.local ? { ...at, within: declaration } : at;
}

export function bind(scope: Scope, declaration: Declaration): void {
  const known = scope.bindings.get(declaration.name);
  if (known) known.push(declaration);
  else scope.bindings.set(declaration.name, [declaration]);
}

export function declare(
  at: At,
  { name, start }: Name,
  kind: SymbolKind,
  details: Partial<Declaration> = {},
): Declaration {
  const declaration = { ...blank(at, { name, start }, kind), ...details };
  bind(declaration.scope, declaration);
  at.unit.declarations.push(declaration);
  mention(at, { name, start }, declared(declaration), 'definition');
  return declaration;
}

export function declareAlias(
  at: At,
  name: Name,
  alias: Route,
  details: Partial<Declaration> = {},
): Declaration {
  const declaration = { ...blank(at, name, 'variable'), alias, ...details };
  bind(declaration.scope, declaration);
  at.unit.aliases.push(declaration);
  return declaration;
}

function blank({ unit, scope, local, within }: At, { name, start }: Name, kind: SymbolKind): Declaration {
  const range: Span = { start, end: start + name.length };
  return { name, kind, path: unit.path, start, range, space: ANY, scope, local, parent: within };
}

export function mention(
  at: At,
  { name, start }: Name,
  route: Route,
  role: Role,
  details?: Partial<Mention>,
): Route {
  at.unit.mentions.push({ name, start, role, route, within: at.within, ...details });
  return route;
}

/** Adds details to the latest mention, if that mention produced `route`. */
export function mark(at: At, route: Route, details: Partial<Mention>): Route {
  const latest = at.unit.mentions.at(-1);
  if (latest?.route === route && (route !== UNKNOWN || latest.property)) Object.assign(latest, details);
  return route;
}

/** Notes a string that has the form of a name. */
export function mentionQuoted(at: At, name: string, start: number): void {
  if (name.length > 100 || !/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name)) return;
  mention(at, { name, start }, { op: 'unknown' }, 'value', { quoted: true, property: true });
}

export function importing(at: At, specifier: string, names: string[] = [], typeOnly = false): Route {
  at.unit.imports.push({ specifier, names, typeOnly });
  return moduleAt(at.unit.path, specifier);
}
