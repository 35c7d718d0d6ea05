import { execFileSync, spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '@kerf/insight/project';
import { languageServers } from '@kerf/language-servers';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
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
  size = 1;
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
class Basket { size = 1 }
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
    await refusal('Basket.size').toThrow(/would add errors.*loose.ts:5/s);
    expect(read('cart.ts')).toBe(before);
  });

  test("renames through the package's built copy, even a stale one", async () => {
    const app =
      "import { open, openBill } from '../dist/index.js';\n[open()].pop()?.total();\nopenBill().total();\n";
    const files = {
      '.gitignore': 'node_modules\ndist\n',
      'package.json': '{ "exports": "./dist/index.js" }',
      'tsconfig.json': SHOP['tsconfig.json'].replace(/}$/, ', "include": ["src", "test"] }'),
      'src/index.ts':
        'export class Cart { total() {} }\nexport const open = () => new Cart();\nclass Bill { total() {} }\nexport const openBill = () => new Bill();\n',
      'dist/index.d.ts': 'export class Cart { total(): void }\nexport const open: () => Cart;\n',
      'test/app.ts': app,
    };
    const { project, read } = await setUp(files, typescript);
    await project.rename({ name: 'Cart.total', to: 'sum' });
    expect(read('test/app.ts')).toBe(app.replace('?.total', '?.sum'));
    expect(read('dist/index.d.ts')).toBe(files['dist/index.d.ts']);
  });

  test('tells a namesake in a typed pattern or another test, and a symbol key, from what may be the member', async () => {
    const tests = `declare const it: any;
it('one', () => {
  const read = (row: { size: number }) => row.size;
  const write = (row: { width: number }) => [row.width, 'width'];
});
it('two', () => {
  return [{ size: 1 }, 'size'];
});
`;
    const cart = `declare const KEY: unique symbol;
export class Cart { net = 1; tax = 1; [KEY] = 1 }
export class Bill { sum = 1 }
export const read = (cart: Cart, bill: Bill, key: keyof Bill) => [cart[KEY], bill[key]];
export const typed = ({ net }: { net: string }) => net;
export const untyped = ({ tax }: any) => tax;
`;
    const files = { 'tsconfig.json': SHOP['tsconfig.json'], 'a.test.ts': tests, 'cart.ts': cart };
    const { project, read } = await setUp(files, typescript);
    const rename = (name, place?) => project.rename({ name, in: place, to: 'other' });
    await expect(rename('width', 'a.test.ts:4')).rejects.toThrow('a.test.ts:4 is a string');
    await expect(rename('Cart.tax')).rejects.toThrow('cart.ts:6 has the name');
    await expect(rename('Bill.sum')).rejects.toThrow('cart.ts:4 reads its type');
    await rename('size', 'a.test.ts:3');
    await rename('Cart.net');
    expect(read('a.test.ts')).toBe(
      tests.replace('size: number }) => row.size', 'other: number }) => row.other'),
    );
    expect(read('cart.ts')).toBe(cart.replace('net = 1', 'other = 1'));
  });

  test("refuses a member that meets another type's, where one of them is optional", async () => {
    const { project } = await setUp(
      {
        'tsconfig.json': SHOP['tsconfig.json'],
        'cart.ts': `export class Cart { name = ''; size = 1; tax = 1; note?: string; part = 1; deep = 1; spare?: number }
export interface Options { name: string; depth?: number }
export const open = (options: Options) => options.depth;
export const reset = (cart: Partial<Cart>) => cart.tax;
`,
        'types.ts': 'export type Loose<T> = {\n  [K in keyof T]?: T[K] };\n',
        'show.ts': `import type { Loose } from './types';
export const show = ({ name, size = 0 }: { name: string; size?: number; note?: string }) => name + size;
export const bill = (row: { tax?: number; spare?: number }) => row.tax;
export class Part { name = ''; part = 1; own() {} }
export const patch = (row: Partial<Part>) => row.part;
export const merge = (row: Loose<{ name: string; deep: number }>) => row.deep;
export class Saved { name = ''; depth = 2 }
`,
        'index.ts': "export * from './show';\n",
        'main.ts': `import { Cart, open, reset } from './cart';
import { merge, patch, Saved, show } from './index';
show(new Cart());
patch(new Cart());
merge(new Cart());
open(new Saved());
open({ name: '' });
reset({});
reset({ tax: 1 });
`,
      },
      typescript,
    );
    const lines = { 'Cart.size': 3, 'Cart.note': 3, 'Cart.part': 4, 'Cart.deep': 5, 'Options.depth': 6 };
    for (const [name, line] of Object.entries(lines))
      await expect(project.rename({ name, to: 'count' }), name).rejects.toThrow(`main.ts:${line} may match`);
    await project.rename({ name: 'Cart.tax', to: 'duty' });
    await project.rename({ name: 'Cart.spare', to: 'extra' });
  });

  test('refuses a member whose type is cast away or claimed, even if the type has no name', async () => {
    const source = `import { send } from 'taxes';
export interface Row { sent: number; cast: number }
export const post = (row: Row) => send(row);
declare function take(options: { hidden: number; cast: number }): void;
export function run(text: string, given: { kept: number; passed: number }, other: { own: number }) {
  const options = { get hidden() { return 1; } };
  take(options as never);
  const claimed: { parsed: number } = JSON.parse(text);
  send({ outer: { wired: 1 } });
  send(given);
  post({ sent: 1, cast: 1 });
  const local = { safe: 1 } as const;
  const read = (one: typeof local) => one.safe;
  send(read(local));
  run(text, given, other);
  return claimed.parsed + other.own;
}
export class Cart { net = 1 }
export const lose = (cart: Cart) => take(cart as never);
`;
    const { project, read } = await setUp(
      { ...SHOP, 'cart.ts': source, 'main.ts': '', 'loose.ts': '' },
      typescript,
    );
    const rename = (name, line) => project.rename({ name, in: `cart.ts:${line}`, to: `${name}2` });
    for (const [name, line, doubt] of [
      ['hidden', 6, '7 hands'],
      ['parsed', 8, '8 gives'],
      ['wired', 9, '9 hands'],
      ['passed', 5, '10 hands'],
      ['sent', 11, '3 hands'],
      ['net', 18, '19 hands'],
    ])
      await expect(rename(name, line), name).rejects.toThrow(`cart.ts:${doubt} its type`);
    await rename('safe', 12);
    await rename('own', 5);
    expect(read('cart.ts')).toBe(source.replace(/\b(safe|own)\b/g, '$12'));
  });

  test('refuses a field that is parsed or encoded inside another type', async () => {
    const source = `declare function get<T>(url: string): T;
declare function state<T>(first: T): T;
interface Page<T> { items: T[] }
interface Line { parsed: number }
interface Order { lines: Line[]; meta: { inline: number } }
export const load = (text: string) => JSON.parse(text) as Order;
type Message = { kind: 'a'; joined: number } | { kind: 'b' };
export const post = (message: Message) => JSON.stringify(message);
interface User { fetched: string }
export const user = get<User>('/user');
interface Row { paged: number }
export const page = (text: string): Page<Row> => JSON.parse(text);
interface Note { wrapped: number }
export const wrap = (note: Note) => JSON.stringify({ note });
interface Item { kept: number }
interface Basket { items: Item[] }
export const add = (basket: Basket, item: Item) => state<Basket>({ items: [...basket.items, item] });
export const make = (text: string): { counted: number } => ({ counted: JSON.parse(text) });
type View<T> = (props: T) => string;
const view: View<Item> = (item) => String(item.kept);
export const views = Object.keys({ view });
`;
    const { project, read } = await setUp(
      { 'tsconfig.json': SHOP['tsconfig.json'], '.gitignore': 'node_modules\n', 'cart.ts': source },
      typescript,
    );
    const rename = (name, line) => project.rename({ name, in: `cart.ts:${line}`, to: `${name}2` });
    for (const [name, line, doubt] of [
      ['parsed', 4, '6 gives'],
      ['inline', 5, '6 gives'],
      ['joined', 7, '8 hands'],
      ['fetched', 9, '10 gives'],
      ['paged', 11, '12 gives'],
      ['wrapped', 13, '14 hands'],
    ])
      await expect(rename(name, line), name).rejects.toThrow(`cart.ts:${doubt} its type`);
    await rename('kept', 15);
    await rename('counted', 18);
    expect(read('cart.ts')).toBe(source.replace(/\b(kept|counted)\b/g, '$12'));
  });

  test('refuses a member that nothing gives a value, and an everyday name only where it has a meaning', async () => {
    const files = {
      'tsconfig.json': SHOP['tsconfig.json'],
      'app.ts': `declare class App<Env> { env: Env }
export const request = () => { type Env = { Bindings: { path: string } };
  return new App<Env>().env.Bindings.path; };
interface User { login: string }
export const me: User = { login: '' };
export const parse = (text: string) => { const found: User | string = JSON.parse(text); return found; };
`,
      'todo.ts': `interface Todo { done: boolean; children: Todo[] }
const todo: Todo = { done: false, children: [] };
export const left = () => !todo.done && todo.children.length;
`,
      'page.tsx': `export const page = <main onPick="a" />;
declare global { namespace JSX { interface IntrinsicElements { main: { onPick?: string } } } }
`,
      'steps.ts': `interface Step { done: boolean }
export const steps = { next: (): Step => ({ done: true }) };
`,
    };
    const { project, read } = await setUp(files, typescript);
    const refusal = (name, place?) => expect(project.rename({ name, in: place, to: 'other' })).rejects;
    await refusal('path', 'app.ts:2').toThrow('app.ts:3 gives its type');
    await refusal('User.login').toThrow('app.ts:6 gives its type');
    await refusal('main', 'page.tsx:2').toThrow('page.tsx:1, which is markup');
    await refusal('onPick', 'page.tsx:2').toThrow('page.tsx:1, which is markup');
    await refusal('Step.done').toThrow('the language or its library');
    await project.rename({ name: 'Todo.done', to: 'closed' });
    await project.rename({ name: 'Todo.children', to: 'parts' });
    expect(read('todo.ts')).toBe(
      files['todo.ts'].replaceAll('done', 'closed').replaceAll('children', 'parts'),
    );
  });

  const CONFIG = { 'tsconfig.json': SHOP['tsconfig.json'], '.gitignore': 'node_modules\n' };

  test('renames the keys that a test expects of the type, and leaves those of another', async () => {
    const tests = `import { bill, cart, later, loose, table } from './cart';
declare const expect: any;
expect(cart()).toEqual({ size: 1, /* ours */ lines: [{ price: 1 }] });
expect(later()).resolves.not.toMatchObject({ size: 2 /* ours */ });
expect(bill()).toEqual({ size: 3, price: 3 });
export const one = (size: number) => expect([cart()]).toContainEqual({ size });
expect(loose()).toEqual({ note: '' });
expect(table()).toEqual({ tax: 1 });
`;
    const source = `export interface Line { price: number }
export interface Cart { size: number; lines: Line[]; note: string; tax: number }
export declare const cart: () => Cart, later: () => Promise<Cart>;
export declare const bill: () => { size: number; price: number };
export declare const loose: () => any, table: () => { [key: string]: number };
`;
    const { project, read } = await setUp({ ...CONFIG, 'cart.ts': source, 'a.test.ts': tests }, typescript);
    const rename = (name, to) => project.rename({ name, to });
    await expect(rename('Cart.note', 'other')).rejects.toThrow('a.test.ts:7 has the name');
    await expect(rename('Cart.tax', 'other')).rejects.toThrow('a.test.ts:8 has the name');
    await rename('Cart.size', 'count');
    await rename('Line.price', 'cost');
    expect(read('a.test.ts')).toBe(
      tests
        .replace(/size(: [12])/g, 'count$1')
        .replace('{ size }', '{ count: size }')
        .replace('price: 1', 'cost: 1'),
    );
  });

  test('renames the key of an untyped local that is given only to places of the type', async () => {
    const source =
      `export interface Store { load(): number; sent?: number; keyed?: number; both?: number; inner?: number }
interface Other { load(): number; both?: number }
declare function use(store: Store): void, log(value: any): void, other(value: Other): void;
export function open(): Store {
  const store = { load: () => 1 };
  store.load();
  use(store);
  return store;
}
export function near(key: 'a') {
  const unrelated = { load: () => 2 }; other(unrelated);
  const a = { ...open(), sent: 1 }; use(a); log(a);
  const b = { ...open(), keyed: 1, a: 1 }; use(b); b[key];
  const c = { ...open(), part: { inner: 1 } }; use(c);
}
`.replaceAll('void, ', 'void; declare function ');
    const mixed = `export interface A { both?: number }
interface B { both?: number }
export function run(a: (value: A) => void, b: (value: B) => void) { const c = { both: 1 }; a(c); b(c); }
`;
    const { project, read } = await setUp({ ...CONFIG, 'store.ts': source, 'mixed.ts': mixed }, typescript);
    const refusal = (name) => expect(project.rename({ name, to: 'another' })).rejects;
    await refusal('Store.sent').toThrow('store.ts:12 has the name');
    await refusal('Store.keyed').toThrow('store.ts:13 has the name');
    await refusal('Store.inner').toThrow('store.ts:14 has the name');
    await refusal('A.both').toThrow('mixed.ts:3 has the name');
    await project.rename({ name: 'Store.load', to: 'read' });
    expect(read('store.ts')).toBe(source.replace(/(?<=Store \{ |store = \{ |store\.)load/g, 'read'));
  });

  test('refuses a field whose object is stringified under an inferred type', async () => {
    const source = `export interface A { passed: number }
export function a() { const c = { passed: 1 }; return JSON.stringify(c satisfies A); }
export interface B { stored: number }
export function b(all: { get(): B | string }) { const one = all.get() || ''; return JSON.stringify(one); }
export interface C { listed: number }
export const c = (all: C[]) => JSON.stringify(all.concat(all).reverse());
export interface D { counted: number }
export const d = (all: D[]) => JSON.stringify(all.map((one) => one.counted));
export interface E { assigned: number }
export function e() { const c = { assigned: 1 }; let d: E; return JSON.stringify(d = c); }
`;
    const { project } = await setUp({ ...CONFIG, 'a.ts': source }, typescript);
    const rename = (name) => project.rename({ name, to: 'another' });
    await expect(rename('A.passed')).rejects.toThrow('a.ts:2 has the name');
    await expect(rename('B.stored')).rejects.toThrow('a.ts:4 hands');
    await expect(rename('C.listed')).rejects.toThrow('a.ts:6 hands');
    await expect(rename('E.assigned')).rejects.toThrow('a.ts:10 has the name');
    expect((await rename('D.counted')).files).toEqual(['a.ts']);
  });

  test('does not take the key of an untyped object for the member that its value came from', async () => {
    const source = `export class Cart { size = 1 }
export function show(cart: Cart) {
  const { size } = cart;
  return JSON.stringify({ size });
}
`;
    const { project } = await setUp({ ...CONFIG, 'cart.ts': source }, typescript);
    await expect(project.rename({ name: 'Cart.size', to: 'count' })).rejects.toThrow(
      'cart.ts:4 has the name',
    );
  });

  test('renames a method with those of the classes that have to fit its type', async () => {
    const source = `export class Cart { clear() {} send() {} }
export class Bag<T> { held?: T; clear() {} }
export interface Clearable { clear(): void }
export interface Sender { send(): void }
export const all: Clearable[] = [new Cart()];
export const bag: Clearable = new Bag<string>();
all[0]?.clear();
export class Screen { clear() {} }
export const own: Sender = new Cart();
export const outside: Sender = JSON.parse('');
export interface Hooked { hook(): void }
export interface Closer { shut(): void }
export class Door { hook() {} }
declare class Native { shut(): void }
declare function register(plugin: any): void;
export const closer: Closer = new Native(), hooked: Hooked = new Door();
register(new Door());
`;
    const { project, read } = await setUp({ ...CONFIG, 'cart.ts': source }, typescript);
    const refusal = (name) => expect(project.rename({ name, to: 'another' })).rejects;
    await refusal('Sender.send').toThrow('cart.ts:10 gives');
    await refusal('Hooked.hook').toThrow('cart.ts:17 hands');
    await refusal('Closer.shut').toThrow('would add errors');
    await refusal('Cart.clear').toThrow('would add errors');
    const { summary } = await project.rename({ name: 'Clearable.clear', to: 'wipe' });
    expect(summary).toContain('Clearable.clear and Cart.clear and Bag.clear');
    expect(read('cart.ts')).toBe(source.replace(/(?<!Screen \{ )\bclear\b/g, 'wipe'));
  });

  test("takes a method's declared result for the project's own, but not a type argument", async () => {
    const source = `export interface Query<T> { join(): T }
export interface Plugin { mount(): void }
interface Db { from(table: string): Db; json(): any; query(filter: any): Query<any>; load<T>(name: any): T }
export function run(db: Db) {
  let query: Query<number>;
  for (const one of [db].map((each) => each))
    query = one.query(1);
  const plugin: Plugin = db
    .from('a')
    .load(1);
  const row: Row = get('/row');
  const user: User = db.from('a').json();
}
interface Row { inferred: number }
interface User { parsed: number }
declare function get<T>(url: string): T;
`;
    const { project, read } = await setUp({ ...CONFIG, 'db.ts': source }, typescript);
    await expect(project.rename({ name: 'Plugin.mount', to: 'begin' })).rejects.toThrow('db.ts:8 gives');
    await expect(project.rename({ name: 'Row.inferred', to: 'other' })).rejects.toThrow('db.ts:11 gives');
    await expect(project.rename({ name: 'User.parsed', to: 'other' })).rejects.toThrow('db.ts:12 gives');
    await project.rename({ name: 'Query.join', to: 'link' });
    expect(read('db.ts')).toBe(source.replace('join', 'link'));
  });

  test("an MDX page does not hold up a test's own member, unless it imports the test's code", async () => {
    const page = (from, name) => `import { row } from '${from}';\n\n{row.${name}}\n`;
    const { project } = await setUp(
      {
        ...CONFIG,
        'test/rows.ts': 'export class Row { far = 1; near = 1 }\nexport const row = new Row();\n',
        'src/rows.ts': 'export class Line { own = 1 }\n',
        'far.mdx': page('table', 'far + row.own'),
        'near.mdx': page('./test/rows', 'near'),
      },
      typescript,
    );
    await expect(project.rename({ name: 'Row.near', to: 'other' })).rejects.toThrow('near.mdx holds');
    await expect(project.rename({ name: 'Line.own', to: 'other' })).rejects.toThrow('far.mdx holds');
    expect((await project.rename({ name: 'Row.far', to: 'other' })).files).toEqual(['test/rows.ts']);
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
  const source = `export class Cart { size = 1 }
export interface Sized { size: number }
export const fits: Sized = new Cart();
`;
  const { root, read } = await setUp({ 'tsconfig.json': SHOP['tsconfig.json'], 'cart.ts': source }, 7);
  const env = { HOME: temporaryFolder(), KERF_SANDBOX: 'local' };
  trustFolder(root, true, env);
  await using kerf = await createKerf({ env, directory: root });
  await using project = await kerf.openProject();
  await expect(project.rename({ name: 'Cart.size', to: 'count' })).rejects.toThrow(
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

test('a Python field is no keyword or key, until something can make it one', async () => {
  const cart = `from dataclasses import dataclass


class Cart:
    def __init__(self, size=0, **rest):
        self.size = size
        self.color = rest

    def row(self):
        return {"size": self.size}


@dataclass
class Bill:
    due: int
`;
  const test = `def test_row(make):
    assert make.row(size=1, due=2) == {"size": 1}
    assert getattr(make, "color")
`;
  const { project, root, read } = await setUp({ 'cart.py': cart, 'test_cart.py': test });
  const rename = (name, to) => project.rename({ name, to });
  await expect(rename('Bill.due', 'owed')).rejects.toThrow('test_cart.py:2 has the name');
  await expect(rename('Cart.color', 'paint')).rejects.toThrow('test_cart.py:3 is a string');
  await project.rename({ name: 'size', in: 'cart.py:6:14', to: 'count' });
  expect(read('cart.py')).toBe(cart.replaceAll('self.size', 'self.count'));
  expect(read('test_cart.py')).toBe(test);

  const load = 'def load(made, row):\n    for key in row:\n        setattr(made, key, row[key])\n';
  writeFiles(root, { 'cart.py': cart, 'load.py': load });
  await expect(project.rename({ name: 'size', in: 'cart.py:6:14', to: 'count' })).rejects.toThrow(
    'cart.py:10 is a string',
  );
});

test("a Python field is a key of its object's state, of its `__dict__`, and to an encoder", async () => {
  const classWith = (name, field) => `class ${name}:\n    def __init__(self):\n        self.${field} = 1\n\n`;
  const { project, root } = await setUp({
    'cart.py': `${classWith('Cart', 'size')}    def __getstate__(self):\n        return {"size": self.size}\n`,
    'bag.py': `${classWith('Bag', 'load')}def fill(one, bag: Bag):\n    one.__dict__["load"] = bag.load\n`,
    'box.py': classWith('Box', 'depth'),
    'test_box.py': 'def test_box(row):\n    assert row["depth"] == 1\n',
  });
  const refusal = (name) => expect(project.rename({ name, to: 'other' })).rejects;
  await refusal('Cart.size').toThrow('cart.py:6 is a string');
  await refusal('Bag.load').toThrow('bag.py:6 is a string');
  writeFiles(root, { 'dump.py': 'import json\n\ndump = lambda one: json.dumps(one, default=vars)\n' });
  await refusal('Box.depth').toThrow('test_box.py:2 is a string');
});

test('an untyped value in a Python test has the member that nothing else has', async () => {
  const test = 'def test_cart(cart, reply):\n    assert cart.net_of_tax() and reply.status_code\n';
  const { project, root, read } = await setUp({
    '.gitignore': '.venv\n',
    'cart.py': `class Cart(Exception):\n${['net_of_tax', 'status_code', 'gross_sum'].map((name) => `    def ${name}(self): ...\n`).join('')}`,
    'report.py': 'def show(row):\n    return row.gross_sum\n',
    'test_cart.py': test,
  });
  execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: root });
  const [packages] = globSync('.venv/lib/*/site-packages', { cwd: root });
  writeFiles(root, { [`${packages}/pytest.py`]: '', [`${packages}/web.py`]: 'status_code = 200\n' });
  const rename = (name) => project.rename({ name, to: 'other' });
  await expect(rename('Cart.status_code')).rejects.toThrow(/test_cart.py:2 has the name.*a base type/s);
  await expect(rename('Cart.gross_sum')).rejects.toThrow('report.py:2 has the name');
  for (const [path, text] of [
    ['data.py', 'parser.add_argument("--net-of-tax")\n'],
    ['data.py', 'QUERY = "select id, net_of_tax from carts"\n'],
    ['data.csv', 'id,net_of_tax\n'],
  ]) {
    writeFiles(root, { [path]: text });
    await expect(rename('Cart.net_of_tax')).rejects.toThrow('test_cart.py:2 has the name');
    rmSync(join(root, path));
  }
  await rename('Cart.net_of_tax');
  expect(read('test_cart.py')).toBe(test.replace('net_of_tax', 'other'));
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

const WEB = `package web

type DB struct{}
type Model interface{}

func Open() DB          { return DB{} }
func (DB) Save(row any) {}
func JSON(body any)     {}
func Save(row any)      {}
func Put(row Model)     {}
`;
const WEB_MODULE = {
  'go.mod': 'module shop\n\ngo 1.19\n\nrequire example.com/web v1.0.0\n',
  'vendor/modules.txt': '# example.com/web v1.0.0\n## explicit; go 1.19\nexample.com/web\n',
  'vendor/example.com/web/web.go': WEB,
};

test('a Go field is renamed if its tag gives its key to all that read the struct by reflection', async ({
  skip,
}) => {
  if (spawnSync('gopls', ['version']).status !== 0) skip('gopls is not installed');
  const types = `package shop

type Cart struct {
	Keyed    int 'json:"keyed,omitempty"'
	Bare     int 'json:",omitempty"'
	Other    int 'yaml:"other"'
	Compared int 'json:"compared"'
	Again    int 'json:"again" validate:"eqfield=Compared"'
}
type Row struct {
	Saved int 'json:"saved"'
}
type Note struct {
	Outer struct {
		Inner int 'json:"inner"'
	}
	Odd     int    'json:"a±b"'
	XMLName string 'json:"name"'
}
type Chained struct{ Link int }
type Made struct{ Unnamed int }
type Reply struct {
	Sent  int 'json:"sent"'
	Plain int
}

func newRow() *Row { return nil }
func made() *Made { return nil }
`.replaceAll("'", '`');
  const { project, read } = await setUp({
    ...WEB_MODULE,
    'types.go': types,
    'encode.go': `package shop

import "encoding/json"

func encode(cart Cart, row Row, note Note) {
	json.Marshal(cart)
	json.Marshal(row)
	json.Marshal(note)
}
`,
    'serve.go': `package shop

import "example.com/web"

func serve() {
	web.Save(newRow())
	web.JSON(&Reply{})
	web.Open().
		Save(Chained{})
}
`,
    'made.go': 'package shop\n\nimport "encoding/json"\n\nfunc dump() { json.Marshal(made()) }\n',
  });
  for (const [name, doubt] of [
    ['Cart.Bare', 'encode.go may encode'],
    ['Cart.Other', 'encode.go may encode'],
    ['Cart.Compared', 'encode.go may encode'],
    ['Cart.Again', 'encode.go may encode'],
    ['Row.Saved', 'serve.go:6 hands'],
    ['Note.Outer', 'encode.go may encode'],
    ['Note.Odd', 'encode.go may encode'],
    ['Note.XMLName', 'encode.go may encode'],
    ['Chained.Link', 'serve.go:9 hands'],
    ['Made.Unnamed', 'made.go:5 hands'],
    ['Reply.Plain', 'serve.go:7 hands'],
  ])
    await expect(project.rename({ name, to: 'Changed' }), name).rejects.toThrow(doubt);
  await project.rename({ name: 'Cart.Keyed', to: 'Named' });
  await project.rename({ name: 'Reply.Sent', to: 'Gone' });
  expect(read('types.go')).toBe(types.replace('Keyed', 'Named').replace('Sent', 'Gone'));
});

test.for([
  ['another encoder', '"encoding/gob"', 'func put(to *gob.Encoder, one Entity) { to.Encode(one) }'],
  ['a function that takes any', '"example.com/web"', 'func keep(value any) { web.Save(value) }'],
  [
    'a map',
    '"example.com/web"',
    'type Box struct{ All map[string]Entity }\nfunc keep(box Box) { web.Save(box) }',
  ],
  ['a named interface', '"example.com/web"', 'func keep(cart Cart) { web.Put(cart) }'],
])('a Go tag does not cover a struct that may be read through %s', async ([, imported, code], { skip }) => {
  if (spawnSync('gopls', ['version']).status !== 0) skip('gopls is not installed');
  const { project } = await setUp({
    ...WEB_MODULE,
    'cart.go': `package shop

import "encoding/json"

type Entity interface{ id() }
type Cart struct {
	Size int \`json:"size"\`
}

func (cart Cart) id() { json.Marshal(cart) }
`,
    'store.go': `package shop\n\nimport ${imported}\n\n${code}\n`,
  });
  await expect(project.rename({ name: 'Cart.Size', to: 'Count' })).rejects.toThrow(/store\.go.* (may|hands)/);
});
