import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sampleProject } from '../../test-support/sample-project.ts';

const twice = (name, n = 'n') => `function ${name}(${n}) {\n  return ${n} * 2;\n}\n`;
const kept = `export ${twice('double')}`;

async function merged(files, query = { name: 'double' }) {
  const { project, texts, root } = await sampleProject(files);
  const dry = await project.mergeCopies(query, { dryRun: true });
  expect(texts()).toEqual(files);
  expect((await project.mergeCopies(query)).diff).toBe(dry.diff);
  return { root, after: texts() };
}

test('copies in other files become imports, and the program does what it did', async () => {
  const { root, after } = await merged(
    {
      'package.json': '{ "type": "module" }',
      'lib/a.js': `${twice('double')}export const four = () => double(2);\n`,
      'b.js': `#!/usr/bin/env node\n/** Twice. */\nexport ${twice('twice', 'x')}\nexport const six = twice(3);\n`,
      'c.js': `export ${twice('times2')}`.replaceAll('\n', '\r\n'),
      'main.js': `import { six, twice } from './b.js';\nimport { times2 } from './c.js';\n\n${twice('double')}\nconsole.log(six, twice(1), times2(4), double(5));\n`,
    },
    { name: 'double', in: 'lib/a.js' },
  );
  expect(after).toMatchObject({
    'lib/a.js': `${kept}export const four = () => double(2);\n`,
    'b.js':
      "#!/usr/bin/env node\nimport { double as twice } from './lib/a.js';\nexport { double as twice } from './lib/a.js';\n\nexport const six = twice(3);\n",
    'c.js': "export { double as times2 } from './lib/a.js';\r\n",
    'main.js':
      "import { six, twice } from './b.js';\nimport { double as times2 } from './lib/a.js';\nimport { double } from './lib/a.js';\n\nconsole.log(six, twice(1), times2(4), double(5));\n",
  });
  expect(execFileSync(process.execPath, ['main.js'], { cwd: root, encoding: 'utf8' })).toBe('6 2 8 10\n');
});

const rest = 'export const rate = 2;\n';
const user = "import { rate, twice } from './b.js';\nconsole.log(twice(rate));\n";

test('importers of a copy take the one that is kept, and its export goes', async () => {
  const { root, after } = await merged({
    'package.json': '{ "type": "module" }',
    'a.js': `${twice('double')}export ${twice('two')}`,
    'b.js': `${rest}export ${twice('twice')}`,
    'use.js': `import { two as second } from './a.js';\n${user}console.log(second(1));\n`,
  });
  expect(after).toMatchObject({ 'b.js': rest, 'a.js': expect.stringContaining('export function double') });
  expect(after['use.js']).toContain(
    "import { double as second } from './a.js';\nimport { double as twice } from './a.js';\nimport { rate } from './b.js';\n",
  );
  expect(execFileSync(process.execPath, ['use.js'], { cwd: root, encoding: 'utf8' })).toBe('4\n2\n');
});

test.for([
  ['an entry point', { 'index.js': "export * from './b.js';\n" }, true],
  ['a namespace import', { 'c.js': "import * as b from './b.js';\nb.twice(1);\n" }, true],
  ['a mock', { 'b.test.js': "vi.mock('./b.js');\n" }, false],
  ['code that runs on load', { 'b.js': `import 'polyfill';\n${rest}export ${twice('twice')}` }, false],
])("a copy's export stays for %s", async ([, files, isPointed]) => {
  const b = `${rest}export ${twice('twice')}`;
  const { after } = await merged({ 'a.js': kept, 'b.js': b, 'use.js': user, ...files });
  expect(after['b.js']).toContain("export { double as twice } from './a.js';");
  expect(after['use.js'].includes('double as twice')).toBe(isPointed);
});

test('importers in Python take the one that is kept', async () => {
  const { after } = await merged({
    'a.py': 'def double(n):\n    return n * 2\n',
    'b.py': 'RATE = 2\ndef twice(n):\n    return n * 2\n',
    'use.py': 'from b import RATE, twice\nprint(twice(RATE))\n',
  });
  expect(after).toMatchObject({
    'b.py': 'RATE = 2\n',
    'use.py': 'from a import double as twice\nfrom b import RATE\nprint(twice(RATE))\n',
  });
});

test("in one file the callers take the name that is kept, and an entry point's exports stay", async () => {
  const { after } = await merged({
    'package.json': '{ "main": "a.ts" }',
    'a.ts': `${kept}export ${twice('twice')}${twice('two')}export const all = { two, a: twice(1), b: 'two' };\nexport { two };\n`,
  });
  expect(after['a.ts']).toBe(
    `${kept}export { double as twice };\nexport const all = { two: double, a: double(1), b: 'two' };\nexport { double as two };\n`,
  );
});

test('an import that only the copy needed goes with it', async () => {
  const code = (name) =>
    `import { rate } from './rate';\n\nexport const ${name} = (n: number) => n * rate;\n`;
  const { after } = await merged({
    'rate.ts': 'export const rate = 2;\n',
    'a.ts': code('double'),
    'b.ts': code('twice'),
  });
  expect(after['b.ts']).toBe("export { double as twice } from './a';\n");
});

