import go from 'tree-sitter-go/tree-sitter-go.wasm';
import java from 'tree-sitter-java/tree-sitter-java.wasm';
import python from 'tree-sitter-python/tree-sitter-python.wasm';
import rust from 'tree-sitter-rust/tree-sitter-rust.wasm';
import { Language, Parser } from 'web-tree-sitter';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm';
import { memoize, once } from '../../../insight/src/memoize.ts';

const GRAMMARS = { go, java, python, rust };

const start = once(() => Parser.init({ wasmBinary: runtime() }));

export const loadGrammar: (language: keyof typeof GRAMMARS) => Promise<Parser> = memoize(async (language) => {
  await start();
  return new Parser().setLanguage(await Language.load(GRAMMARS[language]()));
});
