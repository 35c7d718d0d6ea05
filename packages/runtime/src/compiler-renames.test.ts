import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '@kerf/insight/project';
import { languageServers } from '@kerf/language-servers';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createKerf } from './create-kerf.ts';
import { trustFolder } from './settings/load.ts';

const PACKAGES = join(import.meta.dirname, '../../language-servers/node_modules');
const TYPESCRIPT = {
  7: join(PACKAGES, '../../../node_modules/typescript'),
  6: join(PACKAGES, 'typescript-6'),
};
const python = { command: join(PACKAGES, '.bin/pyright-langserver'), args: ['--stdio'] };

const SHOP = {
  '.gitignore': 'node_modules\n',
  'tsconfig.json':
    '{ "compilerOptions": { "strict": true, "module": "preserve", "types": [], "lib": ["es5"] } }',
  'node_modules/taxes/index.d.ts':
    '/** The rate of a land. */\nexport function rate(land: string): number;\nexport function send(row: unknown): void;\n',
  'cart.ts': `import * as taxes from 'taxes';
export interface Row { sent: number }
export class Cart {
  /** Adds the prices up. */
  total() { return 1; }
  count() { return 1; }
  label() { return ''; }
  clear() {}
}
export class Bill { total() { return 2; } }
export const open = () => new Cart();
export const post = (row: Row) => taxes.send(row);
export const pay = (order: { paid: boolean }) => order.paid;
`,
  // A byte order mark, Windows line ends, and wide characters before the name.
  'main.ts': Buffer.from(
    "\uFEFFimport { Bill, open, pay } from './cart';\r\nconst paid = '😀é\u2028' + [open()].map((one) => one).pop()?.total() > '';\r\nnew Bill().total();\r\npay({ paid });\r\n",
    'utf16le',
  ),
  'loose.ts': `import { open } from './cart';
export const count = (cart: any) => cart.count();
export const key = 'label';
class Basket { clear() {} }
const fits = (cart: ReturnType<typeof open>): Basket => cart;
`,
};

async function setUp(files, typescript?) {
  const root = await temporaryProject(files);
  if (typescript) {
    mkdirSync(join(root, 'node_modules'), { recursive: true });
    symlinkSync(realpathSync(TYPESCRIPT[typescript]), join(root, 'node_modules/typescript'));
  }
  const workspace = await openLocalWorkspace(root);
  onTestFinished(workspace.dispose);
  const { compilerFor } = languageServers({ servers: { python } });
  const read = (path, encoding = 'utf8') => readFileSync(join(root, path), encoding);
  return { root, read, project: openProject(workspace, { compilerFor }), alone: openProject(workspace) };
}

describe.for([7, 6])('TypeScript %i', (typescript) => {
  test('renames what insight is unsure of, and refuses what the compiler is blind to', async () => {
    const { project, alone, read } = await setUp(SHOP, typescript);
    const total = { name: 'Cart.total', to: 'sum' };
    await expect(alone.rename(total)).rejects.toThrow('main.ts:2 has the name');
    await expect(project.rename(total, { inScope: (path) => path === 'cart.ts' })).rejects.toThrow(
      'outside its scope',
    );
    await project.rename(total);
    await project.rename({ name: 'paid', in: 'cart.ts:13', to: 'settled' });
    expect(read('main.ts', 'utf16le')).toBe(
      SHOP['main.ts']
        .toString('utf16le')
        .replace('?.total', '?.sum')
        .replace('{ paid }', '{ settled: paid }'),
    );

    const before = read('cart.ts');
    const refusal = (name) => expect(project.rename({ name, to: 'other' })).rejects;
    await refusal('Cart.count').toThrow('loose.ts:2 has the name');
    await refusal('Cart.label').toThrow('loose.ts:3 is a string');
    await refusal('Row.sent').toThrow('cart.ts:12 hands its type');
    await refusal('Basket.clear').toThrow(/would add errors.*loose.ts:5/s);
    expect(read('cart.ts')).toBe(before);
  });

  test("gives a symbol's type and documentation, for one that the project does not use yet too", async () => {
    const { project } = await setUp(SHOP, typescript);
    const { description, references } = await project.references({ name: 'Cart.total' });
    expect(description?.text).toMatch(/total\(\): number.*Adds the prices up/s);
    expect(references).toMatchObject([{ path: 'main.ts', line: 2, match: 'exact' }]);
    expect((await project.references({ name: 'taxes.rate' })).description).toMatchObject({
      path: 'node_modules/taxes/index.d.ts',
      line: 2,
      text: expect.stringMatching(/rate\(land: string\): number.*The rate of a land/s),
    });
    await expect(project.references({ name: 'taxes.invented' })).rejects.toThrow('No symbol named');
  });
});

test("a use that the compiler follows to a built copy is not taken for another's", async () => {
  const files = {
    '.gitignore': 'node_modules\ndist\n',
    'tsconfig.json': SHOP['tsconfig.json'],
    'src/cart.ts': 'export class Cart { total() {} }\nexport const open = () => new Cart();\n',
    'dist/cart.d.ts': 'export class Cart { total(): void }\nexport const open: () => Cart;\n',
    'app.ts': "import { open } from './dist/cart';\nopen().total();\n",
  };
  const { project } = await setUp(files, 7);
  await expect(project.rename({ name: 'Cart.total', to: 'sum' })).rejects.toThrow('app.ts:2 has the name');
});

test('a rename that would add an error writes nothing, in the command too', async () => {
  const source = `export class Cart { clear() {} }
export interface Clearable { clear(): void }
export const fits: Clearable = new Cart();
`;
  const { root, read } = await setUp({ 'tsconfig.json': SHOP['tsconfig.json'], 'cart.ts': source }, 7);
  const env = { HOME: temporaryFolder(), KERF_SANDBOX: 'local' };
  trustFolder(root, true, env);
  await using kerf = await createKerf({ env, directory: root });
  await using project = await kerf.openProject();
  await expect(project.rename({ name: 'Cart.clear', to: 'wipe' })).rejects.toThrow(
    /would add errors.*cart.ts:3/s,
  );
  expect(read('cart.ts')).toBe(source);
});

test('pyright renames a member of an inferred value, in a file that is not UTF-8', async () => {
  const main =
    "# coding: latin-1\n# Le café coûte très cher, déjà.\nfrom cart import make\n\nprint('é', make().total())\n";
  const { project, read } = await setUp({
    'cart.py': 'class Cart:\n    def total(self):\n        return 1\n\n\ndef make():\n    return Cart()\n',
    'test_cart.py': 'import cart\n\nprint(cart)\n',
    'names.py': "from cart import make\n\nassert type(make()).__name__ == 'Cart'\n",
    'main.py': Buffer.from(main, 'latin1'),
  });
  await project.rename({ name: 'Cart.total', to: 'amount' });
  expect(read('main.py', 'latin1')).toBe(main.replace('total', 'amount'));
  await expect(project.rename({ name: 'Cart', to: 'Basket' })).rejects.toThrow('names.py:3 is a string');
});

test("gopls renames an interface's method with the types that fit it", async ({ skip }) => {
  if (spawnSync('gopls', ['version']).status !== 0) skip('gopls is not installed');
  const main = `package main

type Priced interface{ Total() int }
type Cart struct{}

func (Cart) Total() int { return 1 }
func main()             { println(Priced(Cart{}).Total()) }
`;
  const { project, read } = await setUp({ 'go.mod': 'module shop\n\ngo 1.19\n', 'main.go': main });
  await project.rename({ name: 'Priced.Total', to: 'Amount' });
  expect(read('main.go')).toBe(main.replaceAll('Total', 'Amount'));
});
