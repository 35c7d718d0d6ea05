import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Parser } from 'web-tree-sitter';
import { memoize, once } from '../../memoize.ts';

const runtime = once(async () => {
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init();
  return treeSitter;
});

/** The only place that loads tree-sitter and its grammars. A build copies them beside the code. */
export const loadGrammar: (language: string) => Promise<Parser> = memoize(async (language: string) => {
  const { Language, Parser } = await runtime();
  const name = `tree-sitter-${language}`;
  const copied = `${import.meta.dirname}/grammars/${name}.wasm`;
  const path = existsSync(copied) ? copied : createRequire(import.meta.url).resolve(`${name}/${name}.wasm`);
  return new Parser().setLanguage(await Language.load(await readFile(path)));
});