test('an import goes below pragmas and directives', async () => {
  const head = "// @ts-check\n'use strict';\n";
  const { after } = await merged({
    'a.js': kept,
    'b.js': `${head}export const b = twice(1);\n${twice('twice')}`,
  });
  expect(after['b.js']).toBe(
    `${head}import { double as twice } from './a.js';\n\nexport const b = twice(1);\n`,
  );
});

test('in Python', async () => {
  const code = (name, local) => `def ${name}(n):\n    ${local} = n * 2\n    return ${local}\n`;
  const { after } = await merged({
    'shop/__init__.py': '',
    'shop/a.py': `${code('double', 'x')}\n\n${code('again', 'y')}\n\ndef four():\n    return again(2)\n`,
    'shop/sub/__init__.py': '',
    'shop/sub/b.py': `"""B."""\nimport os\n\n\n${code('twice', 'z')}\n\nprint(twice(1), os)\n`,
  });
  expect(after['shop/a.py']).toBe(`${code('double', 'x')}\n\ndef four():\n    return double(2)\n`);
  expect(after['shop/sub/b.py']).toBe(
    '"""B."""\nimport os\nfrom ..a import double as twice\n\n\nprint(twice(1), os)\n',
  );
});

const both = (body, head = '') => ({
  'a.js': `${head}export function double(n) { ${body[0]} }\n`,
  'b.js': `${head}export function twice(n) { ${body[1] ?? body[0]} }\n`,
});
const copy = `export ${twice('twice')}`;

test.for([
  [
    'names that mean something else',
    both(['return n * rate;'], 'let rate = 2;\n'),
    /b.js:2 twice looks the same/,
  ],
  ['space in a template', both(['return `a b`;', 'return `a  b`;']), /no identical copy/],
  ['a line break after return', both(['return n;', 'return\nn;']), /no identical copy/],
  ['other keys', both(['const a = n; return { a };', 'const b = n; return { b };']), /no identical copy/],
  ['its own file', both(['return import.meta.url;']), /depends on the file/],
  [
    'another JSX runtime',
    {
      'a.jsx': '/** @jsxImportSource react */\nexport const double = () => <p />;\n',
      'b.jsx': '/** @jsxImportSource preact */\nexport const twice = () => <p />;\n',
    },
    /looks the same/,
  ],
  ['a cycle', { 'a.js': `import './b.js';\n${kept}`, 'b.js': copy }, /cycle/],
  [
    'another package',
    { 'a.js': kept, 'b/package.json': '{}', 'b/b.js': copy, 'c.js': copy },
    /b\/b.js:1 .* another package/,
  ],
  ['code that runs on load', { 'a.js': `${kept}start();\n`, 'b.js': copy }, /runs code when it loads/],
  ['a test', { 'a.test.js': kept, 'b.js': copy }, /from a test/],
  [
    'CommonJS',
    { 'a.js': kept, 'b.js': `${twice('twice')}module.exports = { twice };\n` },
    /not an ES module/,
  ],
  ['a property', { 'a.js': kept, 'b.js': `${copy}twice.cache = 1;\n` }, /properties of its own/],
  [
    'a property set from elsewhere',
    { 'a.js': kept, 'b.js': copy, 'c.js': "import { twice } from './b.js';\ntwice.cache = 1;\n" },
    /c.js:2/,
  ],
  [
    'two listeners',
    { 'a.js': `${kept}${copy}export const f = () => new Set([double, twice]);\n` },
    /as a value/,
  ],
  [
    'a hidden name',
    { 'a.js': `${kept}${copy}export const f = (double) => twice(double);\n` },
    /a.js:7 double means something else/,
  ],
  [
    'a later definition',
    { 'a.js': 'const twice = (n) => n;\ntwice(1);\nexport const double = (n) => n;\n' },
    /before double is defined/,
  ],
  [
    'other parameters in Python',
    { 'a.py': 'def double(n):\n    return n\n', 'b.py': 'def twice(m):\n    return m\n' },
    /no identical copy/,
  ],
  [
    'a decorator',
    { 'a.py': '@cache\ndef double(n):\n    return n\n', 'b.py': '@cache\ndef twice(n):\n    return n\n' },
    /decorator|found by its name/,
  ],
  [
    'another language',
    { 'a.go': 'package a\nfunc double() {}\nfunc twice() {}\n' },
    /only functions at the top/,
  ],
])('changes nothing for %s', async ([, files, message]) => {
  const { project, texts } = await sampleProject(files);
  await expect(project.mergeCopies({ name: 'double' })).rejects.toThrow(message);
  expect(texts()).toEqual(files);
});

test('keeps to its scope', async () => {
  const files = { 'a.js': kept, 'b.js': copy, 'c.js': copy };
  const { project, texts } = await sampleProject(files);
  await expect(
    project.mergeCopies({ name: 'double' }, { inScope: (path) => path === 'b.js' }),
  ).rejects.toThrow(/scope.*c.js/s);
  expect(texts()).toEqual(files);
});
