import { field, type Node, partsOf } from '../../syntax/grammars/syntax-tree.ts';
import { descendants, type ParsedFile, Strength, textOf } from './declared-test.ts';

// The node types of all four languages are listed together, as none means different things in two of them.
const CALL = /^(CallExpression|NewExpression|call|call_expression|macro_invocation)$/;
const BLOCK = /^(BlockStatement|block|statement_list)$/;
const RETURN = /^(ReturnStatement|return_statement|return_expression)$/;
const THROW = /^(ThrowStatement|raise_statement)$/;
const IF = /^(IfStatement|if_statement|if_expression)$/;
const TRY = /^(TryStatement|try_statement)$/;
const HANDLER = /^(CatchClause|except_clause)$/;
const NAME = /^(Identifier|ThisExpression|identifier|self)$/;

const FAILS = /(^|\.)(fail\w*|Fail\w*|Fatalf?|Errorf?|panic|unreachable)$/;
/** Assertion libraries, and helpers from other files whose names say that they check. */
const ASSERTS =
  /assert|expect|should|^t\.(?!(log|skip|todo|diagnostic|run|parallel|helper|cleanup|mock|plan))\w|require\.|raises|warns|throws|snapshot|\b(check|verify|ensure|must|compare)/i;
const ONLY_PRINTS = /^(console\.\w+|print|e?println|dbg|fmt\.Print\w*|t\.(Logf?|Parallel|Helper))$/;
const CATCHES_ASSERTIONS = /^(catch|except\s*:|except\b[^:]*\b(AssertionError|(Base)?Exception)\b)/;

export function isCall({ type }: Node): boolean {
  return CALL.test(type);
}

/** What a call calls, such as `expect().not.toBe`, with the arguments of inner calls left out. */
export function calleeOf(file: ParsedFile, call: Node): string {
  return chainOf(call)
    .slice(1)
    .map((link) => {
      if (isCall(link)) return '()';
      const member = field(link, 'property') ?? field(link, 'attribute') ?? field(link, 'field');
      return member ? `.${member.name}` : textOf(file, link).slice(0, 80);
    })
    .reverse()
    .join('');
}

/** From a call inwards to the name that it starts with. */
function chainOf(call: Node): Node[] {
  const chain = [call];
  for (const link of chain) {
    const inner = link.children.find((child) =>
      /^(callee|function|macro|object|operand|tag)$/.test(child.field ?? ''),
    );
    const isLink =
      isCall(link) || /^(MemberExpression|attribute|selector_expression|Tagged\w+)$/.test(link.type);
    if (inner && isLink) chain.push(inner);
  }
  return chain;
}

export function argumentsOf(call: Node): Node[] {
  return call.children.flatMap((child) => {
    if (/^(argument_list|arguments|token_tree)$/.test(child.type)) return partsOf(child);
    return child.field === 'arguments' ? child : [];
  });
}

