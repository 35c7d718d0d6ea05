import type { Family } from '../../files/languages.ts';
import { startUnit } from '../build-unit.ts';
import type { Unit } from '../unit.ts';
import { goDeclarations } from './go/declarations.ts';
import { goExpressions } from './go/expressions.ts';
import { javaDeclarations } from './java/declarations.ts';
import { javaExpressions } from './java/expressions.ts';
import { loadGrammar } from './load-grammar.ts';
import { pythonBindings } from './python/bindings.ts';
import { pythonDefinitions } from './python/definitions.ts';
import { pythonExpressions } from './python/expressions.ts';
import { pythonImports } from './python/imports.ts';
import { pythonIndentation } from './python/indentation.ts';
import { rustExpressions } from './rust/expressions.ts';
import { rustItems } from './rust/items.ts';
import { rustMacros } from './rust/macros.ts';
import { rustPaths } from './rust/paths.ts';
import { readTree } from './syntax-tree.ts';
import { type GrammarAt, type GrammarRules, walk, walkAll } from './walk.ts';

type Language = Exclude<Family, 'script'>;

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
