import type { Node } from 'oxc-parser';
import {
  type At,
  declare,
  declareAlias,
  importing,
  inside,
  mark,
  mention,
  type Name,
} from '../build-unit.ts';
import { memberOf, moduleAt, VALUE, WHOLE_EXPORT } from '../route.ts';
import type { Route, Span } from '../unit.ts';
import { hasEffects, walkClass } from './classes.ts';
import { walkFunctionValue } from './functions.ts';
import { isFunction, keyName, spanOf, stringOf } from './patterns.ts';
import { type NodeOf, walk } from './walk.ts';

/** The module that `require('x')` or `await import('x')` gives. A dry run records no import. */
export function requestedModule(
  node: Node | null,
  at: At,
  { awaited = false, dryRun = false } = {},
): Route | undefined {
  if (node?.type === 'AwaitExpression') return requestedModule(node.argument, at, { awaited: true, dryRun });
  const whole = node?.type === 'CallExpression' && isNamed(node.callee, 'require');
  const source = whole
    ? node.arguments[0]
    : awaited && node?.type === 'ImportExpression'
      ? node.source
      : null;
  if (!source) return undefined;
  // A computed specifier keeps its constant prefix, and resolves to no single file.
  const start =
    source.type === 'BinaryExpression'
      ? stringOf(source.left)
      : source.type === 'TemplateLiteral' && source.quasis[0]?.value.raw;
  const specifier = stringOf(source) || `${start || ''}*`;
  if (!dryRun) {
    importing(at, specifier);
    if (specifier.endsWith('*')) walk(source, at);
  }
  return { op: 'module', from: at.unit.path, specifier, whole };
}

function isNamed(node: Node, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}

export function isOwnExports(node: Node): boolean {
  if (node.type !== 'MemberExpression') return isNamed(node, 'exports');
  return isNamed(node.object, 'module') && isNamed(node.property, 'exports');
}

export function ownExports(at: At): Route {
  return { op: 'module', from: at.unit.path, specifier: '', whole: true };
}

/** Walks `module.exports = …` or `exports.name = …`, and says whether the assignment was one. */
export function walkExportAssignment(node: NodeOf<'AssignmentExpression'>, at: At): boolean {
  const { left, right } = node;
  if (node.operator !== '=' || at.home.parent) return false;
  if (isOwnExports(left)) {
    walkWholeExport(right, at);
    return true;
  }
  const key =
    left.type === 'MemberExpression' && isOwnExports(left.object) && keyName(left.property, left.computed);
  if (key) exportValue(key, right, at, spanOf(node));
  return Boolean(key);
}

export function walkWholeExport(value: Node, at: At): void {
  const { exports } = at.unit;
  if (value.type !== 'ObjectExpression') {
    const route = requestedModule(value, at) ?? mark(at, walk(value, at), { role: 'export' });
    if (route.op === 'module') exports.wildcards.push(route);
    else
      declareAlias(at, { name: WHOLE_EXPORT, start: value.start }, route, { scope: exports, renames: true });
    return;
  }
  for (const property of value.properties) {
    if (property.type === 'SpreadElement') {
      exports.wildcards.push(requestedModule(property.argument, at) ?? walk(property.argument, at));
      continue;
    }
    const key = keyName(property.key, property.computed);
    if (key) exportValue(key, property.value, at, spanOf(property));
    else for (const part of [property.key, property.value]) walk(part, at);
  }
}

function exportValue(key: Name, value: Node, at: At, range: Span): void {
  const scope = at.unit.exports;
  if (value.type === 'Identifier' && value.name !== 'undefined') {
    const route = mark(at, walk(value, at), { role: 'export' });
    declareAlias(at, key, route, { scope, range, renames: value.name !== key.name });
    if (key.start !== value.start) mention(at, key, memberOf(moduleAt(at.unit.path), key.name), 'export');
    return;
  }
  const isClass = value.type === 'ClassExpression' && !value.id;
  const kind = isClass ? 'class' : isFunction(value) ? 'function' : 'variable';
  const effects = kind === 'variable' && hasEffects(value);
  const details = { scope, range, exported: true, local: false, effects, ...(!isClass && { space: VALUE }) };
  const declaration = declare(at, key, kind, details);
  if (isClass) walkClass(value, at, declaration);
  else if (kind === 'function') walkFunctionValue(value, at, { declaration, self: moduleAt(at.unit.path) });
  else declaration.value = walk(value, inside(at, declaration));
}
