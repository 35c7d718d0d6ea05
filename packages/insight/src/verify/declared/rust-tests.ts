import { field, type Node, partsOf } from '../../syntax/grammars/syntax-tree.ts';
import type { Span } from '../../syntax/unit.ts';
import { strengthIn } from './assertions.ts';
import {
  contentOf,
  type DeclaredTest,
  descendants,
  type ParsedFile,
  Strength,
  textOf,
} from './declared-test.ts';

const TEST = /^#\[(\w+::)*(test|rstest|test_case|quickcheck)\b/;
const FOR_TESTS = /^#\[cfg\(test\)\]/;

interface Item extends Span {
  node: Node;
  attributes: string[];
}

/** The items of a file or module, each with the attributes that stand before it. */
function itemsOf(file: ParsedFile, block: Node | undefined): Item[] {
  const items: Item[] = [];
  let attributes: Node[] = [];
  for (const node of partsOf(block)) {
    if (node.type === 'attribute_item') attributes.push(node);
    else {
      const texts = attributes.map((each) => textOf(file, each).replace(/\s/g, ''));
      items.push({ node, attributes: texts, start: (attributes[0] ?? node).start, end: node.end });
      attributes = [];
    }
  }
  return items;
}

function skipMarks(attributes: readonly string[]): number {
  if (attributes.some((text) => /^#\[ignore\b/.test(text))) return Infinity;
  return attributes.filter((text) => /^#!?\[cfg(\(|_attr.*ignore)/.test(text) && !FOR_TESTS.test(text))
    .length;
}

export function rustTests(file: ParsedFile): DeclaredTest[] {
  const functions = descendants(file.root).flatMap((node) => {
    const body = node.type === 'function_item' && field(node, 'body');
    return body ? [[textOf(file, field(node, 'name')), body] as const] : [];
  });
  const strengthOf = strengthIn(file, new Map(functions));

  function testsIn(block: Node | undefined, modules: string[], outerSkips: number): DeclaredTest[] {
    const inner = partsOf(block).filter(({ type }) => type === 'inner_attribute_item');
    const blockSkips = outerSkips + skipMarks(inner.map((node) => textOf(file, node)));
    return itemsOf(file, block).flatMap(({ node, attributes }) => {
      const [title, body] = [textOf(file, field(node, 'name')), field(node, 'body')];
      const skips = blockSkips + skipMarks(attributes);
      if (node.type === 'mod_item') return testsIn(body, [...modules, title], skips);
      if (node.type !== 'function_item' || !attributes.some((text) => TEST.test(text))) return [];
      const strength = strengthOf(body);
      const shouldPanic = attributes.some((text) => text.startsWith('#[should_panic'));
      return {
        name: [...modules, title].join('::'),
        title,
        ...contentOf(body),
        // With `should_panic`, an assertion that fails makes the test pass.
        skips: skips + Number(shouldPanic && strength === Strength.asserts),
        strength: shouldPanic ? Strength.asserts : strength,
      };
    });
  }

  return testsIn(file.root, [], 0);
}

/** Where a source file has code that is compiled only for tests. */
export function rustTestSpans(file: ParsedFile): Span[] {
  return itemsOf(file, file.root).filter(({ attributes }) =>
    attributes.some((text) => FOR_TESTS.test(text) || TEST.test(text)),
  );
}
