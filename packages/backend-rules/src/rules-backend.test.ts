import { expect, test } from 'vitest';
import { rulesBackend } from './index.ts';
import { ask, SHOP } from './test-support/ask.ts';

const DEAD = { ...SHOP, 'src/old.js': 'export function stale() {}\nexport class Gone {}\n' };
const CLAMP =
  'function clamp(n, low, high) {\n  if (low > high) throw new RangeError("low is above high");\n  if (n < low) return low;\n  return n > high ? high : n;\n}\n';
const COPIES = {
  'a.js': `export ${CLAMP}`,
  'b.js': `${CLAMP}\nexport default clamp(1, 2, 3);\n`,
};
const readOnly = async ({ traits }) =>
  traits.readOnly ? { allowed: true } : { allowed: false, reason: 'No.' };

test.each([
  ['who uses total?', '`src/checkout.js:4` in `checkout`'],
  ['total 在哪里定义', '`src/cart.js:1` `export function total(prices) {`'],
  ['what breaks if I change cart.js?', 'Direct:\n- `src/checkout.js`\n\nIndirect:\n- `src/index.js`'],
  ['who uses src/index.js', 'No other file depends on'],
  ['explain src/checkout.js', 'It imports:\n- `src/cart.js`'],
  ['explain this project', '6 javascript'],
  ['trace total', '`checkout` at `src/checkout.js:4` → `total`'],
  ['is there dead code?', '`src/old.js:1` `stale`'],
  ['find duplicates', '`clamp` at `b.js:1`'],
  ['can you rename total to sum?', 'Would rename total to sum: 3 places in 2 files'],
  ['should I remove dead code?', 'Nothing was changed, as this is a question'],
  ['do the tests pass?', '`touch ran` in `.`'],
])('%j is answered, and nothing asks to write', async (request, answer) => {
  const files = { ...DEAD, ...COPIES };
  const result = await ask(files, request, { commands: { test: 'touch ran' } }, { authorize: readOnly });
  expect(result.summary).toContain(answer);
  expect(result).toMatchObject({ status: 'done', diff: '' });
  expect(result.files).toEqual(files);
});

test('a file that may not be read is not quoted', async () => {
  const authorize = async () => ({
    allowed: true,
    context: { mayRead: (path) => path !== 'src/checkout.js' },
  });
  const { summary } = await ask(SHOP, 'who uses total', {}, { authorize });
  expect(summary).toContain('src/checkout.js:4');
  expect(summary).not.toContain("'total '");
});

test('what no rule covers is stuck, with what was found, what works and how to set a model', async () => {
  const request = 'rename checkout to pay, and make total in cart.js round up';
  const { status, summary, diff } = await ask(SHOP, request, { modelAdvice: 'Set MODEL.' });
  expect({ status, diff }).toEqual({ status: 'stuck', diff: '' });
  expect(summary).toMatch(
    /No rule covers `make total in cart.js round up`.*src\/cart.js:1.*remove dead code.*Set MODEL\.$/s,
  );
});

test('a name that two symbols have is never chosen between, unless the request does so', async () => {
  const files = { ...SHOP, 'other.js': 'export class total {}\n' };
  const unsure = await ask(files, 'rename total to sum');
  expect(unsure).toMatchObject({ status: 'stuck', diff: '' });
  expect(unsure.summary).toMatch(/ambiguous.*other.js:1.*src\/cart.js:1/s);
  const byKind = await ask(files, 'rename the class total to Sum');
  expect(byKind.files).toEqual({ ...SHOP, 'other.js': 'export class Sum {}\n' });
  expect((await ask(SHOP, 'rename the class total to Sum')).summary).toContain('No class is named total');
});

test('dead code goes: all of it, one kind, or one symbol, and never what is used', async () => {
  expect((await ask(DEAD, 'remove dead code')).files).toEqual({ ...SHOP, 'src/old.js': '' });
  expect((await ask(DEAD, 'remove the unused functions')).files['src/old.js']).toBe('export class Gone {}\n');
  expect((await ask(DEAD, '删除类 Gone')).files['src/old.js']).toBe('export function stale() {}\n');
  expect(await ask(DEAD, 'remove dead code in src/cart.js')).toMatchObject({ status: 'done', diff: '' });
  expect(await ask(DEAD, 'remove the function total')).toMatchObject({ status: 'stuck', diff: '' });
});

test('identical functions are merged', async () => {
  const { status, files } = await ask(COPIES, 'merge duplicates');
  expect(status).toBe('done');
  expect(files['b.js']).toMatch(/^import \{ clamp \} from '.\/a(.js)?';\s+export default/);
});

