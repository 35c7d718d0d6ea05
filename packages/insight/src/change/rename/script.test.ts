import { describe, test } from 'vitest';
import { expectRefusal, expectRename } from '../../test-support/sample-project.ts';

const TOTAL = { name: 'total', to: 'sum', in: 'a.ts' };
const DEFINED = 'export function «total»(n: number) { return n; }\n';
const PLAIN = DEFINED.replace(/[«»]/g, '');

describe('renames', () => {
  test.for([
    ['imports', { 'b.ts': "import { «total» } from './a.js';\n«total»(1);" }],
    ['an alias, which stays', { 'b.ts': "import { «total» as t } from './a';\nt(1);" }],
    ['a namespace import', { 'b.ts': "import * as a from './a';\na.«total»(a['«total»'](1));" }],
    [
      'chains of re-exports',
      {
        'b.ts': "export * from './a';",
        'c/index.ts': "export { «total», «total» as other } from '../b';\nexport * as all from '../b';",
        'd.ts': "import { «total», other, all } from './c';\n«total»(other(all.«total»(1)));",
      },
    ],
    ['require', { 'b.cjs': "const { «total» } = require('./a');\n«total»(require('./a').«total»(1));" }],
    [
      'import()',
      {
        'b.ts': `const { «total» } = await import('./a');\n«total»(1);
          import('./a').then((m) => m.«total»(1));\n(await import('./a')).«total»(2);
          type T = typeof import('./a').«total»;`,
      },
    ],
    [
      'tsconfig paths, through extends',
      {
        'base.json': '{ /* shared */ "compilerOptions": { "paths": { "@/*": ["./*"] }, } }',
        'tsconfig.json': '{ "extends": "./base.json" }',
        'src/b.ts': "import { «total» } from '@/a';",
      },
    ],
    [
      'nothing in the prose and examples of MDX',
      { 'b.mdx': "The total:\n```js\nimport { total } from './a';\n```\n" },
    ],
    ['a shorthand property', { 'b.ts': "import { «total» } from './a';\nuse({ «total→total: sum» });" }],
    ['a link in a doc comment', { 'b.ts': "import { «total» } from './a';\n/** {@link «total»} total */" }],
    [
      'nothing in strings, comments, keys, labels and shadowing scopes',
      {
        'b.ts': `import { «total» } from './a';
          const text = 'total' + \`total \${«total»(1)}\`; // total
          total: for (const total of []) { use(total); break total; }
          try {} catch (total) { use(total); }
          function f() { use(total); { var total = 1; } }
          use({ total: 1 }.total, (total) => total, function total() { total(); }, /total/);`,
        'c.ts': 'export function total() {}\ntotal();',
        'd.ts': "import { total } from './c';\nimport { total as t } from 'elsewhere';\ntotal();",
      },
    ],
    [
      'an import cycle',
      {
        'b.ts': "export * from './c';\nexport * from './a';",
        'c.ts': "export * from './b';\nimport { «total» } from './b';\n«total»(1);",
      },
    ],
    [
      'text after wide characters',
      { 'b.ts': "/* 总计 🧮 é */ import { «total» } from './a'; '𝒳'; «total»(1);" },
    ],
  ])('%s', ([, files]) => expectRename(TOTAL, { 'a.ts': DEFINED, ...files }));

  test('across workspace packages, whose manifests name built files', () =>
    expectRename(
      { name: 'total', to: 'sum' },
      {
        'lib/package.json': '{ "name": "@shop/lib", "exports": { ".": "./dist/index.js" } }',
        'lib/src/index.ts': DEFINED,
        'app/main.ts': "import { «total» } from '@shop/lib';",
      },
    ));

  test('a default export, but not what importers call it', () =>
    expectRename(TOTAL, {
      'a.ts': 'export default function «total»() { «total»(); }',
      'b.ts': "import total from './a';\ntotal();",
    }));

  test('CommonJS exports', () =>
    expectRename(
      { name: 'total', to: 'sum' },
      {
        'a.js': 'function «total»() {}\nmodule.exports = { «total» };',
        'b.js': "const a = require('./a');\nconst { «total»: t } = require('./a');\na.«total»(t());",
      },
    ));

  test('a component, in both its tags', () =>
    expectRename(
      { name: 'Row', to: 'Line' },
      { 'a.tsx': 'export const «Row» = () => <«Row» Row="Row">Row</«Row»>;' },
    ));

  test('a type and a value of one name, with overloads', () =>
    expectRename(
      { name: 'Id', to: 'Key' },
      {
        'a.ts': `export type «Id» = string;\nexport function «Id»(a: 1): «Id»;\nexport function «Id»(a) { return a; }
          type Other<Id> = Id;`,
      },
    ));

  test('a method with its overrides, and not a namesake', () =>
    expectRename(
      { name: 'Cart.total', to: 'sum' },
      {
        'a.ts': `export class Cart { «total»() { return 1; } clear() {} }
          class Gift extends Cart { «total»() { return super.«total»(); } }
          class Bill { private id = 1; total() {} }
          function f(carts: Cart[]) { new Bill().total(); return carts.map((cart) => cart.«total»()); }`,
      },
    ));

  test('a field, in literals and patterns', () =>
    expectRename(
      { name: 'Item.price', to: 'cost' },
      {
        'a.ts': `export interface Item { «price»: number }
          export const make = (price: number): Item => ({ «price→cost: price» });
          export function show({ «price→cost: price» }: Item) { return price + make(1).«price»; }`,
      },
    ));

  test('a parameter and a type in the tags of a doc comment', async () => {
    const comment = (type, name) => `/** @param {${type}} ${name} - The {n} */`;
    await expectRename(
      { name: 'n', to: 'count', in: 'a.js:2' },
      { 'a.js': `${comment('Id', '«n»')}\nfunction f(«n») {}\n${comment('Id', 'n')}\nfunction g(n) {}` },
    );
    await expectRename(
      { name: 'Id', to: 'Key' },
      { 'a.ts': `${comment('«Id»[]', 'Id')}\nexport type «Id» = 1;` },
    );
  });

  test('a local, chosen by its line', () =>
    expectRename(
      { name: 'n', to: 'count', in: 'a.ts:2' },
      { 'a.ts': 'export const f = (n) => n;\nexport function g(«n»): «n» is 1 { return { «n→n: count» }; }' },
    ));
});

