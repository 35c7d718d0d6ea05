import { field, type Node, partsOf } from '../../syntax/grammars/syntax-tree.ts';
import { argumentsOf, calleeOf, isCall, skipCalls, strengthIn } from './assertions.ts';
import {
  contentOf,
  type DeclaredTest,
  descendants,
  type ParsedFile,
  Strength,
  textOf,
} from './declared-test.ts';

const TEST = /^(Test(?!Main$)|Fuzz|Example)(?!\p{Ll})/u;
const SKIP_CALL = /^\w+(\.T\(\))?\.Skip(f|Now)?$/;
const TABLE_TYPE = /^(\[[^\]]*\]|map\[string\])\*?(struct\b|\w*([Cc]ase|[Tt]est)\w*$)/;

/** Tests, their subtests with fixed names, fuzz tests, and examples that state their output. */
export function goTests(file: ParsedFile): DeclaredTest[] {
  const functions = file.root.children.flatMap((node) => {
    const body = field(node, 'body');
    return body ? [[textOf(file, field(node, 'name')), body] as const] : [];
  });
  const strengthOf = strengthIn(file, new Map(functions));
  const constraint = /^\/\/go:build (.*)/m.exec(file.text)?.[1];
  const fileSkips = constraint === undefined ? 0 : constraint.trim() === 'ignore' ? Infinity : 1;

  const isSubtest = (node: Node): boolean =>
    isCall(node) &&
    /^\w+\.Run$/.test(calleeOf(file, node)) &&
    argumentsOf(node)[0]?.type === 'interpreted_string_literal' &&
    argumentsOf(node)[1]?.type === 'func_literal';

  function testsIn(name: string, body: Node | undefined, outerSkips: number): DeclaredTest[] {
    const isOwn = (node: Node): boolean => !isSubtest(node);
    const own = descendants(body, isOwn);
    const skips = outerSkips + skipCalls(file, body, SKIP_CALL, isOwn);
    const tables = own.filter(
      (node) => node.type === 'composite_literal' && TABLE_TYPE.test(textOf(file, field(node, 'type'))),
    );
    const rows = tables.flatMap((table) => partsOf(field(table, 'body')));
    const hasOutput = name.startsWith('Example') && /\/\/\s*(unordered )?output:/i.test(textOf(file, body));
    const test: DeclaredTest = {
      name,
      title: name.replaceAll(' ', '_'),
      ...contentOf(body),
      skips,
      strength: hasOutput ? Strength.asserts : strengthOf(body),
      cases: tables.length > 0 ? rows.length : undefined,
    };
    // An example with no output is compiled, and never run.
    if (name.startsWith('Example') && !hasOutput) return [{ ...test, skips: Infinity }];
    const subtests = own.flatMap(({ children }) => children.filter(isSubtest)).map(argumentsOf);
    return [
      test,
      ...subtests.flatMap(([label, run]) =>
        testsIn(`${name}/${textOf(file, label).slice(1, -1)}`, field(run, 'body'), skips),
      ),
    ];
  }

  return functions.flatMap(([name, body]) => (TEST.test(name) ? testsIn(name, body, fileSkips) : []));
}
