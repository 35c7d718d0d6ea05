import type { SymbolKind } from '../../../project/answers.ts';
import { type At, declare, mention, newScope } from '../../build-unit.ts';
import { FIELD, memberOf, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { field, type Node, partsOf } from '../syntax-tree.ts';
import { walk } from '../walk.ts';
import { pathOf } from './paths.ts';

/** The names in a pattern are seen by what is walked after it. The arms of `a | b` share theirs. */
export function bindPattern(
  pattern: Node | undefined,
  at: At,
  value: Route,
  kind: SymbolKind = 'variable',
): void {
  const scope = newScope(at.scope);
  const visit = (node: Node, held: Route): void => {
    // A constant or a variant is told from a new name by its capital.
    if (/^(shorthand_field_)?identifier$/.test(node.type) && !/^\p{Lu}/u.test(node.name))
      declare(at, node, kind, { scope, space: VALUE, value: held });
    else if (node.type === 'struct_pattern') {
      const type = step('instance', pathOf(field(node, 'type') as Node, at, TYPE).route);
      for (const part of partsOf(node).filter((one) => one.type === 'field_pattern')) {
        const [name, inner] = [field(part, 'name') as Node, field(part, 'pattern')];
        // `ref name` can't be spelled out in place.
        const doubt = !inner && part.children.length > 1 ? 'is both a field and a variable' : undefined;
        const route = mention(at, name, memberOf(type, name.name, FIELD), 'value', {
          property: true,
          shorthand: inner ? undefined : 'key',
          doubt,
        });
        visit(inner ?? name, route);
        if (!inner) Object.assign(at.unit.mentions.at(-1) ?? {}, { shorthand: 'value', doubt });
      }
    } else if (node.type === 'tuple_struct_pattern') {
      const [type, ...parts] = partsOf(node);
      walk(type, at);
      for (const part of parts)
        visit(part, /^(Some|Ok)$/.test(type?.name ?? '') ? step('await', held) : UNKNOWN);
    } else if (node.type.endsWith('_pattern') && node.type !== 'range_pattern') {
      for (const part of partsOf(node)) visit(part, /^(mut|ref|reference)_/.test(node.type) ? held : UNKNOWN);
    } else walk(node, at);
  };
  if (pattern) visit(pattern, value);
  at.scope = scope;
}
