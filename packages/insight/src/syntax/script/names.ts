import type { Node } from 'oxc-parser';
import type { Name } from '../build-unit.ts';
import type { Span } from '../unit.ts';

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