test('text is replaced inside one function', async () => {
  const { files } = await ask(SHOP, 'replace `, 0)` with `, 1)` in total');
  expect(files['src/cart.js']).toContain('a + b, 1)');
});

test('each work package is verified, and one that breaks the build is rolled back and ends the work', async () => {
  const files = { ...SHOP, 'src/cart.js': `\uFEFF${SHOP['src/cart.js'].replaceAll('\n', '\r\n')}` };
  const commands = { build: 'grep -q "function total" src/cart.js', test: 'touch ran' };
  const result = await ask(files, 'rename checkout to pay, rename total to sum, then run the tests', {
    commands,
    verify: 'quick',
  });
  const eventsOf = (type) => result.events.filter((event) => event.type === type);
  expect(result).toMatchObject({ status: 'stuck', verification: { origin: 'new' } });
  expect(result.summary).toMatch(/Renamed checkout.*rolled back.*Not started:\n- `run the tests`/s);
  expect(eventsOf('verification.finished').map((event) => event.verification.status)).toEqual([
    'passed',
    'failed',
  ]);
  expect(
    eventsOf('todos.updated')
      .at(-1)
      .todos.map(({ status }) => status),
  ).toEqual(['completed', 'cancelled', 'cancelled']);
  expect(result.files).toEqual({
    ...files,
    'src/checkout.js': SHOP['src/checkout.js'].replace('checkout', 'pay'),
    'src/index.js': "export { pay } from './checkout.js';\n",
  });
});

test('a rollback leaves a file that someone else changed meanwhile', async () => {
  const build = 'grep -q "function total" src/cart.js || { echo "// mine" >> src/checkout.js; false; }';
  const { summary, files } = await ask(SHOP, 'rename total to sum', { commands: { build } });
  expect(summary).toContain('left as they are:\n- `src/checkout.js`');
  expect(files['src/checkout.js']).toContain('// mine');
  expect(files['src/cart.js']).toBe(SHOP['src/cart.js']);
});

test.each([
  ['true', 'done', { 'Basket.java': 'public class Basket {}\n' }],
  ['test -f Cart.java', 'stuck', { 'Cart.java': 'public class Cart {}\n' }],
])('a Java class takes its file along, and back: the build %j leaves it %s', async (build, status, files) => {
  const result = await ask({ 'Cart.java': 'public class Cart {}\n' }, 'rename Cart to Basket', {
    commands: { build },
  });
  expect([result.status, result.files]).toEqual([status, files]);
});

test.each([
  [{ commands: { build: 'false' } }, 'done', 'was there before'],
  [{ commands: { test: 'grep -q "n total" src/cart.js' }, verify: 'quick' }, 'done', 'Renamed'],
  [{ commands: { test: 'grep -q "n total" src/cart.js' } }, 'stuck', 'rolled back'],
  [{ commands: { build: 'grep -q "n total" src/cart.js' }, verify: 'off' }, 'done', 'Renamed'],
])('a rename with %j is %s', async (options, status, words) => {
  const result = await ask(SHOP, 'rename total to sum', options);
  expect(result).toMatchObject({ status, summary: expect.stringContaining(words) });
  expect(result.diff === '').toBe(status === 'stuck');
});

test.each([
  ['true', undefined, 'done', 'passed'],
  ['echo "src/cart.js:2: error: wrong"; false', undefined, 'stuck', 'failed'],
  ['touch ran', readOnly, 'stuck', 'not-run'],
  [undefined, undefined, 'stuck', 'no-checks'],
])('running the tests with %j', async (command, authorize, status, verdict) => {
  const result = await ask(SHOP, 'run the tests', { commands: { test: command } }, { authorize });
  expect(result).toMatchObject({ status, diff: '', verification: { status: verdict } });
});

test('bad options are refused when the backend is made', () => {
  expect(() => rulesBackend({ verify: 'always' })).toThrow(/verify/);
  expect(() => rulesBackend({ command: {} })).toThrow(/command/);
});

test('a public method that no code names is removed only when it is asked for by name', async () => {
  const plugin = 'class Plugin {\n  apply() {}\n}\nbundle({ plugins: [new Plugin()] });\n';
  const all = await ask({ 'a.mjs': `function old() {}\n${plugin}` }, 'remove dead code');
  expect([all.status, all.files['a.mjs']]).toEqual(['done', plugin]);
  expect(all.summary).toContain('Public methods are left');
  expect((await ask(all.files, 'remove the method apply')).files['a.mjs']).not.toContain('apply');
});
