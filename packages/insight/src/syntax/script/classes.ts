import type { Node } from 'oxc-parser';
import { type At, declare, inside, mark, mention, newScope } from '../build-unit.ts';
import { declared, memberOf, step, UNKNOWN } from '../route.ts';
import type { Declaration, Route } from '../unit.ts';
import { walkFunction, walkFunctionValue } from './functions.ts';
import { isFunction, keyName, spanOf } from './patterns.ts';
import { ANYTHING, type NodeOf, type ScriptRules, walk, walkAll } from './walk.ts';

const DECORATED = 'a decorator may use its name';
const PLAIN_CONSTRUCTORS = new Set(['Map', 'Set', 'WeakMap', 'WeakSet', 'RegExp', 'Date', 'Error']);

type Class = NodeOf<'ClassDeclaration'>;
type Member = NodeOf<'MethodDefinition' | 'PropertyDefinition' | 'AccessorProperty'>;

/** What makes a declaration a member of `owner`. */
export function asMemberOf(owner: Declaration): Partial<Declaration> {
  owner.members ??= newScope();
  return { scope: owner.members, owner: declared(owner), parent: owner, local: owner.local };
}

/** `holder` is the variable that a class with no name of its own is put in. */
export function walkClass(node: Class, outer: At, holder?: Declaration): Route {
  const hidden = node.type === 'ClassExpression' || !node.id;
  const named = hidden ? { ...outer, scope: newScope(outer.scope), local: true } : outer;
  const details = { range: spanOf(node), pinned: node.decorators.length > 0 ? DECORATED : undefined };
  const own = node.id ? declare(named, node.id, 'class', details) : undefined;
  const owner = own ?? holder ?? declare(named, { name: '', start: node.start }, 'class', details);
  const at = { ...inside(named, holder ?? owner), scope: newScope(named.scope) };
  walkAll(node.decorators, at);
  walk(node.typeParameters, at);
  owner.members = newScope();
  const base = node.superClass && walk(node.superClass, at);
  // `super(…)` has no name of its own, so its arguments are told of the name after `extends`.
  if (base) mark(at, base, { argumentCount: superArgumentCount(node) });
  owner.bases = base ? [step('instance', base)] : [];
  walk(node.superTypeArguments, at);
  for (const clause of node.implements ?? []) owner.bases.push(walk(clause, at));
  for (const member of node.body.body) {
    if ('key' in member) walkMember(member, at, owner);
    else walk(member, { ...at, self: declared(owner) });
    if (member.type === 'StaticBlock') owner.effects = true;
  }
  return declared(owner);
}

function superArgumentCount({ body }: Class): number | undefined {
  const given = body.body
    .flatMap((member) => ('kind' in member && member.kind === 'constructor' && member.value.body?.body) || [])
    .map((statement) => (statement.type === 'ExpressionStatement' ? statement.expression : undefined))
    .filter((expression) => expression?.type === 'CallExpression')
    .find(({ callee }) => callee.type === 'Super')?.arguments;
  return given?.some(({ type }) => type === 'SpreadElement') ? undefined : given?.length;
}

function walkMember(node: Member, at: At, owner: Declaration): void {
  const self = node.static ? declared(owner) : step('instance', declared(owner));
  const key = keyName(node.key, node.computed);
  if (!key) walk(node.key, at);
  walkAll(node.decorators, at);
  const isMethod = 'kind' in node;
  if (isMethod && node.kind === 'constructor') {
    walkConstructor(node.value, at, owner);
    return;
  }
  const isAccessor = isMethod && node.kind !== 'method';
  const declaration =
    key &&
    declare(
      at,
      key,
      (isMethod && !isAccessor) || (!isMethod && isFunction(node.value)) ? 'method' : 'field',
      {
        ...asMemberOf(owner),
        range: spanOf(node),
        isStatic: node.static,
        isPrivate: node.accessibility === 'private' || key.name.startsWith('#'),
        overrides: node.override,
        pinned: node.decorators.length > 0 ? DECORATED : undefined,
      },
    );
  if (isMethod) {
    walkFunction(node.value, at, { declaration, self });
    if (declaration && isAccessor)
      Object.assign(declaration, { value: declaration.returns, arity: undefined });
    return;
  }
  const here = { ...inside(at, declaration), self };
  const annotated = node.typeAnnotation ? walk(node.typeAnnotation, here) : undefined;
  if (node.value && isFunction(node.value)) walkFunctionValue(node.value, here, { declaration, self });
  else {
    const value = walk(node.value, here, annotated);
    if (declaration)
      Object.assign(declaration, { value: annotated ?? value, effects: hasEffects(node.value) });
    if (node.static && hasEffects(node.value)) owner.effects = true;
  }
}

function walkConstructor(node: NodeOf<'FunctionExpression'>, at: At, owner: Declaration): void {
  const overloaded = owner.arity;
  walkFunction(node, at, {
    declaration: owner,
    self: step('instance', declared(owner)),
    declareField(parameter, written) {
      const isPrivate = written.accessibility === 'private';
      const details = { range: spanOf(written), value: parameter.value, isPrivate, effects: true };
      declare(at, parameter, 'field', { ...asMemberOf(owner), ...details });
    },
  });
  if (overloaded) Object.assign(owner, { arity: { least: 0, most: Infinity }, expects: [] });
  if (/\.[cm]?jsx?$/.test(at.unit.path)) declareAssignedFields(node, at, owner);
}

