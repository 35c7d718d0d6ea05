import { PYTHON_TEST } from '../../commands/manifests.ts';
import { familyOf, kindOf } from '../../files/languages.ts';
import { loadGrammar } from '../../syntax/grammars/load-grammar.ts';
import { type Node, readTree } from '../../syntax/grammars/syntax-tree.ts';
import { loadOxc, type Oxc } from '../../syntax/script/load-oxc.ts';
import { parserOptions } from '../../syntax/script/parser-options.ts';
import { isTooDeep } from '../../syntax/script/too-deep.ts';
import type { Span } from '../../syntax/unit.ts';
import type { DeclaredTest, ParsedFile } from './declared-test.ts';
import { goTests } from './go-tests.ts';
import { pythonTests } from './python-tests.ts';
import { rustTestSpans, rustTests } from './rust-tests.ts';
import { scriptTests } from './script-tests.ts';

const READERS = { script: scriptTests, python: pythonTests, go: goTests, rust: rustTests };

export function mayHoldTests(path: string): boolean {
  const family = familyOf(path);
  if (family === 'python') return PYTHON_TEST.test(path) || /(^|\/)tests\.py$/.test(path);
  if (family === 'go') return path.endsWith('_test.go');
  return family === 'rust' || (family === 'script' && kindOf(path) === 'test');
}

/** The tests that a file declares, for a path that `mayHoldTests`. `undefined` when it can't be parsed. */
export async function readTests(path: string, text: string): Promise<DeclaredTest[] | undefined> {
  const family = familyOf(path) as keyof typeof READERS;
  if (family === 'rust' && !text.includes('test')) return [];
  try {
    const file = await parse(path, text);
    return file && READERS[family](file);
  } catch (error) {
    // Code that is nested too deeply overflows the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Parts a Rust file into its own code and that of its tests. */
export async function splitRustTests(path: string, text: string): Promise<{ code: string; tests: string }> {
  const spans = rustTestSpans((await parse(path, text)) as ParsedFile);
  const between = [{ end: 0 }, ...spans].map(({ end }, index) => text.slice(end, spans[index]?.start));
  return { code: between.join(''), tests: spans.map(({ start, end }) => text.slice(start, end)).join('\n') };
}

async function parse(path: string, text: string): Promise<ParsedFile | undefined> {
  const family = familyOf(path) as string;
  if (family !== 'script') return { root: readTree(await loadGrammar(family), text).root, text };
  if (isTooDeep(text)) return undefined;
  const oxc = await loadOxc();
  const { program, errors } = oxc.parseSync(path, text, parserOptions(path));
  if (errors.length > 0 && program.body.length === 0) return undefined;
  return { root: asNode(program, null, text, oxc.visitorKeys), text };
}

type ScriptNode = Span & { type: string };

/** Gives a script's syntax the shape of the other languages', so that one analysis reads them all. */
function asNode(node: ScriptNode, field: string | null, text: string, keys: Oxc['visitorKeys']): Node {
  const { type, start, end } = node;
  const children = (keys[type] ?? []).flatMap((key) =>
    [(node as unknown as Record<string, ScriptNode | ScriptNode[] | null>)[key]]
      .flat()
      .flatMap((child) => (child ? asNode(child, key, text, keys) : [])),
  );
  // An operator is no node of its own here, and a change to it must show.
  if ('operator' in node)
    children.push({
      type: 'operator',
      start: end,
      end,
      field: null,
      isNamed: false,
      children: [],
      name: String(node.operator),
    });
  return {
    type,
    start,
    end,
    field,
    isNamed: true,
    children,
    name: children.length === 0 ? text.slice(start, end) : '',
  };
}
