import type { Node } from 'oxc-parser';
import { type At, declare, inside, mark, mention } from '../build-unit.ts';
import { declared, memberOf, UNKNOWN } from '../route.ts';
import type { Declaration, Route } from '../unit.ts';
import { asMemberOf } from './classes.ts';
import { walkFunctionValue } from './functions.ts';
import { isFunction, keyName, spanOf } from './names.ts';
import { ANYTHING, type NodeOf, walk } from './walk.ts';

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
    } else mention(at, key, route, 'value', { property: true, shorthand });

    if (isFunction(property.value)) {
      walkFunctionValue(property.value, at, { declaration, self: holder && declared(holder) });
    } else if (shorthand) walkShorthand(property.value, at);
    else walk(property.value, inside(at, declaration), route);
  }
}

function walkShorthand(value: Node, at: At): void {
  const name = value.type === 'AssignmentPattern' ? value.left : value;
  mark(at, walk(name, at), { shorthand: 'value' });
  if (value.type === 'AssignmentPattern') walk(value.right, at);
}
