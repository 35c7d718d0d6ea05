import type { Node } from 'oxc-parser';
import { type At, declare, importing, inBlock, inside, mark, mention, newScope } from '../build-unit.ts';
import { ANY, declared, FOREIGN, memberOf, named, step, TYPE, UNKNOWN, VALUE } from '../route.ts';
import type { Route } from '../unit.ts';
import { asMemberOf, walkSignatures } from './classes.ts';
import { keyName, spanOf } from './patterns.ts';
import { type NodeOf, type ScriptRules, walk, walkAll } from './walk.ts';

/** Generic types that have the members of their argument, or hold it. */
const WRAPPERS = new Map<string, (inner: Route) => Route>([
  ['Array', (inner) => step('list', inner)],
  ['ReadonlyArray', (inner) => step('list', inner)],
  ['Promise', (inner) => step('promise', inner)],
  ['Readonly', (inner) => inner],
  ['Partial', (inner) => inner],
  ['Required', (inner) => inner],
]);

/** `a.b.C` in a type. With `root`, it starts among the members of that. */
export function qualifiedName(node: Node, at: At, space: number = ANY, root?: Route): Route {
  if (node.type === 'Identifier') {
    if (node.name === 'this') return at.self ?? UNKNOWN;
    return mention(at, node, root ? memberOf(root, node.name) : named(node.name, at.scope, space), 'type');
  }
  if (node.type !== 'TSQualifiedName' && node.type !== 'MemberExpression') return walk(node, at);
  const [left, right] =
    node.type === 'TSQualifiedName' ? [node.left, node.right] : [node.object, node.property];
  const receiver = mark(at, qualifiedName(left, at, space, root), { qualifier: true });
  const key = keyName(right);
  return key ? mention(at, key, memberOf(receiver, key.name, space), 'type', { property: true }) : UNKNOWN;
}

function reference(
  name: Node,
  typeArguments: NodeOf<'TSTypeParameterInstantiation'> | null | undefined,
  at: At,
): Route {
  const type = qualifiedName(name, at, TYPE);
  if (typeArguments) mark(at, type, { typeArguments: spanOf(typeArguments) });
  const [first] = (typeArguments?.params ?? []).map((argument) => walk(argument, at));
  if (!first) return type.op === 'name' && type.name === 'const' ? UNKNOWN : step('instance', type);
  const wrap = name.type === 'Identifier' ? WRAPPERS.get(name.name) : undefined;
  return wrap ? wrap(first) : step('generic', type);
}

function withTypeParameters(node: { typeParameters: Node | null }, outer: At): At {
  const at = { ...outer, scope: newScope(outer.scope) };
  walk(node.typeParameters, at);
  return at;
}

function namespace(node: NodeOf<'TSModuleDeclaration'>, outer: At): void {
  const { id } = node;
  const home = newScope(outer.scope);
  const first = outer.unit.declarations.length;
  if (id.type === 'Identifier' && !node.global) {
    const declaration = declare(outer, id, 'module', {
      range: spanOf(node),
      members: newScope(),
      effects: !node.declare,
    });
    home.wildcards.push(named(id.name, outer.scope));
    const at = { ...inside(outer, declaration), scope: home, home };
    walkAll(node.body?.body, at);
    if (!node.declare && !/\.d\.[cm]?ts$/.test(outer.unit.path)) return;
  } else {
    if (id.type === 'Literal') home.wildcards.push(importing(outer, id.value, [], true));
    else if (id.type === 'TSQualifiedName') qualifiedName(id, outer);
    const unit = { ...outer.unit, exports: newScope() };
    walkAll(node.body?.body, { ...outer, unit, scope: home, home });
  }
  // These merge with declarations elsewhere, or describe code that is not here.
  for (const declaration of outer.unit.declarations.slice(first)) {
    if (declaration.local) continue;
    declaration.pinned = 'it is an ambient declaration';
    if (declaration.scope !== home) continue;
    declaration.global = true;
    if (id.type === 'Literal') mention(outer, declaration, { op: 'unknown' }, 'type');
  }
}

const foreign = (): Route => FOREIGN;

