import { type At, declare, mention, type Name, newScope } from '../build-unit.ts';
import { memberOf, moduleAt, UNKNOWN } from '../route.ts';
import type { Declaration, Route, Span } from '../unit.ts';
import type { Node } from './syntax-tree.ts';

export interface GrammarAt extends At {
  rules: GrammarRules;
}

/** A rule walks a node, and gives the route to its value or type. */
// biome-ignore lint/suspicious/noConfusingVoidType: the rule for a statement gives nothing
export type GrammarRules = Record<string, (node: Node, at: At) => Route | void>;

export function walk(node: Node | undefined, at: At): Route {
  if (!node?.isNamed) return UNKNOWN;
  const rule = (at as GrammarAt).rules[node.type];
  if (rule) return rule(node, at) ?? UNKNOWN;
  walkAll(node.children, at);
  return UNKNOWN;
}

export function walkAll(nodes: readonly (Node | undefined)[], at: At): void {
  for (const node of nodes) walk(node, at);
}

export function textOf(node: Span | undefined, { unit }: At): string {
  return node ? unit.text.slice(node.start, node.end) : '';
}

/** Declares a local that is seen only by what is walked after it. */
export function declareFromHere(at: At, name: Name, details: Partial<Declaration>): Declaration {
  at.scope = newScope(at.scope);
  return declare(at, name, details.kind ?? 'variable', details);
}

export function wordsIn(text: string, start: number): Name[] {
  return [...text.matchAll(/[\p{ID_Start}_]\p{ID_Continue}*/gu)].map(({ 0: name, index }) => ({
    name,
    start: start + index,
  }));
}

/** Code that runs though it stands in a comment or a string, such as a doctest. It may mean any symbol but a local. */
export function mentionUnparsed(at: At, text: string, start: number): void {
  for (const word of wordsIn(text, start)) {
    mention(at, word, memberOf(moduleAt(at.unit.path, '*'), word.name), 'value', { property: true });
  }
}
