import type { FileKind } from '../project/answers.ts';

const BUILD =
  /^(package(-lock)?\.json|pnpm-(lock|workspace)\.yaml|[\w.]+\.lock|go\.(mod|sum|work)|(Cargo|pyproject|cjpm|cangjie)\.toml|setup\.(py|cfg)|requirements[\w-]*\.txt|pom\.xml|[\w.-]+\.gradle(\.kts)?|gradlew|mvnw|(GNUm|M|m)akefile|CMakeLists\.txt|Dockerfile[\w.-]*|build\.rs)$/;
const TEST =
  /[.-](test|spec)(-d)?\.\w+$|_(test|spec)\.\w+$|^(test_.*\.py|conftest\.py|tests?\.\w+)$|Tests?\.(java|kt|cs)$/;
const TEST_FOLDER = /\/(tests?|__tests__|specs?|e2e)\//;
const CONFIG = /^\.|\.config\.\w+$/;
const DOCS = /^(README|LICEN[CS]E|CHANGELOG|NOTICE|COPYING|AUTHORS)[\w-]*$/;

/** The languages that are parsed. JS and TS are one family, as they import each other. */
export type Family = 'script' | 'python' | 'go' | 'rust' | 'java';

const CODE: Record<string, string> = {
  typescript: 'ts tsx mts cts',
  javascript: 'js jsx mjs cjs',
  python: 'py pyi',
  go: 'go',
  rust: 'rs',
  java: 'java',
  vue: 'vue',
  svelte: 'svelte',
  astro: 'astro',
  cython: 'pyx pxd',
  notebook: 'ipynb',
  kotlin: 'kt kts',
  scala: 'scala',
  groovy: 'groovy gradle',
  cangjie: 'cj',
  c: 'c h',
  'c++': 'cc cpp cxx hh hpp',
  'c#': 'cs',
  assembly: 's asm',
  swift: 'swift',
  'objective-c': 'm mm',
  ruby: 'rb',
  php: 'php',
  dart: 'dart',
  zig: 'zig',
  lua: 'lua',
  elixir: 'ex exs',
  haskell: 'hs',
  perl: 'pl pm',
  r: 'r',
  shell: 'sh bash zsh',
  sql: 'sql',
  html: 'html htm',
  css: 'css scss sass less',
  protobuf: 'proto',
};

const DATA: Record<string, string> = {
  json: 'json jsonc json5',
  yaml: 'yaml yml',
  toml: 'toml',
  xml: 'xml',
  ini: 'ini cfg conf properties',
  markdown: 'md markdown',
  mdx: 'mdx',
  text: 'txt rst adoc',
};

const FAMILIES: Record<string, Family> = {
  typescript: 'script',
  javascript: 'script',
  python: 'python',
  go: 'go',
  rust: 'rust',
  java: 'java',
};

/** Languages that are not parsed, but can use a family's symbols. */
const NEIGHBOURS: Record<Family, readonly string[]> = {
  script: ['vue', 'svelte', 'astro', 'mdx', 'html'],
  python: ['cython', 'notebook'],
  go: ['assembly'],
  rust: [],
  java: ['kotlin', 'scala', 'groovy'],
};

const BY_EXTENSION = new Map<string, string>(
  Object.entries({ ...CODE, ...DATA }).flatMap(([language, extensions]) =>
    extensions.split(' ').map((extension) => [`.${extension}`, language] as const),
  ),
);

export function languageOf(path: string): string | undefined {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')).toLowerCase());
}

export function familyOf(path: string): Family | undefined {
  return FAMILIES[languageOf(path) ?? ''];
}

export function isCode(path: string): boolean {
  return (languageOf(path) ?? '') in CODE;
}

export function isTemplate(path: string): boolean {
  return /\.(html?|tmpl|tpl|gohtml|gotmpl|j2|jinja2?|hbs|handlebars|mustache|ejs|pug|njk|liquid|jsp|ftl)$/.test(
    path,
  );
}

export function isNeighbour(path: string, family: Family): boolean {
  return NEIGHBOURS[family].includes(languageOf(path) ?? '');
}

/** Whether a path names source, a test, settings or something else. `head` tells a script with no extension from an asset. */
export function kindOf(path: string, head = ''): FileKind {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (BUILD.test(name)) return 'build';
  if (isCode(path)) {
    if (TEST.test(name) || TEST_FOLDER.test(`/${path}`)) return 'test';
    return CONFIG.test(name) ? 'config' : 'source';
  }
  const language = languageOf(path);
  if (language === 'markdown' || language === 'mdx' || language === 'text' || DOCS.test(name)) return 'docs';
  if (language || CONFIG.test(name)) return 'config';
  return head.startsWith('#!') ? 'source' : 'asset';
}

const INTERPRETERS: Record<string, string> = { node: 'javascript', sh: 'shell', bash: 'shell', zsh: 'shell' };

/** The language that a script's first line names. */
export function languageOfHead(head: string): string | undefined {
  const name = /^#!.*\b(node|python|ruby|perl|php|bash|zsh|sh)[\d.]*\b/.exec(head)?.[1];
  return name && (INTERPRETERS[name] ?? name);
}

/** Whose symbols a script with no extension, such as `bin/www`, can use. */
export function familyOfHead(head: string): Family | undefined {
  const language = languageOfHead(head);
  return language === 'javascript' ? 'script' : language === 'python' ? language : undefined;
}
