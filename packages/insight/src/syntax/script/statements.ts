import type { Node } from 'oxc-parser';
import { type At, declareAlias, inBlock, inside, mark, newScope } from '../build-unit.ts';
import { ANY, step, UNKNOWN, VALUE } from '../route.ts';
import type { Declaration, Route } from '../unit.ts';
import { hasEffects, walkClass, walkObject } from './classes.ts';
import { requestedModule } from './common-js.ts';
import { walkFunctionValue } from './functions.ts';
import { annotationOf, bindPattern, isFunction, spanOf } from './patterns.ts';
import { type NodeOf, type ScriptRules, walk, walkAll, walkChildren } from './walk.ts';

type Variables = NodeOf<'VariableDeclaration'>;

/** `given` is what a loop puts in the variable. */
export function walkVariables(node: Variables, at: At, { exported = false, given = UNKNOWN } = {}): void {
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    const details = {
      range: spanOf(declarator),
      statement: spanOf(node),
      exported,
      ...hoisting(node, id, at),
    };
    if (id.type === 'Identifier' && init) {
      walkVariable(id, init, at, details, node.kind === 'const');
      continue;
    }
    const annotated = annotationOf(id, at);
    const source = requestedModule(init, at) ?? (init ? walk(init, at, annotated) : given);
    if (id.type === 'ObjectPattern') mark(at, source, { qualifier: true });
    // A part of a pattern can't be taken out alone.
    const effects = id.type !== 'Identifier';
    bindPattern(id, at, { kind: 'variable', value: annotated ?? source, details: { ...details, effects } });
  }
}

/** A `var` belongs to its function, and is the parameter of the same name if there is one. */
function hoisting({ kind }: Variables, id: Node, { home }: At): Partial<Declaration> {
  if (kind !== 'var') return {};
  const outer = id.type === 'Identifier' ? home.parent?.bindings.get(id.name) : undefined;
  return { scope: outer?.[0]?.kind === 'parameter' ? home.parent : home, local: home.parent !== undefined };
}

function walkVariable(
  id: NodeOf<'Identifier'>,
  init: Node,
  outer: At,
  details: Partial<Declaration>,
  constant: boolean,
): void {
  const isRequired = init.type === 'MemberExpression' ? init.object : init;
  if (!details.exported && requestedModule(isRequired, outer, { dryRun: true })) {
    const alias = requestedModule(init, outer) ?? mark(outer, walk(init, outer), { role: 'import' });
    annotationOf(id, outer);
    declareAlias(outer, id, alias, { ...details, renames: true });
    return;
  }
  const isClass = init.type === 'ClassExpression' && !init.id;
  const kind = isClass ? 'class' : isFunction(init) ? 'function' : 'variable';
  const own = { ...details, space: isClass ? ANY : VALUE, effects: kind === 'variable' && hasEffects(init) };
  const declaration = bindPattern(id, outer, { kind, value: UNKNOWN, details: own }) as Declaration;
  const at = inside(outer, declaration);
  const annotated = annotationOf(id, at);
  let value: Route = UNKNOWN;
  if (isFunction(init)) walkFunctionValue(init, at, { declaration });
  else if (isClass) walkClass(init, at, declaration);
  else if (init.type === 'ObjectExpression' && !annotated && !at.local)
    walkObject(init, at, UNKNOWN, declaration);
  else value = walk(init, at, annotated);
  // What can be assigned again may come to hold anything, and an annotation overrules a function's own form.
  declaration.value = annotated ?? (constant ? value : UNKNOWN);
  if (annotated || !constant) Object.assign(declaration, { arity: undefined, expects: undefined });
}

function loopOver(node: NodeOf<'ForInStatement' | 'ForOfStatement'>, outer: At): void {
  const at = inBlock(outer);
  const source = walk(node.right, outer);
  const given = node.type === 'ForOfStatement' ? step('element', source) : UNKNOWN;
  if (node.left.type === 'VariableDeclaration') walkVariables(node.left, at, { given });
  else walk(node.left, at);
  walk(node.body, at);
}

const block = (node: Node, at: At): void => walkChildren(node, inBlock(at));
const nothing = (): void => {};

export const statementRules: ScriptRules = {
  VariableDeclaration: (node, at) => walkVariables(node, at),
  BlockStatement: block,
  ForStatement: block,
  ForInStatement: loopOver,
  ForOfStatement: loopOver,
  BreakStatement: nothing,
  ContinueStatement: nothing,
  LabeledStatement: (node, at) => walk(node.body, at),
  StaticBlock(node, outer) {
    const at = inBlock(outer);
    walkAll(node.body, { ...at, home: at.scope });
  },
  SwitchStatement(node, at) {
    walk(node.discriminant, at);
    walkAll(node.cases, inBlock(at));
  },
  CatchClause(node, outer) {
    const at = inBlock(outer);
    if (node.param) annotationOf(node.param, at);
    bindPattern(node.param, at, { kind: 'variable', value: UNKNOWN });
    walk(node.body, at);
  },
  WithStatement(node, at) {
    at.unit.evaluates = node.start;
    walk(node.object, at);
    walk(node.body, { ...at, scope: newScope(at.scope, [UNKNOWN]) });
  },
};
