import type { Parser, TreeCursor } from 'web-tree-sitter';
import type { Name } from '../build-unit.ts';
import type { Span, SyntaxProblem } from '../unit.ts';

/** A plain copy of a node, since each read of the parser's own node calls into wasm. A leaf's `name` is its text. */
export interface Node extends Span, Name {
  type: string;
  field: string | null;
  isNamed: boolean;
  children: Node[];
}

export function readTree(parser: Parser, text: string): { root: Node; errors: SyntaxProblem[] } {
  const tree = parser.parse(text);
  if (!tree) throw new RangeError('The parser gave up.');
  const cursor = tree.walk();
  try {
    const errors: SyntaxProblem[] = [];
    return { root: copy(cursor, text, tree.rootNode.hasError ? errors : undefined), errors };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, text: string, errors: SyntaxProblem[] | undefined): Node {
  const {
    nodeType: type,
    startIndex: start,
    endIndex: end,
    currentFieldName: field,
    nodeIsNamed: isNamed,
  } = cursor;
  if (errors && cursor.nodeIsMissing) errors.push({ message: `Missing ${type}`, start });
  if (errors && type === 'ERROR') errors.push({ message: 'Unexpected or unfinished code', start });
  const children: Node[] = [];
  if (cursor.gotoFirstChild()) {
    do children.push(copy(cursor, text, type === 'ERROR' ? undefined : errors));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return {
    type,
    start,
    end,
    field,
    isNamed,
    children,
    name: children.length === 0 ? text.slice(start, end) : '',
  };
}

export function field(node: Node | undefined, name: string): Node | undefined {
  return node?.children.find((child) => child.field === name);
}

export function fields(node: Node | undefined, name: string): Node[] {
  return node?.children.filter((child) => child.field === name && child.isNamed) ?? [];
}

export function childOf(node: Node | undefined, ...types: string[]): Node | undefined {
  return node?.children.find(({ type }) => types.includes(type));
}

/** Without punctuation, keywords and comments. */
export function partsOf(node: Node | undefined): Node[] {
  return node?.children.filter(({ isNamed, type }) => isNamed && !type.endsWith('comment')) ?? [];
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}
