import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@kerf/testing';
import { describe, expect, test, vi } from 'vitest';
import { isInstalled, openProject, PYRIGHT, SHOP } from './test-support/projects.ts';

const at = (place, words = '') => expect.stringMatching(new RegExp(`^${place} Compiler error: .*${words}`));

describe.for([7, 6])('TypeScript %i', (typescript) => {
  test('an edit gets the errors that it made, and no old one', async () => {
    const { edit, notices, root } = await openProject(SHOP, { typescript });
    expect(await edit('src/main.ts', '\nexport const old', '\n\n// Moved.\nexport const old')).toEqual([]);
    expect(await edit('src/cart.ts', 'items.length', 'items.length + 1')).toEqual([]);
    // Only the inferred result changes.
    expect(await edit('src/cart.ts', 'items.length + 1', "'none'")).toEqual([
      at('src/main.ts:6', "'string'"),
    ]);
    expect(await edit('src/cart.ts', "'none'", '0')).toEqual([]);
    // The caller never names Item.
    expect(await edit('src/cart.ts', 'price: number;', 'price: number;\n  name: Missing;')).toEqual([
      at('src/cart.ts:3', 'Missing'),
      at('src/main.ts:6', "'name'"),
    ]);
    expect(
      await edit('src/main.ts', 'export const sum', 'export const again: string = 1;\nexport const sum'),
    ).toEqual([at('src/main.ts:6', "'number'")]);

    // Others make, change and remove a file.
    writeFiles(root, { 'src/new/tax.ts': 'export const rate = 1;\n' });
    const use = "import { rate } from './new/tax';\nexport const a: number = rate;\n";
    expect(await edit('src/use.ts', undefined, use)).toEqual([]);
    writeFiles(root, { 'src/new/tax.ts': "export const rate = 'high';\n" });
    expect(await edit('src/use.ts', /$/, 'export const b: string = rate;\n')).toEqual([]);
    rmSync(join(root, 'src/new'), { recursive: true });
    expect(await edit('src/other.ts', undefined, use)).toEqual([at('src/other.ts:1', 'new/tax')]);
    expect(notices).toEqual([]);
  });

  test.for([
    ['an inferred result', 'export function sum() {\n  return total([]);\n}'],
    ['a declared result', 'export function sum(): ReturnType<typeof total> {\n  return total([]);\n}'],
  ])('a change reaches the importers of a file that passes it on by %s', async ([, code]) => {
    const user = "import { sum } from './middle';\nexport const all: number = sum();\n";
    const files = { ...SHOP, 'src/main.ts': user, 'src/middle.ts': 'export const sum = () => 1;\n' };
    const { edit, root } = await openProject(files, { typescript });
    expect(await edit('src/cart.ts', 'Item[]', 'readonly Item[]')).toEqual([]);
    writeFiles(root, { 'src/middle.ts': `import { total } from './cart';\n${code}\n` });
    expect(await edit('src/cart.ts', 'items.length', "'none'")).toEqual([at('src/main.ts:2', "'string'")]);
  });
});

test('the edits of one patch are judged together', async () => {
  const { edit } = await openProject(SHOP, { typescript: 7 });
  const patch = [edit('src/cart.ts', 'price', 'cost'), edit('src/main.ts', 'price', 'cost')];
  expect(await Promise.all(patch)).toEqual([[], []]);
});

test("a component that only its framework's compiler knows is no error", async () => {
  const { edit } = await openProject({ ...SHOP, 'src/App.vue': '<template />' }, { typescript: 7 });
  const imports = "export { default } from './App.vue';\nexport * from './gone';\n";
  expect(await edit('src/app.ts', undefined, imports)).toEqual([at('src/app.ts:2', 'gone')]);
});

test('a late error is reported until it is mended, and stands at the end until then', async () => {
  const { edit, servers, workspace } = await openProject(SHOP, { typescript: 7, waitMs: 0 });
  const standing = () => servers.standingErrors({ workspace, files: ['src/cart.ts', 'src/main.ts'] });
  expect(await edit('src/cart.ts', 'price', 'cost')).toEqual([]);
  await vi.waitFor(() => expect(servers.lateReports(workspace)).toHaveLength(1), 30_000);
  expect(servers.lateReports(workspace)[0]).toMatch(/edit of src\/cart.ts.*\nsrc\/main.ts:4: .*'price'/);
  expect(await standing()).toMatchObject([{ path: 'src/main.ts', line: 4 }]);
  await edit('src/main.ts', 'price', 'cost');
  expect(await standing()).toEqual([]);
});

