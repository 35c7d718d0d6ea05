import { type At, declare, declareAlias, inBlock, inside, mention } from '../../build-unit.ts';
import { declared, memberOf, named, step, UNKNOWN } from '../../route.ts';
import type { Declaration, Route, Scope } from '../../unit.ts';
import { childOf, field, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk, walkAll, wordsIn } from '../walk.ts';
import { walkAnnotation } from './annotations.ts';

const GROUPS = new Set([
  'pattern_list',
  'tuple_pattern',
  'list_pattern',
  'tuple',
  'list',
  'list_splat_pattern',
  'list_splat',
  'as_pattern_target',
  'parenthesized_expression',
]);

const NAMED_TYPE = /^(\w+\.)?(TypeVar|TypeVarTuple|ParamSpec|NewType)$/;

/** The class whose body a scope is. */
export const classOf: WeakMap<Scope, Declaration> = new WeakMap();
/** Names that `global` or `nonlocal` sends outwards, and variables whose type is declared. */
const [outward, annotated] = [new WeakSet<Declaration>(), new WeakSet<Declaration>()];

/** A function or comprehension in a class does not see the class's names. */
export function outsideClass(at: At): At {
  return classOf.has(at.scope) ? { ...at, scope: at.scope.parent as Scope } : at;
}

export function standing(name: string, { scope, local }: At): Partial<Declaration> {
  const [owner, isPrivate] = [classOf.get(scope), name.startsWith('_')];
  const pinned = /^__\w+__$/.test(name) ? 'Python gives this name a meaning' : undefined;
  return { owner: owner && declared(owner), exported: !local && !isPrivate, isPrivate, pinned };
}

/** The first assignment declares a name. After a second, what it holds is no longer known. */
function assign(
  target: Node | undefined,
  at: At,
  value: Route,
  details: Partial<Declaration> = { effects: true },
): Declaration | undefined {
  if (!target) return undefined;
  if (GROUPS.has(target.type)) {
    for (const part of partsOf(target)) assign(part, at, UNKNOWN);
    return undefined;
  }
  const owner =
    target.type === 'attribute' &&
    textOf(field(target, 'object'), at) === 'self' &&
    at.self?.op === 'declared'
      ? at.self.declaration
      : undefined;
  if (target.type !== 'identifier' && !owner) return void walk(target, at);
  const name = owner ? (field(target, 'attribute') as Node) : target;
  const here = owner ? { ...at, scope: owner.members as Scope, local: owner.local } : at;
  const known = here.scope.bindings.get(name.name)?.find((one) => !one.alias || outward.has(one));
  if (!known) {
    if (owner) walk(field(target, 'object'), at);
    const kind = classOf.has(here.scope) ? 'field' : 'variable';
    return declare(here, name, kind, {
      ...standing(name.name, here),
      value,
      ...details,
      ...(owner && { parent: owner }),
    });
  }
  if (owner) walk(target, at);
  else mention(at, name, named(name.name, at.scope), 'value');
  if (!annotated.has(known) && known.value) known.value = UNKNOWN;
  return undefined;
}

function assignment(node: Node, at: At): Route {
  const [left, right, type] = [field(node, 'left'), field(node, 'right'), field(node, 'type')];
  if (left?.name === '__all__' && right) return listExports(right, at);
  const first = at.unit.mentions.length;
  const declaredType = type && walkAnnotation(type, at);
  const value = /TypeAlias$/.test(textOf(type, at)) ? walkAnnotation(right, at) : walk(right, at);
  const inner = at.unit.mentions.slice(first);
  const effects = inner.some(({ role }) => role === 'call' || role === 'definition') || at.local;
  const declaration = assign(left, at, declaredType ?? value, { range: spanOf(node), effects });
  if (declaration && type) annotated.add(declaration);
  // In `T = TypeVar('T')`, the string must stay the variable's name.
  const spelled = NAMED_TYPE.test(textOf(field(right, 'function'), at)) && inner.find(({ quoted }) => quoted);
  if (declaration && spelled && spelled.name === declaration.name)
    Object.assign(spelled, {
      route: declared(declaration),
      role: 'definition',
      quoted: false,
      property: false,
    });
  for (const used of inner) used.within = inside(at, at.local ? undefined : declaration).within;
  return value;
}

function listExports(list: Node, at: At): Route {
  for (const part of partsOf(list)) {
    const [word] = part.type === 'string_content' ? wordsIn(part.name, part.start) : [];
    if (word) mention(at, word, named(word.name, at.scope), 'export');
    else if (/^(list|tuple|string|binary_operator|expression_list)$/.test(part.type)) listExports(part, at);
    else walk(part, at);
  }
  return UNKNOWN;
}

function comprehension(node: Node, outer: At): void {
  const at = inBlock(outsideClass(outer));
  const clauses = partsOf(node).filter(({ type }) => type === 'for_in_clause');
  for (const clause of clauses) {
    const source = walk(field(clause, 'right'), clause === clauses[0] ? outer : at);
    assign(field(clause, 'left'), at, step('element', source));
  }
  walkAll(
    partsOf(node).filter((part) => !clauses.includes(part)),
    at,
  );
}

function sendOutwards(node: Node, at: At): void {
  const scope = node.type === 'global_statement' ? at.unit.exports : at.scope.parent;
  for (const name of partsOf(node)) {
    const route = mention(at, name, named(name.name, scope ?? at.scope), 'value');
    if (scope && scope !== at.scope) outward.add(declareAlias(at, name, route));
  }
}

/** A pattern of `match`, in which a bare name is bound and a dotted one is looked up. */
function casePattern(node: Node, at: At): void {
  const [first, ...rest] = partsOf(node);
  if (node.type === 'identifier' || (node.type === 'dotted_name' && rest.length === 0))
    assign(first ?? node, at, UNKNOWN);
  else if (node.type === 'dotted_name') dottedName(node, at);
  else if (node.type === 'class_pattern' && first) {
    const type = step('instance', dottedName(first, at));
    for (const argument of rest) {
      const [key, ...values] = partsOf(childOf(argument, 'keyword_pattern'));
      if (key) mention(at, key, memberOf(type, key.name), 'value', { property: true });
      for (const part of key ? values : [argument]) casePattern(part, at);
    }
  } else for (const part of partsOf(node)) casePattern(part, at);
}

function dottedName(node: Node, at: At): Route {
  const parts = partsOf(node);
  return parts.reduce((of, part, index) => {
    const route = index === 0 ? named(part.name, at.scope) : memberOf(of, part.name);
    return mention(at, part, route, 'value', { property: index > 0, qualifier: index < parts.length - 1 });
  }, UNKNOWN);
}

export const pythonBindings: GrammarRules = {
  assignment,
  augmented_assignment(node, at) {
    const [left, right] = [field(node, 'left'), field(node, 'right')];
    if (left?.name === '__all__' && right) listExports(right, at);
    else walkAll([left, right], at);
  },
  named_expression(node, at) {
    const value = walk(field(node, 'value'), at);
    assign(field(node, 'name'), { ...at, scope: at.home }, value);
  },
  for_statement(node, at) {
    assign(field(node, 'left'), at, step('element', walk(field(node, 'right'), at)));
    walkAll([field(node, 'body'), field(node, 'alternative')], at);
  },
  as_pattern_target: (node, at) => void assign(node, at, UNKNOWN),
  case_pattern: casePattern,
  global_statement: sendOutwards,
  nonlocal_statement: sendOutwards,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
};
