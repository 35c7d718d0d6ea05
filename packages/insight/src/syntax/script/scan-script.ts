import type { EcmaScriptModule, ParseResult, ParserOptions } from 'oxc-parser';
import type { Import, ImportScan } from '../unit.ts';
import type { Oxc } from './load-oxc.ts';
import { parserOptions } from './parser-options.ts';
import { isTooDeep } from './too-deep.ts';

const CALLED = /\b(require|import|(?:vi|jest)\.\w+)\s*\(\s*(?:\/\*[^*]*\*\/\s*)?['"`]([^'"`\n$]+)['"`]/g;
const WRITTEN = /\b(?:from|import)\s*['"]([^'"\n]+)['"]/g;
/** What the module record leaves out. */
const UNRECORDED =
  /^(?:export\s*\{\s*\}\s*from|declare module|\/\/\/\s*<reference path=)\s*['"]([^'"\n]+)['"]/gm;
const MAY_BE_UNRECORDED = /\{\s*\}\s*from|declare module|<reference path/;

let lazy: boolean | undefined;

/** A file's imports, from the parser's module record alone. No tree is built, which is three times faster. */
export function scanScript(oxc: Oxc, path: string, text: string): ImportScan {
  if (isTooDeep(text)) return scanText(text);
  const result = parseLazily(oxc, path, text);
  try {
    if (result.errors.length > 0) return scanText(text);
    const scan = readRecord(result.module);
    scan.imports.push(...calledImports(text, result));
    for (const [written, name = ''] of MAY_BE_UNRECORDED.test(text) ? text.matchAll(UNRECORDED) : []) {
      const specifier = written.startsWith('/') && !name.startsWith('.') ? `./${name}` : name;
      scan.imports.push({ specifier, names: [], typeOnly: !written.startsWith('export') });
    }
    return scan;
  } finally {
    result.dispose?.();
  }
}

/** For a file that can't be parsed, or that only holds JS among other things. */
export function scanText(text: string): ImportScan {
  const found = [...text.matchAll(CALLED), ...text.matchAll(WRITTEN)];
  return { imports: found.map((match) => ({ specifier: match.at(-1) as string, names: [] })) };
}

/** The lazy mode reserves gigabytes of address space, which some runtimes and limits refuse. */
function parseLazily(oxc: Oxc, path: string, text: string): ParseResult & { dispose?(): void } {
  lazy ??= oxc.rawTransferSupported();
  try {
    return oxc.parseSync(path, text, { ...parserOptions(path), experimentalLazy: lazy } as ParserOptions);
  } catch (error) {
    if (!lazy) throw error;
    lazy = false;
    return parseLazily(oxc, path, text);
  }
}

/** The two modes spell a name differently. */
function nameIn(entry: unknown): string | undefined {
  const { name, value } = entry as { name?: string | null; value?: string };
  return name ?? value;
}

function readRecord({ staticImports, staticExports }: EcmaScriptModule): ImportScan {
  const imports: Import[] = [];
  const [types, values] = [[] as string[], new Set<string>()];
  for (const { moduleRequest, entries } of staticImports) {
    const all = [...entries];
    const names = all.map(({ importName }) => nameIn(importName) ?? '*');
    imports.push({
      specifier: moduleRequest.value,
      names,
      typeOnly: all.length > 0 && all.every(({ isType }) => isType),
    });
  }
  for (const { entries } of staticExports) {
    for (const { moduleRequest, importName, exportName, isType } of entries) {
      const name = nameIn(exportName);
      if (moduleRequest)
        imports.push({
          specifier: moduleRequest.value,
          names: [nameIn(importName) ?? '*'],
          typeOnly: isType,
        });
      if (name && isType) types.push(name);
      else if (name) values.add(name);
    }
  }
  return { imports, types: types.filter((name) => !values.has(name)) };
}

function calledImports(text: string, result: ParseResult): Import[] {
  const calls = [...text.matchAll(CALLED)];
  if (calls.length === 0) return [];
  const comments = Array.from(result.comments, ({ start, end }) => ({ start, end }));
  const dynamic = new Set(Array.from(result.module.dynamicImports, ({ start }) => start));
  let next = 0;
  return calls.flatMap(({ 1: callee, 2: specifier = '', index }) => {
    while ((comments[next]?.end ?? Infinity) <= index) next++;
    const comment = comments[next];
    const commented = comment !== undefined && comment.start <= index;
    if (commented && !(callee === 'import' && text.startsWith('/**', comment.start))) return [];
    return [{ specifier, names: [], typeOnly: callee === 'import' && !dynamic.has(index) }];
  });
}
