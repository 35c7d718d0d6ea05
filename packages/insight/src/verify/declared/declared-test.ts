import { field, type Node } from '../../syntax/grammars/syntax-tree.ts';

/** A test as its file declares it. */
export interface DeclaredTest {
  /** With the names of its groups. */
  name: string;
  /** Its own name, as a runner reports it. */
  title: string;
  /** Its name is known only when it runs. */
  hasComputedName?: boolean;
  /** The names and literals of its body, in order. */
  words: string[];
  /** Its body with no comments or spacing. */
  code: string;
  /** The functions that it calls as statements of their own, any of which may assert for it. */
  helpers: string[];
  /** How many marks or calls may skip it. `Infinity` when one always does. */
  skips: number;
  /** Another test of the file has `only`. */
  isShutOut?: boolean;
  strength: Strength;
  /** How many rows its literal tables of cases have. */
  cases?: number;
}

/** A test does nothing, runs code and so fails when that throws, or asserts. */
export const Strength = { empty: 0, calls: 1, asserts: 2 } as const;
export type Strength = (typeof Strength)[keyof typeof Strength];

export interface ParsedFile {
  root: Node;
  text: string;
}

export function textOf({ text }: ParsedFile, node: Node | undefined): string {
  return node ? text.slice(node.start, node.end) : '';
}

/** A node and all below it, parents first. What `enters` refuses is left out with all below it. */
export function descendants(node: Node | undefined, enters: (node: Node) => boolean = () => true): Node[] {
  const found: Node[] = [];
  for (const stack = node ? [node] : []; stack.length > 0; ) {
    const next = stack.pop() as Node;
    found.push(next);
    for (const child of next.children.toReversed()) if (enters(child)) stack.push(child);
  }
  return found;
}

export function contentOf(...nodes: (Node | undefined)[]): Pick<DeclaredTest, 'words' | 'code' | 'helpers'> {
  const all = nodes.flatMap((node) => descendants(node, ({ type }) => !type.endsWith('comment')));
  const leaves = all.filter(({ children }) => children.length === 0);
  // A formatter changes quotes, commas and semicolons.
  const tokens = leaves.map(({ name }) => name.replace(/^["'`,;]+|["'`]+$/g, ''));
  return {
    words: tokens.filter((token, index) => leaves[index]?.isNamed && /[\p{L}\p{N}]/u.test(token)),
    code: tokens.join(''),
    helpers: all.flatMap(calledAlone).filter((name) => !/^(print|expect|assert)$/.test(name)),
  };
}

function calledAlone({ type, children: [first] }: Node): string[] {
  if (!/^expression_?statement$/i.test(type)) return [];
  const call = /^await/i.test(first?.type ?? '') ? first?.children.at(-1) : first;
  const name = (field(call, 'callee') ?? field(call, 'function'))?.name;
  return name ? [name] : [];
}
