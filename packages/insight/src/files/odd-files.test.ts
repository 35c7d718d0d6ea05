import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUnit } from '../syntax/parse-unit.ts';
import { sampleProject } from '../test-support/sample-project.ts';

const HOME = { 'a.ts': 'export function total() {}\n' };
const user = (name) => `// Größe und Maße für die Übersicht\nimport { ${name} } from './a';\n${name}();\n`;
const SAVED = {
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

test.for(Object.keys(SAVED))('a file saved as %s is understood, and only the name changes', async (form) => {
  const { project, root } = await sampleProject(
    { ...HOME, 'b.ts': SAVED[form](user('total')) },
    { git: true },
  );
  const { references } = await project.references({ name: 'total' });
  expect(references.map(({ line, column }) => `${line}:${column}`)).toEqual(['2:10', '3:1']);
  expect((await project.impact({ name: 'a.ts' })).direct).toEqual(['b.ts']);
  await project.rename({ name: 'total', to: 'sum' });
  expect(readFileSync(join(root, 'b.ts'))).toEqual(SAVED[form](user('sum')));
});

test.for(Object.keys(SAVED))('so is Python saved as %s', async (form) => {
  const code = (name) =>
    SAVED[form](`# Größe und Maße\ndef ${name}():\n    a = 1; \\\n  b = 2\n    return ${name}()\n`);
  const { project, root } = await sampleProject({ 'a.py': code('total') });
  await project.rename({ name: 'total', to: 'amount' });
  expect(readFileSync(join(root, 'a.py'))).toEqual(code('amount'));
});

test('a name that one file cannot hold changes no file', async () => {
  const { project, texts } = await sampleProject({ ...HOME, 'b.ts': SAVED['Latin-1'](user('total')) });
  const before = texts('hex');
  await expect(project.rename({ name: 'total', to: '总计' })).rejects.toThrow('b.ts');
  expect(texts('hex')).toEqual(before);
});

test('code with a NUL byte in it is never renamed round', async () => {
  const { project, texts } = await sampleProject({ ...HOME, 'b.ts': `${user('total')}'\0';\n` });
  const before = texts();
  await expect(project.rename({ name: 'total', to: 'sum' })).rejects.toThrow('b.ts');
  expect(texts()).toEqual(before);
});

test.for([true, false])('links are not followed (git: %s)', async (git) => {
  const outside = await temporaryProject({ 'c.ts': user('total') });
  const { project, root } = await sampleProject({ ...HOME, 'b.ts': user('total') }, { git });
  const links = {
    loop: '.',
    'one.ts': 'two.ts',
    'two.ts': 'one.ts',
    'same.ts': 'b.ts',
    'c.ts': `${outside}/c.ts`,
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
  expect((await project.profile()).files.map(({ path }) => path)).toEqual(['a.ts', 'b.ts']);
  expect(await project.deadCode()).toEqual([]);
  expect((await project.rename({ name: 'total', to: 'sum' })).files).toEqual(['a.ts', 'b.ts']);
  expect(readFileSync(join(outside, 'c.ts'), 'utf8')).toBe(user('total'));
});

test('a file past the limit is known by its head, and stops a rename of what it names', async () => {
  const big = `import './a';\n${'// filler\n'.repeat(600)}total();\n`;
  const { project } = await sampleProject({ ...HOME, 'big.ts': big }, { maxFileBytes: 1000 });
  const { files, imports } = await project.profile();
  expect([files[1].oversized, imports]).toEqual([true, { 'big.ts': ['a.ts'] }]);
  await expect(project.rename({ name: 'total', to: 'sum' })).rejects.toThrow(/big.ts.*too large/);
});

test('a name that stands in too much code is refused', async () => {
  const text = `total;${' '.repeat(1e6)}`;
  const { project } = await sampleProject(
    Object.fromEntries(Array.from({ length: 17 }, (_, n) => [`${n}.ts`, text])),
  );
  await expect(project.references({ name: 'total' })).rejects.toThrow('more than 16 MB');
});

test.for([
  ['a.ts', `x = ${'['.repeat(100_000)}`],
  ['a.ts', `x = ${'1 + '.repeat(100_000)}1`],
  ['a.ts', `x = ${'a ? b : '.repeat(50_000)}1`],
  ['a.ts', `x = ${'new '.repeat(100_000)}A`],
  ['a.ts', `${'if (a) '.repeat(100_000)};`],
  ['a.ts', `x = a${'()'.repeat(200_000)}`],
  ['a.tsx', `x = ${'<a>'.repeat(100_000)}`],
  ['a.py', `x = ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
])('code nested without end is a syntax error, not a crash (%#)', async ([path, text]) => {
  const { project } = await sampleProject({ [path]: text });
  expect((await project.profile()).imports).toEqual({});
  expect(await project.checkEdit({ path, before: '', after: text })).toHaveLength(1);
});

test('a long string or a long file without semicolons is not taken for nesting', async () => {
  const after = `draw('${'M1.5-2(3 '.repeat(5000)}')\n${'draw(a.b)\n'.repeat(10_000)}`;
  const { project } = await sampleProject({});
  expect(await project.checkEdit({ path: 'a.ts', before: '', after })).toEqual([]);
});

const SAMPLES = [
  [
    'a.ts',
    'script',
    "import { a } from './b';\nexport class C<T> extends a { m({ x = 1 }: T) { return this.m(x); } }",
  ],
  [
    'a.py',
    'python',
    'from b import a\n@a\nclass C(a):\n    def m(self, x: "C" = 1, *y):\n        return [z for z in self.m(x=y)]\n',
  ],
  [
    'a.go',
    'go',
    'package a\nimport "b"\ntype C[T any] struct { b.D; x int }\nfunc (c *C[T]) m(y ...int) { for _, z := range y { c.m(z) } }\n',
  ],
  [
    'a.rs',
    'rust',
    'use b::{a, c::*};\nimpl<T> a for C<T> { fn m(&self, C { x, .. }: C) { match x { Some(y) => print!("{y}"), _ => {} } } }\n',
  ],
  [
    'A.java',
    'java',
    'package a;\nimport b.B;\nclass A<T> extends B { int x; A(int... y) { for (var z : y) m(w -> new B() {}); } }\n',
  ],
];

test.for(SAMPLES)(
  'any damage to %s is parsed without a crash, and names stay in place',
  async ([path, family, text]) => {
    const place = fc.nat(text.length);
    const damage = fc.tuple(place, fc.nat(12), place, fc.nat(12));
    const property = fc.asyncProperty(damage, async ([at, cut, from, length]) => {
      const damaged = text.slice(0, at) + text.slice(from, from + length) + text.slice(at + cut);
      const { declarations, errors } = await parseUnit(path, damaged, family);
      const misplaced = declarations.filter(({ name, start }) => !damaged.startsWith(name, start));
      expect(errors.length > 0 ? [] : misplaced).toEqual([]);
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  },
);