/** In JS, `this.total = 0` in a constructor is how a field is declared. */
function declareAssignedFields(node: NodeOf<'FunctionExpression'>, at: At, owner: Declaration): void {
  for (const statement of node.body?.body ?? []) {
    const expression = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    const target = expression?.type === 'AssignmentExpression' ? expression.left : undefined;
    if (target?.type !== 'MemberExpression' || target.object.type !== 'ThisExpression') continue;
    const key = keyName(target.property, target.computed);
    if (!key || owner.members?.bindings.has(key.name)) continue;
    declare(at, key, 'field', { ...asMemberOf(owner), range: spanOf(statement), effects: true });
  }
}

/** The members of an interface or of an object type. Those of a type with no name are known by name only. */
export function walkSignatures(signatures: readonly Node[], at: At, owner?: Declaration): void {
  for (const node of signatures) {
    if (node.type !== 'TSPropertySignature' && node.type !== 'TSMethodSignature') {
      walk(node, at);
      continue;
    }
    const key = keyName(node.key, node.computed);
    if (!key) walk(node.key, at);
    else if (!owner) mention(at, key, UNKNOWN, 'type', { property: true });
    const kind = node.type === 'TSMethodSignature' && node.kind === 'method' ? 'method' : 'field';
    const declaration = key && owner && declare(at, key, kind, { ...asMemberOf(owner), range: spanOf(node) });
    if (node.type === 'TSMethodSignature') walkFunction(node, at, { declaration });
    else {
      const value = walk(node.typeAnnotation, at);
      if (declaration) declaration.value = value;
    }
  }
}

export const classRules: ScriptRules = {
  ClassDeclaration: (node, at) => walkClass(node, at),
  ClassExpression: (node, at) => walkClass(node, at),
  ThisExpression: (_, at) => at.self,
  Super: (_, at) => at.self && step('base', at.self),
};

/**
 * An object, or a pattern that is assigned to. Its keys are members of the `expected` type, or, with a
 * `holder`, symbols of their own.
 */
export function walkObject(
  node: NodeOf<'ObjectExpression' | 'ObjectPattern'>,
  at: At,
  expected: Route,
  holder?: Declaration,
): void {
  for (const property of node.properties) {
    if (property.type !== 'Property') {
      if (holder) holder.bases = [UNKNOWN];
      walk(property.argument, at, expected === UNKNOWN ? ANYTHING : expected);
      continue;
    }
    const key = keyName(property.key, property.computed);
    const shorthand = property.shorthand ? 'key' : undefined;
    const route = key ? memberOf(expected, key.name) : UNKNOWN;
    let declaration: Declaration | undefined;
    if (!key) walk(property.key, at);
    else if (holder) {
      const kind = isFunction(property.value) && property.kind === 'init' ? 'method' : 'field';
      declaration = declare(at, key, kind, {
        ...asMemberOf(holder),
        isStatic: true,
        range: spanOf(property),
      });
      Object.assign(at.unit.mentions.at(-1) ?? {}, { shorthand });
    } else mention(at, key, route, 'value', { property: true, gives: true, shorthand });

    if (isFunction(property.value)) {
      walkFunctionValue(property.value, at, { declaration, self: holder && declared(holder) });
    } else if (shorthand) walkShorthand(property.value, at, route);
    else walk(property.value, inside(at, declaration), route);
  }
}

function walkShorthand(value: Node, at: At, expected: Route): void {
  const name = value.type === 'AssignmentPattern' ? value.left : value;
  mark(at, walk(name, at, expected), { shorthand: 'value' });
  if (value.type === 'AssignmentPattern') walk(value.right, at);
}

/** Whether evaluating an expression could have side effects. */
export function hasEffects(node: Node | null | undefined): boolean {
  if (!node || isFunction(node)) return false;
  switch (node.type) {
    case 'Literal':
    case 'Identifier':
      return false;
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return hasEffects(node.expression);
    case 'UnaryExpression':
    case 'SpreadElement':
      return ('operator' in node && node.operator === 'delete') || hasEffects(node.argument);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return hasEffects(node.left) || hasEffects(node.right);
    case 'MemberExpression':
      return hasEffects(node.object) || hasEffects(node.property);
    case 'Property':
      return hasEffects(node.key) || hasEffects(node.value);
    case 'TemplateLiteral':
      return node.expressions.some(hasEffects);
    case 'ArrayExpression':
      return node.elements.some(hasEffects);
    case 'ObjectExpression':
      return node.properties.some(hasEffects);
    case 'NewExpression':
      return (
        !PLAIN_CONSTRUCTORS.has((node.callee as { name?: string }).name ?? '') ||
        node.arguments.some(hasEffects)
      );
    default:
      return true;
  }
}
