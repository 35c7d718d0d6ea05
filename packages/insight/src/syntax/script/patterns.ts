import type { Node } from 'oxc-parser';
import type { SymbolKind } from '../../project/answers.ts';
import { type At, declare, declareAlias, mark, mention, type Name } from '../build-unit.ts';
import { memberOf, step, UNKNOWN, VALUE } from '../route.ts';
import type { Declaration, Route, Span } from '../unit.ts';
import { type NodeOf, walk, walkAll } from './walk.ts';

export interface Binding {
  kind: SymbolKind;
  value: Route;
  details?: Partial<Declaration>;
}

export function annotationOf(pattern: Node, at: At): Route | undefined {
  const annotation = 'typeAnnotation' in pattern ? (pattern.typeAnnotation as Node | null) : undefined;
  if (annotation) return walk(annotation, at);
  return pattern.type === 'AssignmentPattern' ? annotationOf(pattern.left, at) : undefined;
}

/** Declares the names in a pattern. Its annotation is for the caller to walk. */
export function bindPattern(pattern: Node | null, at: At, binding: Binding): Declaration | undefined {
  const { kind, value, details } = binding;
  if (pattern && 'decorators' in pattern) walkAll(pattern.decorators, at);
  switch (pattern?.type) {
    case 'Identifier': {
      return declare(at, pattern, kind, { space: VALUE, value, ...details });
    }
    case 'AssignmentPattern': {
      walk(pattern.right, at, value);
      return bindPattern(pattern.left, at, binding);
    }
    case 'RestElement':
      return bindPattern(pattern.argument, at, { ...binding, value: UNKNOWN });
    case 'ArrayPattern':
      for (const item of pattern.elements)
        bindPattern(item, at, { ...binding, value: step('element', value) });
      return undefined;
    case 'ObjectPattern':
      bindProperties(pattern, at, binding);
      return undefined;
    default:
      return undefined;
  }
}

function bindProperties(pattern: NodeOf<'ObjectPattern'>, at: At, binding: Binding): void {
  const { value: source } = binding;
  for (const property of pattern.properties) {
    if (property.type === 'RestElement') {
      at.unit.escapes.push({ route: source, start: property.start });
      bindPattern(property, at, binding);
      continue;
    }
    const { shorthand, value: target } = property;
    const key = keyName(property.key, property.computed);
    const value = key ? memberOf(source, key.name) : UNKNOWN;
    if (key && source.op === 'module' && target.type === 'Identifier' && !binding.details?.exported) {
      mention(at, key, value, 'import');
      const { scope = at.scope, statement } = binding.details ?? {};
      declareAlias(at, target, value, { renames: !shorthand, range: spanOf(property), scope, statement });
      continue;
    }
    if (key) mention(at, key, value, 'value', { property: true, shorthand: shorthand ? 'key' : undefined });
    else {
      walk(property.key, at);
      at.unit.escapes.push({ route: source, start: property.start });
    }
    const declaration = bindPattern(target, at, { ...binding, value });
    const latest = at.unit.mentions.at(-1);
    if (declaration && shorthand && latest) mark(at, latest.route, { shorthand: 'value' });
  }
}

export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

/** The name that a key spells: `a`, `#a`, `'a'` or `['a']`, but not `[a]`. */
export function keyName(key: Node, computed = false): Name | undefined {
  if (key.type === 'PrivateIdentifier') return { name: `#${key.name}`, start: key.start };
  if (key.type === 'Identifier') return computed ? undefined : key;
  const name = stringOf(key);
  return name === undefined ? undefined : { name, start: key.start + 1 };
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

export function isFunction(node: Node | null | undefined): boolean {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}
