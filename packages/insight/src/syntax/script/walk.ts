import type { Node } from 'oxc-parser';
import type { At } from '../build-unit.ts';
import { UNKNOWN } from '../route.ts';
import type { Route, Scope } from '../unit.ts';

export interface ScriptAt extends At {
  rules: ScriptRules;
  childKeys: Record<string, string[]>;
  /** Where `infer` declares its name. */
  inferred?: Scope;
}

type WithType<Candidate, Type> = Candidate extends { type: infer Types }
  ? Type extends Types
    ? Candidate
    : never
  : never;
export type NodeOf<Type extends Node['type']> = WithType<Node, Type>;

/** A rule walks a node, and gives the route to its value or type. `expected` is what its place calls for. */
export type ScriptRules = {
  // biome-ignore lint/suspicious/noConfusingVoidType: the rule for a statement gives nothing
  [Type in Node['type']]?: (node: NodeOf<Type>, at: ScriptAt, expected: Route) => Route | void;
};

/** These make their value on the spot, or pass what is expected on to their parts. */
const WRITTEN_OUT = new Set<Node['type']>([
  'ArrayExpression',
  'ArrowFunctionExpression',
  'ConditionalExpression',
  'FunctionExpression',
  'Literal',
  'ObjectExpression',
  'TemplateLiteral',
]);

/** The expected type of a place that may do anything with its value. Unlike `UNKNOWN`, it is recorded as a flow. */
export const ANYTHING: Route = { op: 'unknown' };

export function walk(node: Node | null | undefined, at: At, expected: Route = UNKNOWN): Route {
  if (!node) return UNKNOWN;
  const rule = (at as ScriptAt).rules[node.type] as
    | ((node: Node, at: At, expected: Route) => Route | undefined)
    | undefined;
  const value = (rule ? rule(node, at, expected) : walkChildren(node, at)) ?? UNKNOWN;
  if (expected !== UNKNOWN && !WRITTEN_OUT.has(node.type) && (node as { name?: string }).name !== 'undefined')
    at.unit.flows.push({ value, expected, start: node.start });
  return value;
}

export function walkAll(nodes: readonly (Node | null)[] | undefined, at: At): void {
  for (const node of nodes ?? []) walk(node, at);
}

export function walkChildren(node: Node, at: At): void {
  for (const key of (at as ScriptAt).childKeys[node.type] ?? []) {
    const child = (node as unknown as Record<string, Node | Node[] | null>)[key];
    if (Array.isArray(child)) walkAll(child, at);
    else walk(child, at);
  }
}
