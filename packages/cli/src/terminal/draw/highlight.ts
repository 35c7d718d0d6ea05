import { refractor } from 'refractor';
import docker from 'refractor/docker';
import toml from 'refractor/toml';
import tsx from 'refractor/tsx';
import type { Paint, Style } from '../paint.ts';

/** Past these, colours would cost more time than a frame has. */
const CODE_MAX_CHARS = 40_000;
const LINE_MAX_CHARS = 1000;

const TOKENS: [Style, string][] = [
  ['magenta', 'keyword atrule'],
  ['green', 'string char regex attr-value inserted'],
  ['yellow', 'number boolean constant symbol'],
  ['blue', 'function tag selector title key'],
  ['cyan', 'class-name builtin attr-name property variable'],
  ['dim', 'comment'],
  ['red', 'deleted'],
  ['reset', 'interpolation'],
];
const STYLES = new Map(
  TOKENS.flatMap(([style, names]) => names.split(' ').map((name) => [name, style] as const)),
);

for (const language of [docker, toml, tsx]) refractor.register(language);
refractor.alias({
  javascript: ['mjs', 'cjs'],
  typescript: ['mts', 'cts'],
  rust: 'rs',
  c: 'h',
  cpp: ['cc', 'hpp'],
});

type Node = ReturnType<typeof refractor.highlight>['children'][number];

/** The lines of printable `code`, each with its own colours. `language` is a name or a file's extension. */
export function highlight(code: string, language: string | undefined, paint: Paint): string[] {
  const lines = code.split('\n');
  if (!language || code.length > CODE_MAX_CHARS || lines.some(({ length }) => length > LINE_MAX_CHARS))
    return lines;
  if (!refractor.registered(language)) return lines;

  function painted(node: Node, style?: Style): string {
    if (node.type === 'text')
      return style && style !== 'reset'
        ? node.value.replace(/.+/g, (text) => paint(style, text))
        : node.value;
    if (node.type !== 'element') return '';
    const own = [node.properties.className]
      .flat()
      .map((name) => STYLES.get(String(name)))
      .find(Boolean);
    return node.children.map((child) => painted(child, own ?? style)).join('');
  }
  const { children } = refractor.highlight(code, language);
  return children
    .map((node) => painted(node))
    .join('')
    .split('\n');
}

export function languageOf(path: string): string | undefined {
  return /[^./]+$/.exec(path)?.[0].toLowerCase();
}
