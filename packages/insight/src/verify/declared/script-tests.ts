import { field, fields, type Node } from '../../syntax/grammars/syntax-tree.ts';
import { argumentsOf, calleeOf, skipCalls, strengthIn } from './assertions.ts';
import {
  contentOf,
  type DeclaredTest,
  descendants,
  type ParsedFile,
  Strength,
  textOf,
} from './declared-test.ts';

const MODIFIERS = String.raw`(\.(only|skip|todo|fails|failing|concurrent|sequential|serial|shuffle|(each|for|skipIf|runIf)(\(\))?))*$`;
const TEST = new RegExp(String.raw`^([xf]?it|x?test|specify|t\.test)${MODIFIERS}`);
const GROUP = new RegExp(String.raw`^([xf]?describe|suite|context|test\.describe)${MODIFIERS}`);
const FUNCTION = /^(Arrow)?Function(Expression|Declaration)$/;
const SKIP_CALL = /^((t|ctx|context|this)\.(skip|todo)|skip|pending)$/;

interface Group {
  names: string[];
  skips: number;
  hasOnly: boolean;
  hasComputedName: boolean;
}

/** The tests of Vitest, Jest, `node:test` and the runners that look like them. */
export function scriptTests(file: ParsedFile): DeclaredTest[] {
  const strengthOf = strengthIn(file, functionsOf(file));
  const found: (DeclaredTest & { hasOnly: boolean })[] = [];
  const isDeclaration = (node: Node): boolean =>
    node.type === 'CallExpression' && [TEST, GROUP].some((kind) => kind.test(calleeOf(file, node)));

  function visit(node: Node, outer: Group): void {
    if (!isDeclaration(node)) {
      for (const child of node.children) visit(child, outer);
      return;
    }
    const callee = calleeOf(file, node);
    const [label, ...rest] = argumentsOf(node);
    const run = [label, ...rest].findLast((each) => each && FUNCTION.test(each.type)) ?? rest.at(-1);
    const body = run?.type === 'ObjectExpression' ? undefined : (field(run, 'body') ?? run);
    const options = new Map(
      fields(rest[0], 'properties').map((option) => [
        textOf(file, field(option, 'key')),
        textOf(file, field(option, 'value')),
      ]),
    );
    const title = textOf(file, label)
      .replace(/^(["'`])(.*)\1$/s, '$2')
      .replace(/\\(["'`])/g, '$1');
    const own: Group = {
      names: [...outer.names, title],
      skips: outer.skips + (body ? skipMarks(callee, options) : Infinity),
      hasOnly: outer.hasOnly || /^f|\.only\b/.test(callee) || options.get('only') === 'true',
      hasComputedName:
        outer.hasComputedName ||
        label?.type !== 'Literal' ||
        /\.(each|for)\b/.test(callee) ||
        title.includes('\\'),
    };
    if (TEST.test(callee)) {
      const table = /\.(each|for)\(\)$/.test(callee)
        ? argumentsOf(field(node, 'callee') as Node)[0]
        : undefined;
      const rows = table?.type === 'TSAsExpression' ? field(table, 'expression') : table;
      found.push({
        name: own.names.join(' > '),
        title,
        ...contentOf(table, body),
        skips: own.skips + skipCalls(file, body, SKIP_CALL, (inner) => !isDeclaration(inner)),
        // A function that is given by name may be anywhere.
        strength: run?.type === 'Identifier' ? Strength.asserts : strengthOf(body),
        cases: rows?.type === 'ArrayExpression' ? rows.children.length : undefined,
        hasOnly: own.hasOnly,
        hasComputedName: own.hasComputedName,
      });
    }
    if (body) visit(body, own);
  }

  visit(file.root, { names: [], skips: 0, hasOnly: false, hasComputedName: false });
  const isFocused = found.some(({ hasOnly }) => hasOnly);
  return found.map(({ hasOnly, ...test }) => ({ ...test, isShutOut: isFocused && !hasOnly }));
}

/** A test that is expected to fail passes when it does, and so counts as skipped. */
function skipMarks(callee: string, options: ReadonlyMap<string, string>): number {
  if (/^x|\.(skip|todo|fails|failing)\b/.test(callee)) return Infinity;
  const values = ['skip', 'todo', 'fails', 'expectFailure'].flatMap((name) => options.get(name) ?? []);
  if (values.some((value) => /^(true$|["'`])/.test(value))) return Infinity;
  return values.filter((value) => value !== 'false').length + Number(/\.(skipIf|runIf)\b/.test(callee));
}

function functionsOf({ root }: ParsedFile): Map<string, Node> {
  return new Map(
    descendants(root).flatMap((node) => {
      const value = node.type === 'VariableDeclarator' ? field(node, 'init') : node;
      const [name, body] = [field(node, 'id')?.name, field(value, 'body')];
      return name && body && FUNCTION.test(value?.type ?? '') ? [[name, body] as const] : [];
    }),
  );
}
