import { posix } from 'node:path';
import { messageOf } from '@kerf/schema/text';
import type { SyntaxProblem } from '../syntax/unit.ts';

/** Gives the first problem in a text, if it has one. */
type Parser = (text: string) => Promise<SyntaxProblem | undefined>;

/** These files are strict JSON, with no comments or trailing commas, unlike `tsconfig.json`. */
const STRICT_JSON = /^(package|package-lock|composer)\.json$/;
const XML = /^pom\.xml$|\.(cs|fs|vb)proj$/;

/** What each directive of `go.mod` and `go.work` takes. One that is not listed is left to Go. */
const GO_DIRECTIVES: Readonly<Record<string, RegExp>> = {
  module: /^\S+$/,
  go: /^\d\S*$/,
  require: /^\S+\s+\S+$/,
  exclude: /^\S+\s+\S+$/,
  replace: /^\S.*=>\s*\S/,
};

/** The parser for a manifest or another file of settings, where there is one. */
export function dataParser(path: string): Parser | undefined {
  const name = posix.basename(path);
  if (name.endsWith('.json')) return (text) => jsonProblem(text, STRICT_JSON.test(name));
  if (name.endsWith('.toml')) return tomlProblem;
  if (XML.test(name)) return xmlProblem;
  return name === 'go.mod' || name === 'go.work' ? goModuleProblem : undefined;
}

async function jsonProblem(text: string, isStrict: boolean): ReturnType<Parser> {
  const { printParseErrorCode, visit } = await import('jsonc-parser');
  const problems: SyntaxProblem[] = [];
  const onError = (code: number, start: number): void =>
    void problems.push({ message: printParseErrorCode(code), start });
  visit(
    text,
    { onError },
    { disallowComments: isStrict, allowTrailingComma: !isStrict, allowEmptyContent: !isStrict },
  );
  return problems[0];
}

async function tomlProblem(text: string): ReturnType<Parser> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    parse(text, { integersAsBigInt: 'asNeeded' });
    return undefined;
  } catch (error) {
    const [message = ''] = messageOf(error).split('\n');
    return atLine(text, error instanceof TomlError ? error.line : 1, message);
  }
}

async function xmlProblem(text: string): ReturnType<Parser> {
  const result = (await import('fast-xml-parser')).XMLValidator.validate(text);
  return result === true ? undefined : atLine(text, result.err.line, result.err.msg);
}

async function goModuleProblem(text: string): ReturnType<Parser> {
  let block: { directive: string; line: number } | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.replace(/\/\/.*/, '').trim();
    if (line === '') continue;
    if (block && line === ')') {
      block = undefined;
      continue;
    }
    const [, directive, rest = ''] =
      /^([a-z]+)(?=[\s(])\s*(.*)$/.exec(block ? `${block.directive} ${line}` : line) ?? [];
    if (!directive) return atLine(text, index + 1, 'A directive was expected');
    if (!block && rest === '(') block = { directive, line: index + 1 };
    else if (
      !/^\(\s*\)$/.test(rest) &&
      (rest.endsWith('(') || GO_DIRECTIVES[directive]?.test(rest) === false)
    ) {
      return atLine(text, index + 1, `This ${directive} directive is malformed`);
    }
  }
  return block && atLine(text, block.line, 'This block is not closed');
}

function atLine(text: string, line: number, message: string): SyntaxProblem {
  const linesBefore = text.split('\n', Math.max(line - 1, 0));
  return { message, start: Math.min(linesBefore.join('').length + linesBefore.length, text.length) };
}
