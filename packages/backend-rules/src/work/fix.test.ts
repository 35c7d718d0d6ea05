import { runGit, temporaryProject, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { ask, SHOP } from '../test-support/ask.ts';

const MISSING = "SyntaxError: The requested module './a.js' does not provide an export named 'total'";
const PYTHON = "ImportError: cannot import name 'total' from 'shop.a' (/srv/shop/a.py)";
const fn = (name, body = 'n + 1') => `export function ${name}(n) {\n  return ${body};\n}\n`;
const MOVED = { 'a.js': fn('tax'), 'lib/b.js': fn('total') };
const USER = "import { total } from './a.js';\nconsole.log('total', total(1));\n";

async function afterChange(before, after) {
  const directory = await temporaryProject(before, { git: true });
  writeFiles(directory, after);
  return directory;
}

test.each([
  [
    'TypeError: x\n    at f (/ci/node_modules/z/src/index.js:1:1)\n    at total (file:///ci/src/cart.js:3:17)',
    'is at `src/cart.js:3`',
  ],
  ['TypeError: x\n    at total (C:\\work\\src\\cart.js:3:17)', 'is at `src/cart.js:3`'],
  ['cart.js(3,1): error TS2339: No such thing.', 'is at `src/cart.js:3`'],
  ['# shop\nvet: ./src/cart.js:3:2: undefined: x', 'is at `src/cart.js:3`'],
  ['Error: A cart needs its prices', 'words are at `src/cart.js:2`'],
])('%j is traced to its symbol and callers, and is stuck', async (error, where) => {
  const { status, summary, diff } = await ask(SHOP, error);
  expect({ status, diff }).toEqual({ status: 'stuck', diff: '' });
  expect(summary).toContain(`${where}, in the function \`total\`.\n\nIts callers:\n- \`src/checkout.js:4\``);
  expect(summary).toContain('needs a model');
});

test('a missing module is traced to the file that imports it', async () => {
  const error = "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'pad' imported from /ci/src/cart.js";
  expect((await ask(SHOP, error)).summary).toContain('The error is in `src/cart.js`.');
});

test("a Python traceback's last frame counts", async () => {
  const files = { 'a.py': 'def f():\n    return 1 / 0\n', 'b.py': 'from a import f\nf()\n' };
  const trace =
    'Traceback (most recent call last):\n  File "/x/b.py", line 2\n  File "/x/a.py", line 2\nZeroDivisionError: no';
  expect((await ask(files, trace)).summary).toContain('`a.py:2`, in the function `f`');
});

test.each([
  ["import { total } from './a.js';\n", "import { total } from './lib/b.js';\n"],
  [
    'import { tax, total as t } from "./a"\r\n',
    'import { total as t } from "./lib/b"\r\nimport { tax } from "./a"\r\n',
  ],
  [
    "export { total, tax } from './a.js';\n",
    "export { total } from './lib/b.js';\nexport { tax } from './a.js';\n",
  ],
  [
    "import {\n  tax,\n  total,\n} from './a.js';\n",
    "import { total } from './lib/b.js';\nimport {\n  tax,\n} from './a.js';\n",
  ],
])('%j follows a moved export', async (before, after) => {
  const { status, files } = await ask({ ...MOVED, 'use.js': before }, MISSING);
  expect({ status, files }).toEqual({ status: 'done', files: { ...MOVED, 'use.js': after } });
});

test.each([
  ['from shop.a import tax, total\n', 'from shop.b import total\nfrom shop.a import tax\n'],
  ['from .a import total\n', 'from .b import total\n'],
])('%j follows a moved export in Python', async (before, after) => {
  const shop = { 'shop/__init__.py': '', 'shop/a.py': 'tax = 1\n', 'shop/b.py': 'def total():\n    pass\n' };
  expect((await ask({ ...shop, 'shop/use.py': before }, PYTHON)).files['shop/use.py']).toBe(after);
});

test.each([
  [MISSING, 'use.js'],
  [PYTHON, 'use.py'],
  ['use.py:1: error: Module "a" has no attribute "total"  [attr-defined]', 'use.py'],
])('%j mends only the imports of its own language', async (error, mended) => {
  const python = {
    'a.py': 'tax = 1\n',
    'b.py': 'def total():\n    pass\n',
    'use.py': 'from a import total\n',
  };
  const before = { ...MOVED, 'use.js': USER, ...python };
  const { files } = await ask(before, error);
  expect(Object.keys(files).filter((path) => files[path] !== before[path])).toEqual([mended]);
});

test('an import follows a moved file', async () => {
  const error = "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/srv/a.js' imported from /srv/use.js";
  const { files } = await ask({ 'lib/a.js': fn('total'), 'use.js': USER }, error);
  expect(files['use.js']).toBe(USER.replace('./a', './lib/a'));
  expect((await ask({ 'lib/a.js': fn('other'), 'use.js': USER }, error)).diff).toBe('');
});

test('a renamed export is known by its history, committed or not, and a namesake does not mislead', async () => {
  const shadowing = "import { total } from './a.js';\nexport const sum = total(1);\n";
  const before = { 'a.js': fn('total'), 'other.js': fn('total', '7'), 'use.js': USER, 'own.js': shadowing };
  for (const committed of [false, true]) {
    const directory = await afterChange(before, { 'a.js': fn('sum') });
    if (committed) await runGit(directory, 'commit', '--all', '--message=Rename');
    const { files } = await ask(directory, MISSING);
    expect(files['use.js']).toBe("import { sum } from './a.js';\nconsole.log('total', sum(1));\n");
    expect(files['own.js']).toBe(shadowing.replace('{ total }', '{ sum as total }'));
  }
});

test.each([
  [
    'two files have the name',
    {},
    { 'a.js': '', 'b.js': fn('total'), 'c.js': fn('total') },
    'any of b.js, c.js',
  ],
  ['a name only looks alike', {}, { 'a.js': fn('totals', 'n * 2') }, 'nothing shows where it went'],
  [
    'only an old namesake is left',
    { 'b.js': fn('total', '7') },
    { 'a.js': '' },
    'nothing shows where it went',
  ],
  [
    'the export was dropped',
    {},
    { 'a.js': fn('total').slice(7), 'b.js': fn('total') },
    'though it defines it',
  ],
  ['the import is sound by now', { 'b.js': fn('total') }, {}, 'The only sure fix'],
])('nothing is mended when %s', async (_, more, after, why) => {
  const directory = await afterChange({ 'a.js': fn('total'), 'use.js': USER, ...more }, after);
  expect(await ask(directory, MISSING)).toMatchObject({
    status: 'stuck',
    diff: '',
    summary: expect.stringContaining(why),
  });
});

test('a question about an error is told the fix, which is not made', async () => {
  const { summary, diff } = await ask({ ...MOVED, 'use.js': USER }, `Why do I get this?\n${MISSING}`);
  expect(diff).toBe('');
  expect(summary).toMatch(/Would mend.*paste the error alone/s);
});

test('"fix the tests" runs them, mends the import and runs them again', async () => {
  const files = { ...MOVED, 'use.js': USER, 'package.json': '{ "type": "module" }' };
  const commands = { test: 'node use.js' };
  expect(await ask(files, 'fix the tests', { commands })).toMatchObject({
    status: 'done',
    verification: { status: 'passed' },
  });
  const other = await ask({ ...files, 'use.js': 'null.x;\n' }, 'fix the tests', { commands });
  expect(other).toMatchObject({ status: 'stuck', diff: '', summary: expect.stringContaining('`use.js:1`') });
  expect((await ask(files, 'fix the imports')).files['use.js']).toContain('./lib/b.js');
});
