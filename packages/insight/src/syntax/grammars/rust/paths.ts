import { type At, declareAlias, importing, mark, mention, type Name } from '../../build-unit.ts';
import { ANY, FOREIGN, memberOf, moduleAt, named, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Route, Scope } from '../../unit.ts';
import { childOf, field, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk } from '../walk.ts';

export interface RustAt extends At {
  /** The inline modules round this place, the innermost last. */
  modules?: Route[];
}

/** A path so far. `text` is kept while it could lead to a file. */
export interface Path {
  route: Route;
  text?: string;
}

const WRAPPERS = new Map<string, (inner: Route) => Route>([
  ...['Box', 'Rc', 'Arc'].map((name) => [name, (inner: Route) => inner] as const),
  ['Vec', (inner) => step('list', inner)],
  ['Option', (inner) => step('promise', inner)],
  ['Result', (inner) => step('promise', inner)],
]);

function prelude(scope: Scope): Scope {
  return scope.parent ? prelude(scope.parent) : scope;
}

/** Adds a segment to a path, or starts one. */
export function extend(path: Path | undefined, segment: Name, at: RustAt, space: number): Path {
  const { name } = segment;
  const { modules = [], unit } = at;
  if (name === 'self' && path) return path;
  if (name === 'Self') return { route: at.self ?? UNKNOWN };
  if (name === 'self') return { route: modules.at(-1) ?? moduleAt(unit.path), text: 'self' };
  if (name === 'super') {
    const inline = path ? modules.indexOf(path.route) : modules.length - 1;
    if (inline >= 0) return { route: modules[inline - 1] ?? moduleAt(unit.path), text: 'self' };
    const text = path?.text && path.text !== 'self' ? `${path.text}::super` : 'super';
    return { route: moduleAt(unit.path, text), text };
  }
  if (name === 'crate') return { route: moduleAt(unit.path, name), text: name };
  const role = space === TYPE ? 'type' : 'value';
  if (path) {
    mark(at, path.route, { qualifier: true });
    return {
      route: mention(at, segment, memberOf(path.route, name, space), role),
      text: path.text && `${path.text}::${name}`,
    };
  }
  if (space !== VALUE && /^(std|core|alloc)$/.test(name)) return { route: FOREIGN };
  const isModule = (space & TYPE) !== 0 && /^[a-z_]/.test(name);
  const outermost = prelude(at.scope);
  if (isModule && !outermost.bindings.has(name)) {
    declareAlias({ ...at, unit: { ...unit, aliases: [] } }, segment, moduleAt(unit.path, name), {
      scope: outermost,
      space: TYPE,
    });
  }
  return {
    route: mention(at, segment, named(name, at.scope, space), role),
    text: isModule ? name : undefined,
  };
}

export function pathOf(node: Node, at: At, space: number, prefix?: Path): Path {
  if (node.children.length === 0)
    return node.type === 'primitive_type' ? { route: FOREIGN } : extend(prefix, node, at, space);
  if (node.type.startsWith('generic_type')) {
    walk(field(node, 'type_arguments'), at);
    return pathOf(field(node, 'type') as Node, at, space, prefix);
  }
  if (!node.type.startsWith('scoped_')) {
    walk(node, at);
    return { route: { op: 'unknown' } };
  }
  const start = field(node, 'path');
  return extend(start ? pathOf(start, at, TYPE, prefix) : prefix, field(node, 'name') as Node, at, space);
}

export function recordPath({ route, text }: Path, at: At): Route {
  if (!text?.includes('::')) return route;
  const names = [text.slice(text.lastIndexOf(':') + 1)];
  importing(at, text, names);
  if (!/^(crate|self|super)::/.test(text)) importing(at, `self::${text}`, names);
  return route;
}

function useTree(node: Node, at: At, statement: Node, prefix?: Path, prefixName?: Name): void {
  const start = field(node, 'path');
  if (node.type === 'use_list' || node.type === 'scoped_use_list') {
    const path = start ? pathOf(start, at, TYPE, prefix) : prefix;
    for (const item of partsOf(field(node, 'list') ?? node))
      useTree(item, at, statement, path, start ? (field(start, 'name') ?? start) : prefixName);
  } else if (node.type === 'use_wildcard') {
    const [written] = partsOf(node);
    const { route, text } = written ? pathOf(written, at, TYPE, prefix) : (prefix ?? { route: UNKNOWN });
    at.home.wildcards.push(
      recordPath({ route: mark(at, route, { qualifier: true }), text: text && `${text}::*` }, at),
    );
  } else {
    const [written, alias] =
      node.type === 'use_as_clause' ? [start as Node, field(node, 'alias')] : [node, undefined];
    const route = mark(at, recordPath(pathOf(written, at, ANY, prefix), at), { role: 'import' });
    const name = alias ?? (written.type === 'self' ? prefixName : (field(written, 'name') ?? written));
    const exported = childOf(statement, 'visibility_modifier') !== undefined;
    if (name)
      declareAlias(at, name, route, {
        scope: at.home,
        renames: alias !== undefined,
        exported,
        range: spanOf(node),
        statement: spanOf(statement),
      });
  }
}

const value = (node: Node, at: At): Route => recordPath(pathOf(node, at, VALUE), at);
const type = (node: Node, at: At): Route => step('instance', recordPath(pathOf(node, at, TYPE), at));
const referred = (node: Node, at: At): Route => walk(field(node, 'type') ?? field(node, 'trait'), at);

export const rustPaths: GrammarRules = {
  use_declaration: (node, at) => useTree(field(node, 'argument') as Node, at, node),
  extern_crate_declaration(node, at) {
    const name = field(node, 'name') as Node;
    declareAlias(at, field(node, 'alias') ?? name, moduleAt(at.unit.path, name.name), {
      renames: true,
      space: TYPE,
    });
  },
  identifier: value,
  scoped_identifier: value,
  type_identifier: type,
  scoped_type_identifier: type,
  primitive_type: () => FOREIGN,
  reference_type: referred,
  dynamic_type: referred,
  abstract_type: referred,
  generic_type(node, at) {
    const head = field(node, 'type') as Node;
    const route = recordPath(pathOf(head, at, TYPE), at);
    const given = partsOf(field(node, 'type_arguments')).filter((one) => one.type !== 'lifetime');
    const [first = UNKNOWN] = given.map((argument) => walk(argument, at));
    return WRAPPERS.get(textOf(head, at))?.(first) ?? step('generic', route);
  },
  type_binding(node, at) {
    mention(at, field(node, 'name') as Node, UNKNOWN, 'type', { property: true });
    walk(field(node, 'type'), at);
  },
  lifetime() {},
  label() {},
  visibility_modifier() {},
};
