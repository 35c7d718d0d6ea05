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