test('an import of a package that is installed afterwards does not stand', async () => {
  const { edit, servers, workspace, root } = await openProject(SHOP, { typescript: 7 });
  expect(await edit('src/cart.ts', /^/, "export { tax } from 'taxes';\n")).toEqual([
    at('src/cart.ts:1', 'taxes'),
  ]);
  writeFiles(root, { 'node_modules/taxes/index.d.ts': 'export const tax: number;\n' });
  expect(await servers.standingErrors({ workspace, files: ['src/cart.ts'] })).toEqual([]);
});

test.for([
  {
    path: 'tax.ts',
    code: ["import { tax } from 'taxes';\n", 'export const text: string = tax;\n'],
    installed: { 'node_modules/taxes/index.d.ts': 'export const tax: number;\n' },
  },
  {
    path: 'tax.py',
    code: ['from taxes import tax\n', 'text: str = tax\n'],
    installed: { '.venv/lib/python3.11/site-packages/taxes.py': 'tax: int = 1\n' },
  },
])('$path is checked with a package that was installed meanwhile', async ({ path, code, installed }) => {
  const files = {
    ...SHOP,
    '.gitignore': 'node_modules\n.venv\n',
    'pyrightconfig.json': '{ "venvPath": ".", "venv": ".venv" }',
  };
  const { edit, root } = await openProject(files, { typescript: 7, servers: { python: PYRIGHT } });
  expect(await edit(path, undefined, code[0])).toEqual([at(`${path}:1`, 'taxes')]);
  writeFiles(root, installed);
  expect(await edit(path, /$/, code[1])).toEqual([at(`${path}:2`, 'str')]);
});

test.for([
  {
    path: 'a.ts',
    code: "import * as rates from './rates.json';",
    other: 'rates.json',
    text: '{ "NAME": 1 }',
  },
  {
    path: 'a.ts',
    code: "import * as rates from './gen/db/rates';",
    other: 'gen/db/rates.d.ts',
    text: 'export const NAME: number;',
  },
  { path: 'a.py', code: 'from gen.db import rates', other: 'gen/db/rates.py', text: 'NAME = 1' },
])('$path is checked with the $other that a command has rewritten', async ({ path, code, other, text }) => {
  const files = { ...SHOP, '.gitignore': 'node_modules\ngen\n', [other]: text.replace('NAME', 'low') };
  const { edit, root } = await openProject(files, { typescript: 7, servers: { python: PYRIGHT } });
  expect(await edit(path, undefined, `${code}\nrates.low\n`)).toEqual([]);
  writeFiles(root, { [other]: text.replace('NAME', 'high') });
  expect(await edit(path, 'rates.low', 'rates.high')).toEqual([]);
});

test('pyright', async () => {
  const files = {
    'shop/cart.py': 'def total(prices: list[int]) -> int:\n    return sum(prices)\n',
    'main.py': 'from shop.cart import total\n\nold: str = 1\nprint(total([1]))\n',
  };
  const { edit, notices } = await openProject(files, { servers: { python: PYRIGHT } });
  expect(await edit('main.py', 'old', '\nold')).toEqual([]);
  expect(await edit('shop/cart.py', 'list[int]', 'list[str]')).toEqual(
    expect.arrayContaining([at('shop/cart.py:2'), at('main.py:5', 'prices')]),
  );
  expect(notices).toEqual([]);
});

test('gopls', async ({ skip }) => {
  if (!isInstalled('gopls')) skip('gopls is not installed');
  const { edit, notices } = await openProject({
    'go.mod': 'module shop\n\ngo 1.19\n',
    'cart/cart.go': 'package cart\n\nfunc Total(price int) int {\n\treturn 1\n}\n',
    'main.go': 'package main\n\nimport "shop/cart"\n\nfunc main() { println(cart.Total(1)) }\n',
  });
  expect(await edit('cart/cart.go', 'return 1', 'return 2')).toEqual([]);
  expect(await edit('cart/cart.go', 'price int', 'price string')).toEqual([at('main.go:5', 'string')]);
  expect(notices).toEqual([]);
});
