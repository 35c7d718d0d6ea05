import type { Node } from 'oxc-parser';
import { type At, importing, mark, mention, mentionQuoted } from '../build-unit.ts';
import { FOREIGN, memberOf, named, step, UNKNOWN, VALUE } from '../route.ts';
import type { Route } from '../unit.ts';
import { walkObject } from './classes.ts';
import { isOwnExports, ownExports, requestedModule, walkExportAssignment } from './common-js.ts';
import { walkFunctionValue } from './functions.ts';
import { isFunction, keyName, spanOf, stringOf } from './patterns.ts';
import { ANYTHING, type NodeOf, type ScriptRules, walk, walkAll } from './walk.ts';

/** Where the element stands among the parameters of a list method's callback. */
const ELEMENT_PARAMETER = new Map([
  ...'map flatMap filter forEach find findLast findIndex some every'
    .split(' ')
    .map((name) => [name, 0] as const),
  ['reduce', 1],
]);
const MARKUP = 'is markup, whose names are strings when it runs';
const MOCKERS = /^(mock|doMock|unstable_mockModule|importActual|requireActual)$/;

function receiverOf(object: Node, at: At): Route {
  if (isOwnExports(object)) return ownExports(at);
  return requestedModule(object, at) ?? mark(at, walk(object, at), { qualifier: true });
}

function member(node: NodeOf<'MemberExpression'>, at: At): Route {
  if (isOwnExports(node)) return escaping(at, ownExports(at), node);
  const receiver = receiverOf(node.object, at);
  const key = keyName(node.property, node.computed);
  if (key) return mention(at, key, memberOf(receiver, key.name), 'value', { property: true });
  walk(node.property, at);
  if (node.property.type !== 'Literal') escaping(at, receiver, node);
  return step('element', receiver);
}

function escaping(at: At, route: Route, { start }: Node): Route {
  if (route !== UNKNOWN) at.unit.escapes.push({ route, start });
  return route;
}

function call(node: NodeOf<'CallExpression' | 'NewExpression'>, at: At): Route {
  const required = requestedModule(node, at);
  if (required) return escaping(at, required, node);
  if (node.callee.type === 'Identifier' && node.callee.name === 'eval') at.unit.evaluates = node.start;
  const spread = node.arguments.some(({ type }) => type === 'SpreadElement');
  const argumentCount = spread ? undefined : node.arguments.length;
  const method = node.callee.type === 'MemberExpression' ? node.callee : undefined;
  const key = method && keyName(method.property, method.computed);
  const loaded =
    key?.name === 'then' && method?.object.type === 'ImportExpression' && isFunction(node.arguments[0]);
  const module = loaded && requestedModule(method.object, at, { awaited: true });
  const callee = module ? UNKNOWN : walk(node.callee, at);
  if (!module && (key || node.callee.type === 'Identifier'))
    mark(at, callee, { role: 'call', argumentCount });
  if (node.typeArguments) mark(at, callee, { typeArguments: spanOf(node.typeArguments) });
  walk(node.typeArguments, at);
  const mocked = key && MOCKERS.test(key.name) ? stringOf(node.arguments[0]) : undefined;
  if (mocked) escaping(at, importing(at, mocked), node);

  const given = module ? [module] : callbackValues(callee);
  for (const [index, argument] of node.arguments.entries()) {
    if (index === 0 && isFunction(argument)) walkFunctionValue(argument, at, { given });
    else walk(argument, at, spread || callee === UNKNOWN ? ANYTHING : { op: 'argument', of: callee, index });
  }
  return step(node.type === 'NewExpression' ? 'instance' : 'call', callee);
}

function callbackValues(callee: Route): Route[] {
  const position = callee.op === 'member' ? ELEMENT_PARAMETER.get(callee.name) : undefined;
  if (callee.op !== 'member' || position === undefined) return [];
  return [...Array<Route>(position).fill(UNKNOWN), step('element', callee.of)];
}

