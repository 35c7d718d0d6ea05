import { field, type Node, partsOf } from '../../syntax/grammars/syntax-tree.ts';
import { argumentsOf, calleeOf, isCall, skipCalls, strengthIn } from './assertions.ts';
import { contentOf, type DeclaredTest, descendants, type ParsedFile, textOf } from './declared-test.ts';

/** A test that is expected to fail passes when it does, and so counts as skipped. */
const ALWAYS_SKIPS =
  /^@?([\w.]+\.)?(skip|expectedFailure)\b|^pytestmark\b.*\bmark\.skip\b|^__test__ = False/s;
const MAY_SKIP = /\b(skipif|skipIf|skipUnless|xfail|mark\.skip)\b/g;
const SKIP_CALL = /^(pytest\.(skip|xfail|importorskip)|self\.skipTest|(unittest\.)?SkipTest)$/;

/** The tests that pytest and unittest collect by default. */
export function pythonTests(file: ParsedFile): DeclaredTest[] {
  const functions = descendants(file.root).filter(({ type }) => type === 'function_definition');
  const strengthOf = strengthIn(
    file,
    new Map(functions.map((node) => [textOf(file, field(node, 'name')), field(node, 'body') as Node])),
  );
  // A later definition replaces an earlier one of the same name.
  const found = new Map<string, DeclaredTest>();

  function marksOn(nodes: readonly Node[]): number {
    const texts = nodes.map((node) => textOf(file, node));
    if (texts.some((text) => ALWAYS_SKIPS.test(text))) return Infinity;
    return texts.join('\n').match(MAY_SKIP)?.length ?? 0;
  }

  function visit(block: Node, classes: string[], outerSkips: number): void {
    const statements = partsOf(block);
    const settings = statements.filter((node) => /^(pytestmark|__test__)\b/.test(textOf(file, node)));
    const skips = outerSkips + marksOn(settings) + skipCalls(file, block, SKIP_CALL, isNoDefinition);
    for (const statement of statements) {
      const decorators = statement.children.filter(({ type }) => type === 'decorator');
      const definition = field(statement, 'definition') ?? statement;
      const [title, body] = [textOf(file, field(definition, 'name')), field(definition, 'body')];
      if (definition.type === 'class_definition' && body) {
        if (title.includes('Test') || field(definition, 'superclasses'))
          visit(body, [...classes, title], skips + marksOn(decorators));
      } else if (definition.type === 'function_definition') {
        const name = [...classes, title].join('::');
        if (
          !title.startsWith('test') ||
          decorators.some((each) => /^@[\w.]*fixture\b/.test(textOf(file, each)))
        )
          continue;
        found.set(name, {
          name,
          title,
          ...contentOf(...decorators, body),
          skips: skips + marksOn(decorators) + skipCalls(file, body, SKIP_CALL),
          strength: strengthOf(body),
          cases: casesOf(file, decorators),
        });
      } else {
        // Tests that are defined under a condition.
        for (const inner of descendants(statement, isNoDefinition))
          if (inner.type === 'block')
            visit(inner, classes, skips + Number(statement.type === 'if_statement'));
      }
    }
  }

  visit(file.root, [], 0);
  return [...found.values()];
}

function isNoDefinition({ type }: Node): boolean {
  return !type.endsWith('_definition');
}

function casesOf(file: ParsedFile, decorators: readonly Node[]): number | undefined {
  const tables = decorators
    .flatMap(partsOf)
    .filter((node) => isCall(node) && calleeOf(file, node).endsWith('parametrize'))
    .map((call) => argumentsOf(call)[1]);
  if (tables.length === 0 || !tables.every((table) => table?.type === 'list' || table?.type === 'tuple'))
    return undefined;
  return tables.reduce((count, table) => count * partsOf(table).length, 1);
}
