import { type At, declareAlias, importing, inBlock, mark, mention, mentionQuoted } from '../../build-unit.ts';
import { bindingsOf } from '../../read-unit.ts';
import { FOREIGN, METHOD, memberOf, named, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { childOf, field, type Node, partsOf } from '../syntax-tree.ts';
import { declareFromHere, type GrammarRules, mentionUnparsed, textOf, walk, walkAll } from '../walk.ts';
import { anonymousClass, declareParameter } from './declarations.ts';

/** A type's name, which may start with its package. */
function typeName(node: Node, at: At): Route {
  const [first, name] = [partsOf(node)[0], partsOf(node).at(-1)];
  if (node.type === 'generic_type' && first) {
    walk(childOf(node, 'type_arguments'), at);
    return typeName(first, at);
  }
  if (!first || !name) return mention(at, node, named(node.name, at.scope, TYPE), 'type');
  const prefix = textOf(first, at);
  const holder = /^[a-z_][\w]*(\.[a-z_]\w*)*$/.test(prefix)
    ? importing(at, prefix)
    : mark(at, typeName(first, at), { qualifier: true });
  return mention(at, name, memberOf(holder, name.name, TYPE), 'type');
}

function receiver(node: Node | undefined, at: At): Route {
  if (node?.type === 'identifier')
    return mention(at, node, named(node.name, at.scope, VALUE | TYPE), 'value', { qualifier: true });
  return node?.type === 'field_access' ? fieldAccess(node, at, VALUE | TYPE) : walk(node, at);
}

function fieldAccess(node: Node, at: At, space: number): Route {
  const [object, name] = [field(node, 'object') as Node, field(node, 'field') as Node];
  const prefix = object.end - object.start < 200 ? textOf(object, at) : '';
  const isPackage =
    /^[a-z_]\w*(\.[a-z_]\w*)*$/.test(prefix) && /^\p{Lu}/u.test(name.name) && (space & TYPE) !== 0;
  const head = prefix.split('.')[0] as string;
  if (
    isPackage &&
    !bindingsOf(at.scope, head) &&
    head !== 'this' &&
    (prefix.includes('.') || /\p{Ll}/u.test(name.name))
  ) {
    return mention(at, name, memberOf(importing(at, prefix), name.name, TYPE), 'type');
  }
  const holder = receiver(object, at);
  return name.type === 'this'
    ? step('instance', holder)
    : mention(at, name, memberOf(holder, name.name, space), 'value', { property: true });
}

function invocation(node: Node, at: At): Route {
  const [object, name] = [field(node, 'object'), field(node, 'name') as Node];
  const callee = object
    ? memberOf(receiver(object, at), name.name, METHOD)
    : named(name.name, at.scope, METHOD);
  mention(at, name, callee, 'call', {
    property: object !== undefined,
    argumentCount: partsOf(field(node, 'arguments')).length,
  });
  walkAll([field(node, 'type_arguments'), field(node, 'arguments')], at);
  return step('call', callee);
}

function creation(node: Node, at: At): Route {
  const [type, body] = [field(node, 'type') as Node, childOf(node, 'class_body')];
  // In `outer.new Inner()`, the name is looked up on the value.
  const isQualified = node.children[0]?.type !== 'new';
  if (isQualified) mentionUnparsed(at, textOf(type, at), type.start);
  const made = isQualified
    ? UNKNOWN
    : mark(at, typeName(type, at), { role: 'call', argumentCount: partsOf(field(node, 'arguments')).length });
  walkAll(
    partsOf(node).filter((part) => part !== type && part !== body),
    at,
  );
  if (body) anonymousClass(body, at, step('instance', made));
  return step('instance', made);
}

/** How far a pattern's variable reaches depends on the flow, so a field of its name stays a candidate. */
function declarePattern(name: Node | undefined, at: At, value: Route): void {
  if (name?.type !== 'identifier') return;
  const outer = named(name.name, at.scope, VALUE);
  declareFromHere(at, name, { space: VALUE, value });
  declareAlias(at, name, outer, { space: VALUE });
}

function patternPart(node: Node, at: At): void {
  const [type, name] = partsOf(node).slice(-2);
  declarePattern(name, at, walk(type, at));
}

function switchExpression(node: Node, outer: At): void {
  const selector = walk(field(node, 'condition'), outer);
  const body = inBlock(outer);
  for (const arm of partsOf(field(node, 'body'))) {
    const at = arm.type === 'switch_rule' ? inBlock(body) : body;
    for (const part of partsOf(arm)) {
      if (part.type === 'switch_label') switchLabel(part, at, selector);
      else walk(part, at);
    }
  }
}

/** An enum's constant is written here without its type. */
function switchLabel(node: Node, at: At, selector: Route): void {
  for (const part of partsOf(node)) {
    if (part.type !== 'identifier') walk(part, at);
    else mention(at, part, { op: 'key', of: selector, name: part.name, scope: at.scope }, 'value');
  }
}

function annotation(node: Node, at: At): void {
  typeName(field(node, 'name') as Node, at);
  walk(field(node, 'arguments'), at);
}

const block = (node: Node, at: At): void => walkAll(node.children, inBlock(at));
const type = (node: Node, at: At): Route => step('instance', typeName(node, at));
const nothing = (): void => {};

export const javaExpressions: GrammarRules = {
  identifier: (node, at) => mention(at, node, named(node.name, at.scope, VALUE), 'value'),
  type_identifier: type,
  scoped_type_identifier: type,
  generic_type: type,
  array_type: (node, at) => step('list', walk(field(node, 'element'), at)),
  array_access: (node, at) => step('element', partsOf(node).map((part) => walk(part, at))[0] ?? UNKNOWN),
  field_access: (node, at) => fieldAccess(node, at, VALUE),
  method_invocation: invocation,
  object_creation_expression: creation,
  this: (_, at) => step('instance', at.self ?? UNKNOWN),
  super: (_, at) => step('base', step('instance', at.self ?? UNKNOWN)),
  parenthesized_expression: (node, at) => walk(partsOf(node)[0], at),
  cast_expression: (node, at) => partsOf(node).map((part) => walk(part, at))[0],
  string_literal(node, at) {
    const text = textOf(node, at).slice(1, -1);
    mentionQuoted(at, text, node.start + 1);
    // A class that is loaded by its name.
    if (/^([a-z]\w*\.)+[A-Z][\w$]*$/.test(text.slice(0, 200)))
      mentionUnparsed(at, text.slice(text.lastIndexOf('.')), node.start + 1 + text.lastIndexOf('.'));
    return FOREIGN;
  },
  method_reference(node, at) {
    const [object, ...rest] = partsOf(node);
    const holder = receiver(object, at);
    for (const part of rest) {
      if (part.type === 'identifier')
        mention(at, part, memberOf(holder, part.name, METHOD), 'value', { property: true });
      else walk(part, at);
    }
  },
  lambda_expression(node, outer) {
    const [at, parameters] = [inBlock(outer), field(node, 'parameters') as Node];
    for (const parameter of parameters.type === 'identifier' ? [parameters] : partsOf(parameters))
      declareParameter(parameter, at);
    walk(field(node, 'body'), at);
  },
  enhanced_for_statement(node, outer) {
    const at = inBlock(outer);
    walk(field(node, 'value'), at);
    declareParameter(node, at);
    walk(field(node, 'body'), at);
  },
  resource(node, at) {
    if (field(node, 'name')) declareParameter(node, at);
    walk(field(node, 'value') ?? partsOf(node)[0], at);
  },
  try_with_resources_statement(node, outer) {
    const at = inBlock(outer);
    for (const part of partsOf(node)) walk(part, part.field ? at : outer);
  },
  catch_formal_parameter: declareParameter,
  instanceof_expression(node, at) {
    const [, tested = UNKNOWN] = [field(node, 'left'), field(node, 'right'), field(node, 'pattern')].map(
      (part) => walk(part, at),
    );
    declarePattern(field(node, 'name'), at, tested);
  },
  type_pattern: patternPart,
  record_pattern_component: patternPart,
  record_pattern(node, at) {
    const [name, ...rest] = partsOf(node);
    typeName(name as Node, at);
    walkAll(rest, at);
  },
  switch_expression: switchExpression,
  annotation,
  marker_annotation: annotation,
  element_value_pair: (node, at) => void walk(field(node, 'value'), at),
  labeled_statement: (node, at) => walkAll(partsOf(node).slice(1), at),
  break_statement: nothing,
  continue_statement: nothing,
  module_declaration: (node, at) => mentionUnparsed(at, textOf(node, at), node.start),
  block,
  constructor_body: block,
  for_statement: block,
  catch_clause: block,
};