function tagName(node: Node, at: At, outermost = true): Route {
  if (node.type === 'JSXMemberExpression') {
    const receiver = mark(at, tagName(node.object, at, false), { qualifier: true, role: 'value' });
    return mention(at, node.property, memberOf(receiver, node.property.name), 'call', { property: true });
  }
  if (node.type !== 'JSXIdentifier') return FOREIGN;
  if (outermost && /^[a-z]|-/.test(node.name)) return mention(at, node, FOREIGN, 'value', { doubt: MARKUP });
  return node.name === 'this'
    ? (at.self ?? UNKNOWN)
    : mention(at, node, named(node.name, at.scope, VALUE), 'call');
}

function cast(node: NodeOf<'TSAsExpression' | 'TSTypeAssertion' | 'TSSatisfiesExpression'>, at: At): Route {
  const type = walk(node.typeAnnotation, at);
  const keepsType = node.type === 'TSSatisfiesExpression' || isConstAssertion(node.typeAnnotation);
  const value = walk(node.expression, at, type === UNKNOWN && !keepsType ? ANYTHING : type);
  return node.type === 'TSSatisfiesExpression' ? value : type;
}

function isConstAssertion(type: Node): boolean {
  return (
    type.type === 'TSTypeReference' && type.typeName.type === 'Identifier' && type.typeName.name === 'const'
  );
}

export const expressionRules: ScriptRules = {
  Identifier(node, at) {
    if (isOwnExports(node)) escaping(at, ownExports(at), node);
    return mention(at, node, named(node.name, at.scope, VALUE), 'value');
  },
  PrivateIdentifier(node, at) {
    mention(at, { name: `#${node.name}`, start: node.start }, UNKNOWN, 'value', { property: true });
  },
  Literal(node, at) {
    if (typeof node.value === 'string') mentionQuoted(at, node.value, node.start + 1);
    return node.value === null ? UNKNOWN : FOREIGN;
  },
  TemplateLiteral(node, at) {
    mentionQuoted(at, stringOf(node) ?? '', node.start + 1);
    walkAll(node.expressions, at);
    return FOREIGN;
  },
  MemberExpression: member,
  CallExpression: call,
  NewExpression: call,
  ImportExpression(node, at) {
    escaping(at, requestedModule(node, at, { awaited: true }) ?? UNKNOWN, node);
    walk(node.options, at);
  },
  ObjectExpression: (node, at, expected) => walkObject(node, at, expected),
  ObjectPattern: (node, at) => walkObject(node, at, UNKNOWN),
  ArrayExpression(node, at, expected) {
    for (const item of node.elements) walk(item, at, step('element', expected));
    return step('list', UNKNOWN);
  },
  AssignmentExpression(node, at) {
    if (!walkExportAssignment(node, at)) walk(node.right, at, walk(node.left, at));
  },
  ConditionalExpression(node, at, expected) {
    walk(node.test, at);
    walk(node.consequent, at, expected);
    walk(node.alternate, at, expected);
  },
  AwaitExpression: (node, at) => step('await', walk(node.argument, at)),
  ChainExpression: (node, at) => walk(node.expression, at),
  TSNonNullExpression: (node, at) => walk(node.expression, at),
  TSAsExpression: cast,
  TSTypeAssertion: cast,
  TSSatisfiesExpression: cast,
  MetaProperty: () => FOREIGN,
  JSXClosingElement: (node, at) => tagName(node.name, at),
  JSXOpeningElement(node, at) {
    const tag = tagName(node.name, at);
    const properties: Route = tag === FOREIGN ? tag : { op: 'argument', of: tag, index: 0 };
    walk(node.typeArguments, at);
    for (const attribute of node.attributes) {
      if (attribute.type === 'JSXAttribute' && attribute.name.type === 'JSXIdentifier') {
        mention(at, attribute.name, memberOf(properties, attribute.name.name), 'value', {
          property: true,
          gives: true,
          doubt: tag === FOREIGN ? MARKUP : undefined,
        });
      }
      if (attribute.type === 'JSXAttribute') walk(attribute.value, at);
      else walk(attribute.argument, at, properties);
    }
  },
};
