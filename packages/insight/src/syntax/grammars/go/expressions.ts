import { type At, mark, mention, mentionQuoted } from '../../build-unit.ts';
import { bindingsOf } from '../../read-unit.ts';
import { FOREIGN, memberOf, named, step, UNKNOWN } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { childOf, field, type Node, partsOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk, walkAll } from '../walk.ts';
import { declareName, inGoBlock } from './declarations.ts';

function literal(node: Node | undefined, at: At, type: Route): Route {
  const value = node?.type === 'literal_element' ? partsOf(node)[0] : node;
  if (value?.type !== 'literal_value') return walk(value, at);
  for (const element of partsOf(value)) {
    const key = element.type === 'keyed_element' ? partsOf(field(element, 'key'))[0] : undefined;
    if (key?.type === 'identifier')
      mention(at, key, { op: 'key', of: type, name: key.name, scope: at.scope }, 'value');
    else literal(key, at, UNKNOWN);
    literal(key ? field(element, 'value') : element, at, step('element', type));
  }
  return type;
}

function define(node: Node, at: At, valuesOf: (right: Route[]) => Route[]): void {
  const right = field(node, 'right');
  const values = valuesOf(
    (right?.type === 'expression_list' ? partsOf(right) : [right]).map((value) => walk(value, at)),
  );
  for (const [index, name] of partsOf(field(node, 'left')).entries()) {
    if (childOf(node, ':=')) declareName(at, name, 'variable', { value: values[index] });
    else walk(name, at);
  }
}

function string(node: Node, at: At): Route {
  const text = textOf(node, at).slice(1, -1);
  mentionQuoted(at, text, node.start + 1);
  // A template reads members by their names.
  for (const { 0: word, index } of text.includes('{{') ? text.matchAll(/(?<=\.)\p{Lu}\w*/gu) : [])
    mentionQuoted(at, word, node.start + 1 + index);
  return FOREIGN;
}

const block = (node: Node, at: At): void => walkAll(node.children, inGoBlock(at));
const inner = (node: Node, at: At): Route => walk(partsOf(node)[0], at);
const list = (node: Node, at: At): Route =>
  step(
    'list',
    partsOf(node)
      .map((part) => walk(part, at))
      .at(-1) ?? UNKNOWN,
  );
const typed = (node: Node, at: At): Route => {
  walk(field(node, 'operand'), at);
  return walk(field(node, 'type'), at);
};

export const goExpressions: GrammarRules = {
  identifier: (node, at) => mention(at, node, named(node.name, at.scope), 'value'),
  type_identifier(node, at) {
    const type = mention(at, node, named(node.name, at.scope), 'type');
    return node.name === 'any' ? UNKNOWN : step('instance', type);
  },
  qualified_type(node, at) {
    const [module, name] = partsOf(node) as [Node, Node];
    const route = mention(at, module, named(module.name, at.scope), 'type', { qualifier: true });
    return step('instance', mention(at, name, memberOf(route, name.name), 'type'));
  },
  generic_type(node, at) {
    const type = walk(field(node, 'type'), at);
    walk(field(node, 'type_arguments'), at);
    return type;
  },
  type_elem: (node, at) => partsOf(node).map((part) => walk(part, at))[0],
  pointer_type: inner,
  parenthesized_type: inner,
  parenthesized_expression: inner,
  slice_type: list,
  array_type: list,
  implicit_length_array_type: list,
  map_type: list,
  type_assertion_expression: typed,
  type_conversion_expression: typed,
  unary_expression: (node, at) => [inner(node, at)].find(() => childOf(node, '&', '*')),
  index_expression: (node, at) => step('element', partsOf(node).map((part) => walk(part, at))[0] ?? UNKNOWN),
  composite_literal: (node, at) => literal(field(node, 'body'), at, walk(field(node, 'type'), at)),
  interpreted_string_literal: string,
  raw_string_literal: string,
  selector_expression(node, at) {
    const [operand, name] = [field(node, 'operand') as Node, field(node, 'field') as Node];
    const receiver = mark(at, walk(operand, at), { qualifier: true });
    // A package's name can differ from its folder's, so a name that is not known may be one.
    const property =
      operand.type !== 'identifier' ||
      bindingsOf(at.scope, operand.name) !== undefined ||
      at.unit.exports.bindings.has(operand.name);
    return mention(at, name, memberOf(receiver, name.name), 'value', { property });
  },
  call_expression(node, at) {
    const [target, given] = [field(node, 'function') as Node, partsOf(field(node, 'arguments'))];
    // A lone call may give several values.
    const isCounted =
      !given.some(({ type }) => type === 'variadic_argument') &&
      !(given.length === 1 && given[0]?.type === 'call_expression');
    const callee = mark(at, walk(target, at), {
      role: 'call',
      argumentCount: isCounted ? given.length : undefined,
    });
    walk(field(node, 'type_arguments'), at);
    const [first] = given.map((argument) => walk(argument, at));
    return /^(new|make|append)$/.test(target.name) ? first : step('call', callee);
  },
  short_var_declaration: (node, at) => define(node, at, (right) => right),
  receive_statement: (node, at) => define(node, at, () => []),
  range_clause: (node, at) => define(node, at, ([source = UNKNOWN]) => [UNKNOWN, step('element', source)]),
  type_switch_statement(node, outer) {
    const at = inGoBlock(outer);
    walkAll([field(node, 'initializer'), field(node, 'value')], at);
    const cases = inGoBlock(at);
    for (const name of partsOf(field(node, 'alias'))) declareName(cases, name, 'variable');
    for (const clause of partsOf(node).filter(({ type }) => type.endsWith('_case'))) {
      const body = inGoBlock(cases);
      for (const part of partsOf(clause)) walk(part, part.field === 'type' ? at : body);
    }
  },
  block,
  if_statement: block,
  for_statement: block,
  expression_switch_statement: block,
  expression_case: block,
  default_case: block,
  communication_case: block,
};