/** Judges the bodies of a file's tests. `helpers` are the bodies of its own functions, by name. */
export function strengthIn(
  file: ParsedFile,
  helpers: ReadonlyMap<string, Node>,
): (body: Node | undefined) => Strength {
  const judged = new Map<Node, Strength>();

  function strengthOf(body: Node | undefined): Strength {
    if (!body) return Strength.empty;
    const known = judged.get(body);
    if (known !== undefined) return known;
    // A helper may call itself.
    judged.set(body, Strength.calls);
    judged.set(body, walk(body));
    return judged.get(body) as Strength;
  }

  function strongest(nodes: readonly Node[]): Strength {
    return nodes.reduce<Strength>((most, node) => Math.max(most, walk(node)) as Strength, Strength.empty);
  }

  function walk(node: Node): Strength {
    if (THROW.test(node.type)) return Strength.asserts;
    if (node.type === 'assert_statement') {
      const operands = partsOf(node).slice(0, 1);
      if (!cannotFail(operands)) return Strength.asserts;
    }
    if (isCall(node)) {
      const callee = calleeOf(file, node);
      if (ONLY_PRINTS.test(callee)) return strongest(argumentsOf(node));
      const helper = helpers.get(callee.replace(/^(self|this|cls)\./, ''));
      const operands = chainOf(node).filter(isCall).flatMap(argumentsOf);
      if (helper ? strengthOf(helper) === Strength.asserts : isAssertion(node, callee, operands))
        return Strength.asserts;
      const isOwnCall = !helper && ASSERTS.test(callee);
      return Math.max(
        isOwnCall ? Strength.empty : Strength.calls,
        strongest(isOwnCall ? operands : node.children),
      ) as Strength;
    }
    return strongest(reachableParts(node));
  }

  function isAssertion(call: Node, callee: string, operands: Node[]): boolean {
    if (FAILS.test(callee)) return !/^(fmt|errors|err)\./.test(callee);
    // `expect(x)` checks nothing without a matcher.
    if (callee === 'expect') return false;
    if (ASSERTS.test(callee)) return /\.(not\.)?(toThrow|expect$)/.test(callee) || !cannotFail(operands);
    // A helper that is given the test's handle can fail the test.
    return argumentsOf(call).some(({ name }) => name === 't' || name === 'done') || callee === 'done';
  }

  /** Such as `assert True`, `expect(x).toBe(x)` and `assert x or True`. */
  function cannotFail(operands: readonly Node[]): boolean {
    const sides = operands.length === 1 && isEquality(operands[0] as Node) ? partsOf(operands[0]) : operands;
    const texts = sides.map((side) => textOf(file, side));
    if (texts.length === 0) return false;
    if (texts.length === 2 && texts[0] === texts[1]) return !texts[0]?.includes('(');
    if (/( or True|\|\| true)$/.test(texts[0] as string)) return true;
    const hasName = sides.some((side) => descendants(side).some(({ type }) => NAME.test(type)));
    return !hasName && !/^([Ff]alse|0)$/.test(texts[0] as string);
  }

  function isEquality(node: Node): boolean {
    const [left, right] = partsOf(node);
    return !!left && !!right && /^\s*===?\s*$/.test(file.text.slice(left.end, right.start));
  }

  /** Leaves out what follows a `return`, lies under `if (false)`, or has its failures caught. */
  function reachableParts(node: Node): Node[] {
    const { type, children } = node;
    if (BLOCK.test(type)) {
      const end = children.findIndex(alwaysReturns);
      return end < 0 ? children : children.slice(0, end + 1);
    }
    if (IF.test(type) && /^([Ff]alse|0)$/.test(conditionOf(node)))
      return children.filter((child) => child.field === 'alternate' || child.field === 'alternative');
    const handlers = TRY.test(type) ? children.filter((child) => HANDLER.test(child.type)) : [];
    const swallows = handlers.some(
      (handler) => CATCHES_ASSERTIONS.test(textOf(file, handler)) && walk(handler) !== Strength.asserts,
    );
    return swallows
      ? children.filter((child) => child.field !== 'block' && child.field !== 'body')
      : children;
  }

  function conditionOf(node: Node): string {
    return textOf(file, field(node, 'test') ?? field(node, 'condition'));
  }

  function alwaysReturns(node: Node): boolean {
    if (RETURN.test(node.type)) return true;
    if (BLOCK.test(node.type) || node.type === 'expression_statement')
      return node.children.some(alwaysReturns);
    const branch = field(node, 'consequent') ?? field(node, 'consequence');
    return IF.test(node.type) && /^([Tt]rue|1)$/.test(conditionOf(node)) && !!branch && alwaysReturns(branch);
  }

  return strengthOf;
}

/** Counts the calls in a body that may skip its test. One that no condition guards always does. */
export function skipCalls(
  file: ParsedFile,
  body: Node | undefined,
  callee: RegExp,
  enters: (node: Node) => boolean = () => true,
): number {
  const skipsIn = (nodes: Node[]): number =>
    nodes.filter((node) => isCall(node) && callee.test(calleeOf(file, node))).length;
  const isPlain = (node: Node): boolean =>
    enters(node) &&
    (BLOCK.test(node.type) || isCall(node) || /^(expression_?|raise_)statement$/i.test(node.type));
  return skipsIn(descendants(body, isPlain)) > 0 ? Infinity : skipsIn(descendants(body, enters));
}
