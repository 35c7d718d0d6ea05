import { common, createLowlight } from 'lowlight';
import type { Paint, Style } from '../paint.ts';

/** Past these, colours would cost more time than a frame has. */
const CODE_MAX_CHARS = 40_000;
const LINE_MAX_CHARS = 1000;

const SCOPES: [Style, string][] = [
  ['magenta', 'keyword selector-tag template-tag doctag'],
  ['green', 'string regexp addition'],
  ['yellow', 'number literal symbol bullet'],
  ['blue', 'title section name selector-class selector-id'],
  ['cyan', 'built_in type attribute meta'],
  ['dim', 'comment quote'],
  ['red', 'deletion'],
  ['reset', 'subst'],
];
const STYLES = new Map<string, Style>(
  SCOPES.flatMap(([style, scopes]) => scopes.split(' ').map((scope) => [`hljs-${scope}`, style] as const)),
);

type Highlighter = ReturnType<typeof createLowlight>;
type Node = ReturnType<Highlighter['highlight']>['children'][number];
let highlighter: Highlighter | undefined;

/** The lines of printable `code`, each with its own colours. `language` is a name or a file's extension. */
export function highlight(code: string, language: string | undefined, paint: Paint): string[] {
  const lines = code.split('\n');
  if (!language || code.length > CODE_MAX_CHARS || lines.some(({ length }) => length > LINE_MAX_CHARS))
    return lines;
  highlighter ??= createLowlight(common);
  if (!highlighter.registered(language)) return lines;

  function painted(node: Node, style?: Style): string {
    if (node.type === 'text')
      return style && style !== 'reset'
        ? node.value.replace(/.+/g, (text) => paint(style, text))
        : node.value;
    if (node.type !== 'element') return '';
    const own = STYLES.get(String([node.properties.className].flat()[0]));
    return node.children.map((child) => painted(child, own ?? style)).join('');
  }
  const { children } = highlighter.highlight(language, code);
  return children
    .map((node) => painted(node))
    .join('')
    .split('\n');
}

export function languageOf(path: string): string | undefined {
  return /[^./]+$/.exec(path)?.[0].toLowerCase();
}
