import type { Family } from '../../files/languages.ts';
import { type At, startUnit } from '../build-unit.ts';
import type { Unit } from '../unit.ts';
import { goDeclarations } from './go/declarations.ts';
import { goExpressions } from './go/expressions.ts';
import { javaDeclarations } from './java/declarations.ts';
import { javaExpressions } from './java/expressions.ts';
import { loadGrammar } from './load-grammar.ts';
import { pythonBindings } from './python/bindings.ts';
import { pythonDefinitions, pythonImports } from './python/definitions.ts';
import { pythonExpressions } from './python/expressions.ts';
import { rustExpressions } from './rust/expressions.ts';
import { rustItems } from './rust/items.ts';
import { rustMacros } from './rust/macros.ts';
import { rustPaths } from './rust/paths.ts';
import { type Node, partsOf, readTree } from './syntax-tree.ts';
import { type GrammarAt, type GrammarRules, walk, walkAll } from './walk.ts';

type Language = Exclude<Family, 'script'>;

/** The grammar lets through indentation that Python refuses. */
const pythonIndentation: GrammarRules = { module: suite, block: suite };

const RULES: Record<Language, GrammarRules> = {
  python: {
    ...pythonImports,
    ...pythonBindings,
    ...pythonDefinitions,
    ...pythonExpressions,
    ...pythonIndentation,
  },
  go: { ...goDeclarations, ...goExpressions },
  rust: { ...rustItems, ...rustPaths, ...rustExpressions, ...rustMacros },
  java: { ...javaDeclarations, ...javaExpressions },
};

export async function parseGrammar(path: string, text: string, language: Language): Promise<Unit> {
  // To the grammars a lone CR ends no line, so one comment would swallow the file.
  const { root, errors } = readTree(await loadGrammar(language), text.replace(/\r(?!\n)/g, '\n'));
  const at: GrammarAt = { ...startUnit(path, text, language), rules: RULES[language] };
  at.unit.errors = errors;
  try {
    if (root.type === 'ERROR') walkAll(root.children, at);
    else walk(root, at);
  } catch (error) {
    // The rules count on the parts that valid code has.
    if (errors.length === 0) throw error;
  }
  return at.unit;
}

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
