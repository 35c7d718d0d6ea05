import { type At, inBlock, mark, mention } from '../../build-unit.ts';
import { FIELD, FOREIGN, memberOf, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { field, type Node, partsOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk, walkAll } from '../walk.ts';
import { bindPattern, walkItems } from './items.ts';
import { pathOf, recordPath } from './paths.ts';

function member(node: Node, at: At, space: number): Route {
  const [receiver, name] = [walk(field(node, 'value'), at), field(node, 'field') as Node];
  return name.type === 'field_identifier'
    ? mention(at, name, memberOf(receiver, name.name, space), 'value', { property: true })
    : UNKNOWN;
}

function call(node: Node, at: At): Route {
  const written = field(node, 'function') as Node;
  const target = written.type === 'generic_function' ? (field(written, 'function') as Node) : written;
  const given = partsOf(field(node, 'arguments')).filter(({ type }) => type !== 'attribute_item');
  const callee = target.type === 'field_expression' ? member(target, at, VALUE) : walk(target, at);
  const mayPassReceiver =
    /\b\p{Lu}\w*::\w+$/u.test(textOf(target.type === 'scoped_identifier' ? target : undefined, at)) &&
    !textOf(target, at).endsWith('::new');
  mark(at, callee, { role: 'call', argumentCount: mayPassReceiver ? undefined : given.length });
  walkAll([field(written, 'type_arguments'), ...given], at);
  const unwraps = callee.op === 'member' && /^(unwrap|expect)$/.test(callee.name);
  return unwraps ? step('await', callee.of) : step('call', callee);
}

function structure(node: Node, at: At): Route {
  const type = step('instance', recordPath(pathOf(field(node, 'name') as Node, at, TYPE), at));
  for (const part of partsOf(field(node, 'body'))) {
    const isShort = part.type === 'shorthand_field_initializer';
    const name = isShort ? partsOf(part).at(-1) : field(part, 'field');
    if (name)
      mention(at, name, memberOf(type, name.name, FIELD), 'value', {
        property: true,
        shorthand: isShort ? 'key' : undefined,
      });
    const value = walk(isShort ? name : (field(part, 'value') ?? part), at);
    if (isShort) mark(at, value, { shorthand: 'value' });
  }
  return type;
}

/** What a condition binds is seen in the branch that it guards, and not in the other. */
function guarded(node: Node, outer: At): void {
  const at = inBlock(outer);
  for (const part of partsOf(node)) walk(part, part.field === 'alternative' ? outer : at);
}

function binding(node: Node, at: At): void {
  const type = field(node, 'type') && walk(field(node, 'type'), at);
  const value = walk(field(node, 'value'), at);
  walk(field(node, 'alternative'), at);
  bindPattern(field(node, 'pattern'), at, type ?? value);
}

export const rustExpressions: GrammarRules = {
  call_expression: call,
  struct_expression: structure,
  field_expression: (node, at) => member(node, at, FIELD),
  self: (_, at) => step('instance', at.self ?? UNKNOWN),
  string_literal: () => FOREIGN,
  reference_expression: (node, at) => walk(field(node, 'value'), at),
  parenthesized_expression: (node, at) => walk(partsOf(node)[0], at),
  try_expression: (node, at) => step('await', walk(partsOf(node)[0], at)),
  let_declaration: binding,
  let_condition: binding,
  if_expression: guarded,
  while_expression: guarded,
  block(node, outer) {
    const at = inBlock(outer);
    walkItems(node, { ...at, home: at.scope });
  },
  for_expression(node, outer) {
    const at = inBlock(outer);
    bindPattern(field(node, 'pattern'), at, step('element', walk(field(node, 'value'), outer)));
    walk(field(node, 'body'), at);
  },
  match_arm(node, outer) {
    const [at, pattern] = [inBlock(outer), field(node, 'pattern')];
    const condition = field(pattern, 'condition');
    bindPattern(
      partsOf(pattern).find((part) => part !== condition),
      at,
      UNKNOWN,
    );
    walkAll([condition, field(node, 'value')], at);
  },
  closure_expression(node, outer) {
    const at = inBlock(outer);
    for (const parameter of partsOf(field(node, 'parameters'))) {
      const isTyped = parameter.type === 'parameter';
      bindPattern(
        isTyped ? field(parameter, 'pattern') : parameter,
        at,
        isTyped ? walk(field(parameter, 'type'), at) : UNKNOWN,
        'parameter',
      );
    }
    walkAll([field(node, 'return_type'), field(node, 'body')], at);
  },
  function_type(node, at) {
    const types = partsOf(field(node, 'parameters')).map((parameter) =>
      parameter.type === 'parameter' ? field(parameter, 'type') : parameter,
    );
    walkAll([field(node, 'trait'), ...types, field(node, 'return_type')], at);
  },
};
