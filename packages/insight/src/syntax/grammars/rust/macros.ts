import { type At, mark, mention } from '../../build-unit.ts';
import { FIELD, METHOD, memberOf, named, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Unit } from '../../unit.ts';
import { childOf, field, type Node, partsOf } from '../syntax-tree.ts';
import { type GrammarRules, mentionUnparsed, textOf } from '../walk.ts';
import { extend, type Path, pathOf, recordPath } from './paths.ts';

const FORMATS =
  /^(e?print(ln)?|format(_args)?|write(ln)?|panic|unreachable|todo|unimplemented|(debug_)?assert(_eq|_ne)?|error|warn|info|debug|trace|bail|anyhow)$/;
const DECLARES = /^(fn|struct|enum|trait|type|const|static|mod|ref)$/;
const NAME = /^(identifier|self|super|crate)$/;

/** A macro's arguments are not parsed. They are read as paths and members, as far as the tokens show. */
function walkTokens({ children: tokens }: Node, at: At, formats: boolean, isStruct = false): void {
  const textAt = (index: number): string => tokens[index]?.name ?? '';
  let path: Path | undefined;
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [textAt(index - 1), textAt(index + 1)];
    if (token.type === 'token_tree') {
      walkTokens(token, at, formats, token.children[0]?.type === '{' && /^\p{Lu}/u.test(before));
      path = path && token.children[0]?.type === '(' ? { route: step('call', path.route) } : undefined;
    } else if (token.type.endsWith('string_literal')) captures(token, at, formats);
    else if (!NAME.test(token.type) && !/^(default|union|gen)$/.test(token.type))
      path = token.name === '.' || token.name === '::' ? path : undefined;
    else if (before === '.' && textAt(index - 2) !== '.') {
      const isCall = tokens[index + 1]?.children[0]?.type === '(' || after === '::';
      const route = memberOf(path?.route ?? UNKNOWN, token.name, isCall ? VALUE : FIELD);
      path = { route: mention(at, token, route, isCall ? 'call' : 'value', { property: true }) };
    } else if (token.type === 'self' && after !== '::')
      path = { route: step('instance', at.self ?? UNKNOWN) };
    else if (after === '!') mention(at, token, named(token.name, at.scope, METHOD), 'call');
    else if (DECLARES.test(before) || after === '=' || after === ':' || (isStruct && /^[{,]$/.test(before))) {
      path = {
        route: mention(at, token, { op: 'unknown' }, 'value', { property: isStruct && after === ':' }),
      };
    } else {
      const space = after === '::' ? TYPE : /^\p{Lu}/u.test(token.name) ? TYPE | VALUE : VALUE;
      path = extend(before === '::' ? (path ?? { route: { op: 'unknown' } }) : undefined, token, at, space);
      if (after !== '::') recordPath(path, at);
      if (tokens[index + 1]?.children[0]?.type === '(') mark(at, path.route, { role: 'call' });
    }
  }
}

/** `{name}` in a format string is a use of the variable. */
function captures(string: Node, at: At, formats: boolean): void {
  for (const { 1: inner, index } of textOf(string, at).matchAll(/\{\{|\{([^{}\s]+)\}/g)) {
    for (const { 0: name, index: offset } of inner?.matchAll(/^[A-Za-z_]\w*|[A-Za-z_]\w*(?=\$)/g) ?? []) {
      const doubt = formats ? undefined : 'is in a string that the macro may or may not format';
      mention(at, { name, start: string.start + index + 1 + offset }, named(name, at.scope, VALUE), 'value', {
        doubt,
      });
    }
  }
}

/** Whether the doc comments of a file are inside a code fence. */
const fenced = new WeakMap<Unit, boolean>();

function comment(node: Node, at: At): void {
  const text = textOf(field(node, 'doc'), at);
  const fences = text.split('```').length - 1;
  if (fenced.get(at.unit) || fences > 1) mentionUnparsed(at, text, field(node, 'doc')?.start ?? 0);
  if (fences % 2 === 1) fenced.set(at.unit, !fenced.get(at.unit));
}

export const rustMacros: GrammarRules = {
  macro_invocation(node, at) {
    const name = field(node, 'macro') as Node;
    mark(at, pathOf(name, at, METHOD).route, { role: 'call' });
    walkTokens(childOf(node, 'token_tree') ?? name, at, FORMATS.test((field(name, 'name') ?? name).name));
  },
  macro_rule(node, at) {
    const visit = (token: Node): void => {
      if (token.type === 'identifier') mention(at, token, { op: 'unknown' }, 'value');
      else token.children.forEach(visit);
    };
    visit(node);
  },
  attribute(node, at) {
    const [name, ...rest] = partsOf(node);
    if (/^(cfg|allow|warn|deny|expect|doc|deprecated|must_use|inline|repr)$/.test(name?.name ?? '')) return;
    for (const part of rest) mentionUnparsed(at, textOf(part, at), part.start);
  },
  line_comment: comment,
  block_comment: comment,
};