export const typeRules: ScriptRules = {
  TSTypeAnnotation: (node, at) => walk(node.typeAnnotation, at),
  TSTypeReference: (node, at) => reference(node.typeName, node.typeArguments, at),
  TSInterfaceHeritage: (node, at) => reference(node.expression, node.typeArguments, at),
  TSClassImplements: (node, at) => reference(node.expression, node.typeArguments, at),
  TSArrayType: (node, at) => step('list', walk(node.elementType, at)),
  TSThisType: (_, at) => at.self,
  TSStringKeyword: foreign,
  TSNumberKeyword: foreign,
  TSBooleanKeyword: foreign,
  TSTypeLiteral(node, at) {
    walkSignatures(node.members, at);
    return { op: 'unknown', written: spanOf(node) };
  },
  TSNamedTupleMember: (node, at) => void walk(node.elementType, at),
  TSIndexSignature: (node, at) =>
    walkAll([...node.parameters.map((key) => key.typeAnnotation), node.typeAnnotation], at),
  TSTypeOperator(node, at) {
    const type = walk(node.typeAnnotation, at);
    if (node.operator === 'keyof') at.unit.escapes.push({ route: type, start: node.start });
    return node.operator === 'readonly' ? type : UNKNOWN;
  },
  TSUnionType(node, at) {
    const present = node.types.filter(
      ({ type }) => type !== 'TSNullKeyword' && type !== 'TSUndefinedKeyword',
    );
    const types = present.map((type) => walk(type, at));
    return types.length === 1 ? types[0] : { op: 'unknown', written: spanOf(node) };
  },
  TSTypeQuery(node, at) {
    const value = qualifiedName(node.exprName, at, VALUE);
    walk(node.typeArguments, at);
    return value;
  },
  TSImportType(node, at) {
    const module = importing(at, node.source.value, [], true);
    walk(node.typeArguments, at);
    if (node.qualifier) qualifiedName(node.qualifier, at, ANY, module);
    else at.unit.escapes.push({ route: module, start: node.start });
  },
  TSTypeParameter(node, at) {
    declare({ ...at, local: true }, node.name, 'type', { space: TYPE, value: UNKNOWN });
    walkAll([node.constraint, node.default], at);
  },
  TSConditionalType(node, at) {
    walk(node.checkType, at);
    const inferring = inBlock(at);
    walkAll([node.extendsType, node.trueType], { ...inferring, inferred: inferring.scope } as At);
    walk(node.falseType, at);
  },
  TSInferType: (node, at) => void walk(node.typeParameter, { ...at, scope: at.inferred ?? at.scope }),
  TSMappedType(node, outer) {
    const at = inBlock(outer);
    walk(node.constraint, outer);
    declare(at, node.key, 'type', { space: TYPE, value: UNKNOWN });
    walkAll([node.nameType, node.typeAnnotation], at);
  },
  TSInterfaceDeclaration(node, outer) {
    const owner = declare(outer, node.id, 'interface', {
      space: TYPE,
      range: spanOf(node),
      members: newScope(),
    });
    const at = withTypeParameters(node, { ...inside(outer, owner), self: step('instance', declared(owner)) });
    owner.bases = node.extends.map((base) => walk(base, at));
    walkSignatures(node.body.body, at, owner);
  },
  TSTypeAliasDeclaration(node, outer) {
    const owner = declare(outer, node.id, 'type', { space: TYPE, range: spanOf(node) });
    const at = withTypeParameters(node, inside(outer, owner));
    const { typeAnnotation: type } = node;
    if (type.type !== 'TSIntersectionType' && type.type !== 'TSTypeLiteral') {
      owner.value = walk(type, at);
      return;
    }
    Object.assign(owner, { members: newScope(), bases: [] });
    for (const part of type.type === 'TSIntersectionType' ? type.types : [type]) {
      if (part.type === 'TSTypeLiteral') walkSignatures(part.members, at, owner);
      else owner.bases?.push(walk(part, at));
    }
  },
  TSEnumDeclaration(node, outer) {
    const members = newScope(outer.scope);
    const owner = declare(outer, node.id, 'enum', { range: spanOf(node), members });
    const at = { ...inside(outer, owner), scope: members };
    for (const member of node.body.members) {
      const key = keyName(member.id);
      if (key) declare(at, key, 'field', { ...asMemberOf(owner), isStatic: true, range: spanOf(member) });
      walk(member.initializer, at);
    }
  },
  TSModuleDeclaration: namespace,
};
