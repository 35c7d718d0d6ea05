import type { SymbolKind } from '../../../project/answers.ts';
import {
  type At,
  bind,
  declare,
  declareAlias,
  importing,
  inBlock,
  inside,
  mention,
  type Name,
  newScope,
} from '../../build-unit.ts';
import { ANY, declared, METHOD, memberOf, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Declaration, Route, Scope } from '../../unit.ts';
import { childOf, field, fields, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { declareFromHere, type GrammarRules, textOf, walk, walkAll } from '../walk.ts';

const PLAIN_ANNOTATION =
  /^(Override|Deprecated|SuppressWarnings|FunctionalInterface|SafeVarargs|Nullable|NonNull|Nonnull|NotNull)$/;
/** Interfaces whose few methods are pinned by name, so that a type's others are free. */
const PLAIN_BASE = /^(Serializable|Cloneable|Iterable|Comparable|Closeable|AutoCloseable)\b/;
const KINDS: Record<string, SymbolKind> = {
  interface_declaration: 'interface',
  annotation_type_declaration: 'interface',
  enum_declaration: 'enum',
};

/** The type whose body a scope is. */
const typeOf = new WeakMap<Scope, Declaration>();

function standing(node: Node, at: At): Partial<Declaration> {
  const modifiers = childOf(node, 'modifiers');
  const annotations = partsOf(modifiers).map((one) => textOf(field(one, 'name'), at));
  const owner = typeOf.get(at.scope);
  const marked = annotations.find((name) => !PLAIN_ANNOTATION.test(name));
  const isField = node.type === 'field_declaration' || node.type === 'formal_parameter';
  walk(modifiers, at);
  return {
    owner: owner && declared(owner),
    range: spanOf(node),
    exported:
      childOf(modifiers, 'public', 'protected') !== undefined ||
      (owner?.kind === 'interface' && owner.exported),
    isPrivate: childOf(modifiers, 'private') !== undefined,
    overrides: annotations.includes('Override'),
    pinned: marked
      ? `@${marked} may use its name${/Test/.test(marked) ? ', as a test' : ''}`
      : childOf(modifiers, 'native')
        ? 'it is linked by its name'
        : isField
          ? owner?.pinned
          : undefined,
  };
}

function walkBody(body: Node | undefined, at: At, type: Declaration): At {
  const members = newScope(at.scope, type.bases);
  type.members = members;
  typeOf.set(members, type);
  const inner = { ...inside(at, type), scope: members, self: declared(type) };
  walkAll(body?.children ?? [], inner);
  return inner;
}

export function anonymousClass(body: Node, at: At, base: Route): void {
  const here = inBlock(at);
  walkBody(body, here, declare(here, { name: '', start: body.start }, 'class', { bases: [base] }));
}

function typeDeclaration(node: Node, outer: At): void {
  const type = declare(outer, field(node, 'name') as Node, KINDS[node.type] ?? 'class', {
    ...standing(node, outer),
    space: TYPE,
  });
  if (!type.owner && !type.local) bind(outer.unit.exports, type);
  const at = { ...inside(outer, type), scope: newScope(outer.scope) };
  walkAll([field(node, 'type_parameters'), field(node, 'permits')], at);
  const clauses = [field(node, 'superclass'), field(node, 'interfaces'), childOf(node, 'extends_interfaces')];
  type.bases = clauses
    .flatMap((clause) => partsOf(childOf(clause, 'type_list') ?? clause))
    .map((base) => [walk(base, at), textOf(base, at)] as const)
    .flatMap(([route, text]) => (PLAIN_BASE.test(text) ? [] : route));
  const inner = walkBody(field(node, 'body'), at, type);
  for (const component of partsOf(field(node, 'parameters'))) {
    // A constructor that is written out must give its parameters the components' names.
    const pinned = childOf(field(node, 'body'), 'constructor_declaration')
      ? 'a constructor must repeat its name'
      : undefined;
    const details = {
      ...standing(component, inner),
      space: VALUE | METHOD,
      isPrivate: false,
      value: walk(field(component, 'type'), inner),
    };
    declare(inner, nameOf(component), 'field', {
      ...details,
      returns: details.value,
      pinned: details.pinned ?? pinned,
      effects: true,
    });
  }
}

function nameOf(parameter: Node): Name {
  return field(childOf(parameter, 'variable_declarator') ?? parameter, 'name') ?? parameter;
}

export function declareParameter(parameter: Node, at: At): void {
  const name = nameOf(parameter);
  const [, type = UNKNOWN] = [childOf(parameter, 'modifiers'), field(parameter, 'type')].map((part) =>
    walk(part, at),
  );
  walkAll(
    partsOf(parameter).filter(
      (part) => !part.field && part.type !== 'modifiers' && part.type !== 'variable_declarator',
    ),
    at,
  );
  const value =
    textOf(field(parameter, 'type'), at) === 'var' || field(parameter, 'dimensions') ? UNKNOWN : type;
  if (parameter.type !== 'receiver_parameter')
    declareFromHere(at, name, { kind: 'parameter', space: VALUE, value });
}

function method(node: Node, outer: At): void {
  const [name, owner] = [field(node, 'name') as Node, typeOf.get(outer.scope)];
  const isConstructor = node.type.endsWith('constructor_declaration');
  const details = { ...standing(node, outer), space: METHOD };
  if (node.type.startsWith('annotation')) details.pinned = 'an annotation may leave its name out';
  if (isConstructor && owner) mention(outer, name, declared(owner), 'definition');
  const declaration = isConstructor ? undefined : declare(outer, name, 'method', details);
  const at = inBlock(inside(outer, declaration));
  walk(field(node, 'type_parameters'), at);
  const parameters = partsOf(field(node, 'parameters'));
  for (const parameter of parameters) declareParameter(parameter, at);
  const spreads = parameters.some(({ type }) => type === 'spread_parameter');
  const arity = { least: parameters.length - Number(spreads), most: spreads ? Infinity : parameters.length };
  const returns = walk(field(node, 'type'), at);
  if (declaration) Object.assign(declaration, { arity, returns });
  else if (owner && field(node, 'parameters')) {
    const { least, most } = owner.arity ?? arity;
    owner.arity = { least: Math.min(least, arity.least), most: Math.max(most, arity.most) };
  }
  walkAll([childOf(node, 'throws'), field(node, 'body'), field(node, 'value')], at);
}

function variables(node: Node, at: At): void {
  const details = standing(node, at);
  const isInferred = textOf(field(node, 'type'), at) === 'var';
  const type = isInferred ? UNKNOWN : walk(field(node, 'type'), at);
  for (const declarator of fields(node, 'declarator')) {
    const [name, given] = [field(declarator, 'name') as Node, field(declarator, 'value')];
    const own = {
      ...details,
      space: VALUE,
      range: spanOf(declarator),
      statement: spanOf(node),
      effects: /\(/.test(textOf(given, at)),
    };
    const declaration = details.owner ? declare(at, name, 'field', own) : declareFromHere(at, name, own);
    const value = walk(given, inside(at, declaration));
    declaration.value = isInferred ? value : field(declarator, 'dimensions') ? step('list', type) : type;
  }
}

function segmentsOf(node: Node | undefined): Node[] {
  return node?.type === 'identifier' ? [node] : partsOf(node).flatMap(segmentsOf);
}

function importDeclaration(node: Node, at: At, stars: Scope): void {
  const segments = segmentsOf(node);
  // By custom, a package's name ends where the first capital comes.
  const found = segments.findIndex(({ name }) => /^\p{Lu}/u.test(name));
  const split = found >= 0 ? found : segments.length - (childOf(node, 'asterisk') ? 0 : 1);
  let route = importing(
    at,
    segments
      .slice(0, split)
      .map(({ name }) => name)
      .join('.'),
  );
  for (const segment of segments.slice(split)) {
    route = mention(
      at,
      segment,
      memberOf(route, segment.name, childOf(node, 'static') && segment === segments.at(-1) ? ANY : TYPE),
      'import',
    );
  }
  if (childOf(node, 'asterisk')) stars.wildcards.push(route);
  else
    declareAlias(at, segments.at(-1) as Node, route, {
      range: spanOf(node),
      statement: spanOf(node),
      space: childOf(node, 'static') ? ANY : TYPE,
    });
}

export const javaDeclarations: GrammarRules = {
  program(node, outer) {
    outer.unit.packageName = segmentsOf(
      childOf(childOf(node, 'package_declaration'), 'identifier', 'scoped_identifier'),
    )
      .map(({ name }) => name)
      .join('.');
    const stars = newScope();
    const at = { ...outer, scope: newScope(newScope(stars, [importing(outer, '.')])) };
    for (const part of partsOf(node)) {
      if (part.type === 'import_declaration') importDeclaration(part, at, stars);
      else if (part.type !== 'package_declaration') walk(part, at);
    }
  },
  class_declaration: typeDeclaration,
  interface_declaration: typeDeclaration,
  enum_declaration: typeDeclaration,
  record_declaration: typeDeclaration,
  annotation_type_declaration: typeDeclaration,
  method_declaration: method,
  constructor_declaration: method,
  compact_constructor_declaration: method,
  annotation_type_element_declaration: method,
  field_declaration: variables,
  constant_declaration: variables,
  local_variable_declaration: variables,
  enum_constant(node, at) {
    const value = step('instance', at.self ?? UNKNOWN);
    declare(at, field(node, 'name') as Node, 'field', {
      ...standing(node, at),
      space: VALUE,
      value,
      effects: true,
    });
    walk(field(node, 'arguments'), at);
    const body = field(node, 'body');
    if (body) anonymousClass(body, at, value);
  },
  type_parameter(node, at) {
    declare({ ...at, local: true }, childOf(node, 'type_identifier') as Node, 'type', {
      space: TYPE,
      value: UNKNOWN,
    });
    walk(childOf(node, 'type_bound'), at);
  },
};
