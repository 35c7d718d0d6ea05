import type { Node } from 'oxc-parser';
import { isFunction } from './patterns.ts';

const PLAIN_CONSTRUCTORS = new Set(['Map', 'Set', 'WeakMap', 'WeakSet', 'RegExp', 'Date', 'Error']);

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
