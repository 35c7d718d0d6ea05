import type { Node } from 'oxc-parser';
import { type At, declare, inside, newScope } from '../build-unit.ts';
import { step, UNKNOWN, VALUE } from '../route.ts';
import type { Declaration, Route } from '../unit.ts';
import { annotationOf, bindPattern, spanOf } from './patterns.ts';
import { type NodeOf, type ScriptRules, walk, walkAll } from './walk.ts';

export interface Callable {
  type: string;
  params: readonly Node[];
  typeParameters?: Node | null;
  returnType?: Node | null;
  body?: Node | null;
}

interface Setting {
  /** Takes the signature. */
  declaration?: Declaration;
  /** `this`, for a method. */
  self?: Route;
  /** What a callback's parameters are known to be. */
  given?: readonly Route[];
  /** Declares the field that a constructor's parameter also is. */
  declareField?(parameter: Declaration, node: NodeOf<'TSParameterProperty'>): void;
}

export function walkFunction(node: Callable, outer: At, setting: Setting = {}): void {
  const { declaration, given = [] } = setting;
  const scope = newScope(outer.scope);
  const self = node.type === 'ArrowFunctionExpression' ? outer.self : setting.self;
  const at: At = { ...inside(outer, declaration), scope, home: scope, local: true, self, returns: undefined };
  walk(node.typeParameters, at);
  const arity = { least: 0, most: 0 };
  const expects: Route[] = [];
  for (const written of node.params) {
    const parameter = written.type === 'TSParameterProperty' ? written.parameter : written;
    const value = annotationOf(parameter, at) ?? given[expects.length] ?? UNKNOWN;
    if (parameter.type === 'Identifier' && parameter.name === 'this') {
      at.self = value;
      continue;
    }
    const bound = bindPattern(parameter, at, { kind: 'parameter', value });
    if (written.type === 'TSParameterProperty') walkAll(written.decorators, at);
    if (bound && written.type === 'TSParameterProperty') setting.declareField?.(bound, written);
    if (parameter.type === 'RestElement') arity.most = Infinity;
    else arity.most = expects.push(value);
    if (isRequired(parameter)) arity.least = expects.length;
  }
  const returns = node.returnType ? walk(node.returnType, at) : undefined;
  const body: At = { ...at, returns: returns && step('await', returns) };
  const before = at.unit.mentions.length;
  if (node.body?.type === 'BlockStatement') {
    const home = newScope(scope);
    walkAll(node.body.body, { ...body, scope: home, home });
    if (declaration) declaration.body = spanOf(node.body);
  } else walk(node.body, body, body.returns);
  if (!declaration) return;
  if (at.unit.mentions.slice(before).some(({ name }) => name === 'arguments')) arity.most = Infinity;
  Object.assign(declaration, { arity, expects, returns });
}

function isRequired(parameter: Node): boolean {
  if (parameter.type === 'AssignmentPattern' || parameter.type === 'RestElement') return false;
  const { optional, typeAnnotation } = parameter as {
    optional?: boolean;
    typeAnnotation?: NodeOf<'TSTypeAnnotation'>;
  };
  const type = typeAnnotation?.typeAnnotation;
  const choices = type?.type === 'TSUnionType' ? type.types : [type];
  return !optional && !choices.some((choice) => choice?.type === 'TSVoidKeyword');
}

function functionDeclaration(node: NodeOf<'FunctionDeclaration'>, at: At): void {
  const declaration = node.id && declare(at, node.id, 'function', { space: VALUE, range: spanOf(node) });
  walkFunction(node, at, { declaration: declaration ?? undefined });
}

/** A function expression's own name is seen only inside it. */
export function walkFunctionValue(node: Node, at: At, setting: Setting = {}): void {
  if (node.type !== 'FunctionExpression' || !node.id) {
    walkFunction(node as Callable, at, setting);
    return;
  }
  const own = { ...at, scope: newScope(at.scope), local: true };
  declare(own, node.id, 'function', { space: VALUE, range: spanOf(node) });
  walkFunction(node, own, setting);
}

const signature = (node: Callable, at: At): void => walkFunction(node, at);

export const functionRules: ScriptRules = {
  FunctionDeclaration: functionDeclaration,
  TSDeclareFunction: functionDeclaration,
  FunctionExpression: (node, at) => walkFunctionValue(node, at),
  ArrowFunctionExpression: signature,
  TSEmptyBodyFunctionExpression: signature,
  TSFunctionType: signature,
  TSConstructorType: signature,
  TSCallSignatureDeclaration: signature,
  TSConstructSignatureDeclaration: signature,
  ReturnStatement(node, at) {
    walk(node.argument, at, at.returns);
  },
};
