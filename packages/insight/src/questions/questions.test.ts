import { writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { openProject } from '../project/open-project.ts';
import { sampleProject } from '../test-support/sample-project.ts';

const SHOP = {
  'src/cart.ts': `export class Cart { items = []; }
export function total(cart: Cart) { return cart.items.length; }
export const double = (cart: Cart) => 2 * total(cart);
export const other = 1;`,
  'src/index.ts': "export * from './cart';",
  'src/bill.ts': "import { total as t } from './index';\nexport function bill() { return t(any.items); }",
  'src/main.ts': "import { bill } from './bill';\nbill();",
  'src/twice.ts': "import { double } from './cart';\ndouble();",
  'src/types.ts': "import type { total } from './cart';\nexport type Total = typeof total;",
  'src/apart.ts': "import { other } from './cart';\nconst total = () => other;",
  'test/bill.test.ts': "import '../src/bill';",
};
const TOTAL = { name: 'total', in: 'src/cart.ts' };
const places = (list) => list.map(({ path, line, role, match }) => `${path}:${line} ${role} ${match}`);

test.for([
  ['a.ts', 'export class Cart {\n  size = 1;\n  total() {}\n}\nfunction make() { const local = 1; }'],
  ['a.js', 'class Cart {\n  constructor() { this.size = 1; }\n  total() {}\n}\nconst make = () => {};'],
  ['a.py', 'class Cart:\n    size = 1\n    def total(self): pass\n\ndef make(local): pass'],
  ['a.go', 'package a; type Cart struct {\nsize int }\nfunc (c Cart) total() {}\n\nfunc make() {}\n'],
  ['a.rs', 'struct Cart {\nsize: u8 }\nimpl Cart { fn total(&self) {} }\n\nfn make() {}'],
  ['a.java', 'class Cart {\nint size;\nvoid total() {}\n}\ninterface make {}'],
])('%s has its members and fields among its symbols', async ([path, text]) => {
  const { project } = await sampleProject({ [path]: text });
  const symbols = await project.symbols();
  expect(symbols.map(({ name, line }) => `${name}:${line}`)).toEqual([
    'Cart:1',
    'Cart.size:2',
    'Cart.total:3',
    'make:5',
  ]);
  expect(symbols.slice(0, 3).map(({ kind }) => kind)).toEqual(['class', 'field', 'method']);
  expect(await project.symbolAt(path, 3)).toMatchObject({ name: 'Cart.total', match: 'exact' });
});

describe('references', () => {
  test('follow aliases, and leave namesakes out', async () => {
    const { references } = await (await sampleProject(SHOP)).project.references(TOTAL);
    expect(places(references)).toEqual([
      'src/bill.ts:1 import exact',
      'src/bill.ts:2 call exact',
      'src/cart.ts:3 call exact',
      'src/types.ts:1 import exact',
      'src/types.ts:2 type exact',
    ]);
  });

  test('say when they match by name alone, or by search', async () => {
    const { project } = await sampleProject({ ...SHOP, 'a.rb': 'def greet\nend\ngreet\ngreeting\n' });
    expect(places((await project.references({ name: 'Cart.items' })).references)).toEqual([
      'src/bill.ts:2 value name',
      'src/cart.ts:2 value exact',
    ]);
    const { definitions, references } = await project.references({ name: 'greet' });
    expect([definitions[0].match, places(references)]).toEqual(['text', ['a.rb:3 value text']]);
  });

  test('come from what is on disk now', async () => {
    const { project, root } = await sampleProject(SHOP);
    await project.references(TOTAL);
    writeFiles(root, { 'src/bill.ts': '', 'src/types.ts': '', 'new.ts': "import { total } from './src';" });
    expect(places((await project.references(TOTAL)).references)).toEqual([
      'new.ts:1 import exact',
      'src/cart.ts:3 call exact',
    ]);
  });

  test.for([
    [{ name: 'nothing' }, /No symbol named nothing/],
    [{ name: 'total', in: '../elsewhere' }, /not among the project's files/],
    [{ name: 'x'.repeat(501) }, /at most 500/],
  ])('name the cause of a bad question', async ([query, message]) => {
    await expect((await sampleProject(SHOP)).project.references(query)).rejects.toThrow(message);
  });
});

describe('impact', () => {
  test('of a file holds each dependent once', async () => {
    expect(await (await sampleProject(SHOP)).project.impact({ name: './src/cart.ts' })).toEqual({
      direct: ['src/apart.ts', 'src/index.ts', 'src/twice.ts'],
      indirect: ['src/bill.ts', 'src/main.ts'],
      typeOnly: ['src/types.ts'],
      tests: ['test/bill.test.ts'],
    });
  });

  test("of a symbol leaves out the users of its file's other exports", async () => {
    expect(await (await sampleProject(SHOP)).project.impact(TOTAL)).toEqual({
      direct: ['src/bill.ts'],
      indirect: ['src/main.ts', 'src/twice.ts'],
      typeOnly: ['src/types.ts'],
      tests: ['test/bill.test.ts'],
    });
  });

  test('of a symbol reaches those who import a default export that uses it', async () => {
    const { project } = await sampleProject({
      'a.ts': 'function total() {}\nexport default function () { total(); }',
      'b.ts': "import run from './a';\nrun();",
    });
    expect((await project.impact({ name: 'total' })).indirect).toEqual(['b.ts']);
  });

  test('of a private method reaches the users of the constructor that calls it', async () => {
    const { project } = await sampleProject({
      'a.py':
        'class Cart:\n    def __init__(self):\n        self._fill()\n    def _fill(self):\n        pass\n',
      'b.py': 'from a import Cart\nCart()\n',
    });
    expect((await project.impact({ name: '_fill' })).indirect).toEqual(['b.py']);
  });

  test('ends in a cycle, and passes through a file with a syntax error', async () => {
    const { project } = await sampleProject({
      'a.ts': "import './c';",
      'b.ts': "import './a';\n(",
      'c.ts': "import './b';",
    });
    expect(await project.impact({ name: 'a.ts' })).toMatchObject({ direct: ['b.ts'], indirect: ['c.ts'] });
  });
});

test('a trace gives the call paths, and ends in recursion', async () => {
  const { project } = await sampleProject({
    ...SHOP,
    'r.ts': "import { total } from './src';\nfunction r() { r(total()); }",
  });
  const { paths, truncated } = await project.trace(TOTAL);
  expect([paths.map((steps) => steps.map(({ name }) => name).join(' > ')), truncated]).toEqual([
    ['r > total', '(top level) > bill > total', '(top level) > double > total'],
    false,
  ]);
});

test.for([
  ['many callers', (n) => `function f${n + 1}() { f0(); }`, [50, 2]],
  ['a long chain', (n) => `function f${n + 1}() { f${n}(); }`, [1, 12]],
])('a trace of %s says that it was cut', async ([, line, size]) => {
  const text = ['function f0() {}', ...Array.from({ length: 60 }, (_, n) => line(n))].join('\n');
  const { paths, truncated } = await (await sampleProject({ 'a.ts': text })).project.trace({ name: 'f0' });
  expect([paths.length, paths[0].length, truncated]).toEqual([...size, true]);
});

test('the map puts the most used first, within its budget', async () => {
  const { project } = await sampleProject(SHOP);
  const map = await project.map({ tokens: 50 });
  expect(map.split('\n')[1]).toBe('src/cart.ts (used by 4)');
  expect(map.length).toBeLessThanOrEqual(150);
  expect(await project.map()).toContain('function bill()');
});

test('a workspace with no fast paths gives the same answers', async () => {
  const { project, workspace } = await sampleProject(SHOP);
  const plain = openProject({
    ...workspace,
    hostRoot: undefined,
    ripgrepPath: undefined,
    readMany: undefined,
    walk: undefined,
  });
  expect(await plain.profile()).toEqual(await project.profile());
  expect(await plain.references(TOTAL)).toEqual(await project.references(TOTAL));
  expect((await plain.rename({ ...TOTAL, to: 'sum' })).edits).toBe(5);
});

describe('dead code', () => {
  const dead = async (files) =>
    (await (await sampleProject(files)).project.deadCode()).map(({ name }) => name);

  test('is found with its reason, also where it only uses itself', async () => {
    const { project } = await sampleProject({
      'a.ts':
        'export function outer() { inner(); }\nfunction inner() { inner(); }\nclass A { private old() {} }\nnew A();',
    });
    expect((await project.deadCode()).map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
      'outer: It is exported, but nothing uses it and no entry point exports it.',
      'inner: Only dead code uses it: outer.',
      'A.old: No code names this member.',
    ]);
  });

  test.for([
    {
      'package.json': '{ "exports": { ".": "./dist/api.js", "./parts/*": "./dist/parts/*.js" } }',
      'src/api.ts': "export * from './a';",
      'src/a.ts': 'export class Kept { method() {} }\nfunction old() {}',
      'src/parts/b.ts': 'export const part = 1;',
      'app/cart/page.tsx': 'export default function Page() {}\nexport const metadata = {};',
      'vite.config.ts': 'export const settings = {};',
      'src/c.ts': 'export const shown = 1;',
      'src/d.vue': '<template>{{ shown }}</template>',
    },
    {
      'pyproject.toml': '[project.scripts]\nshop = "shop.a:start"\n',
      'shop/__init__.py': 'from .a import kept\n',
      'shop/a.py':
        'def kept(): pass\ndef start(): pass\ndef old(): pass\n@app.route("/")\ndef home(): pass\n',
      'test_a.py': 'def test_it(): pass\n',
    },
    { 'a.go': 'package a\nfunc Kept() { used() }\nfunc used() {}\nfunc init() {}\nfunc old() {}\n' },
    { 'src/lib.rs': 'pub fn kept() {}\n#[test]\nfn it() {}\nfn old() {}\n' },
    { 'A.java': 'public class A { @Bean private void kept() {} public void open() {} }\nclass old {}\n' },
  ])('is never what an entry point exports or a framework loads (%#)', async (files) => {
    expect(await dead(files)).toEqual(['old']);
  });
});
