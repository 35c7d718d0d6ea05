import type { At } from '../../build-unit.ts';
import { type Node, partsOf } from '../syntax-tree.ts';
import { type GrammarRules, walk } from '../walk.ts';

/** What stands before a node that starts its line. */
function indentOf({ start }: Node, { unit: { text } }: At): string | undefined {
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  const startsLine = /(^|(?<!\\\r?)[\r\n])$/.test(text.slice(Math.max(0, from - 3), from));
  return startsLine ? text.slice(from, start) : undefined;
}

function suite(node: Node, at: At): void {
  const { errors } = at.unit;
  const statements = partsOf(node).filter(({ type }) => type !== 'line_continuation');
  const [first] = statements;
  if (!first && node.type === 'block')
    errors.push({ message: 'Expected an indented block', start: node.start });
  const expected = node.type === 'module' ? '' : first && indentOf(first, at);
  const stray = statements.find((statement) => (indentOf(statement, at) ?? expected) !== expected);
  if (stray && errors.length === 0)
    errors.push({ message: 'The indentation matches no block', start: stray.start });
  for (const child of node.children) walk(child, at);
}

/** The grammar lets through indentation that Python refuses. */
export const pythonIndentation: GrammarRules = { module: suite, block: suite };