describe('refuses, and names the place of', () => {
  test.for([
    [
      'a name that is taken',
      { 'b.ts': "import { total } from './a';\nconst sum = 1;" },
      /collision.*b.ts:2/s,
    ],
    [
      'a capture by an inner name',
      { 'b.ts': "import { total } from './a';\nconst f = (sum) =>\ntotal(sum);" },
      /collision.*b.ts:3/s,
    ],
    ['a global that it would hide', { 'b.ts': "import { total } from './a';\nsum();" }, /collision.*b.ts:2/s],
    [
      'a clash in a barrel',
      { 'b.ts': 'export const sum = 1;', 'c.ts': "export * from './a';\nexport * from './b';" },
      /collision.*c.ts/s,
    ],
    ['a module that is handed on', { 'b.ts': "import * as a from './a';\nuse(a);" }, /b.ts:2.*whole/],
    ['a computed key', { 'b.ts': "import * as a from './a';\na[key]();" }, /b.ts:2/],
    ['a mock', { 'b.test.ts': "vi.mock('./a', () => ({ total() {} }));" }, /b.test.ts:1/],
    ['an import that leads nowhere', { 'b.ts': "import { total } from '~/a';" }, /b.ts:1/],
    ['a file with a syntax error', { 'b.ts': "import { total } from './a';\ntotal(;" }, /b.ts.*parsed/],
    ['a Vue file', { 'b.vue': "<script>import { total } from './a';</script>" }, /b.vue/],
    ['an import in MDX', { 'b.mdx': "import { total } from './a';\n\n{total(1)}" }, /b.mdx/],
    ['eval', { 'b.ts': "import { total } from './a';\neval(code);" }, /b.ts:2/],
    ['an escaped spelling', { 'b.ts': "import { total } from './a';\nt\\u006ftal(1);" }, /b.ts:2.*escape/],
    ['a declaration file', { 'a.d.ts': 'export function total(): void;' }, /a.d.ts:1/],
  ])('%s', ([, files, message]) => expectRefusal(TOTAL, { 'a.ts': PLAIN, ...files }, message));

  test('each candidate for an ambiguous name', () =>
    expectRefusal(
      { name: 'total', to: 'sum' },
      { 'a.ts': PLAIN, 'b.ts': PLAIN },
      /ambiguous.*a.ts:1.*b.ts:1/s,
    ));

  test.for(['class', 'two words', '1st', '', 'total', 'a.b'])('the new name %j', (to) =>
    expectRefusal({ ...TOTAL, to }, { 'a.ts': PLAIN }, /can't be renamed/),
  );

  test.for([
    ['a receiver of unknown type', 'export const f = (x) => x.total();'],
    ['a string that may be the name', "export type Key = Pick<Cart, 'total'>;"],
    ['an interface that it fits', 'interface Summed { total(): void }\nconst s: Summed = new Cart();'],
  ])('%s', ([, code]) =>
    expectRefusal(
      { name: 'Cart.total', to: 'sum' },
      { 'a.ts': `export class Cart { total() {} }\n${code}` },
      /a.ts:2/,
    ),
  );

  test('a method that a library may call', () =>
    expectRefusal(
      { name: 'render', to: 'draw' },
      { 'a.ts': "import { View } from 'library';\nclass Page extends View { render() {} }" },
      /a.ts:2.*outside/,
    ));

  test('an export that a framework loads', () =>
    expectRefusal(
      { name: 'GET', to: 'get' },
      { 'app/cart/route.ts': 'export function GET() {}' },
      /framework/,
    ));

  test.for([
    ['jsx-dev-runtime.ts', "export * from './make';"],
    ['page.jsx', "/** @jsx Fragment */\nimport { Fragment } from './make';\nexport const page = <p />;"],
    ['tsconfig.json', '{ "compilerOptions": { "jsxFragmentFactory": "Fragment" } }'],
  ])('a function that %s has compiled JSX call', ([path, text]) =>
    expectRefusal(
      { name: 'Fragment', to: 'Group' },
      { 'make.ts': 'export function Fragment() {}', [path]: text },
      /compiled JSX/,
    ),
  );

  test('a field whose object is given to a library', () =>
    expectRefusal(
      { name: 'Settings.method', to: 'verb' },
      {
        'a.ts':
          "interface Settings { method: string }\nconst s: Settings = { method: 'GET' };\nfetch('/', s);",
      },
      /a.ts:3/,
    ));

  test('a field that data from outside is said to have', () =>
    expectRefusal(
      { name: 'User.email', to: 'mail' },
      {
        'a.ts': 'interface User { email: string }\nconst user = JSON.parse(text) as User;\nuse(user.email);',
      },
      /a.ts:2/,
    ));
});
