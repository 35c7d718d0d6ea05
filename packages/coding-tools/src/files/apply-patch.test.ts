import { callerCheck } from '@kerf/insight';
import { structuredPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { utf16 } from '../test-support/files/samples.ts';
import { openLocal } from '../test-support/open-local.ts';
import { setUp } from '../test-support/tool-cases.ts';

const wrap = (body) => ({ patch: `*** Begin Patch\n${body}\n*** End Patch\n` });
async function open(files = {}, options = {}) {
  const tools = await setUp(openLocal, files, { applyPatch: true, ...options });
  return { ...tools, apply: (body) => tools.call('apply_patch', wrap(body)) };
}

test('it is there only on request', async () => {
  expect((await setUp(openLocal)).tools).not.toHaveProperty('apply_patch');
});

test('one patch adds, updates, moves and deletes, and the rules see every path', async () => {
  const { see, describe, sh } = await open({ run: 'a\nb\n', gone: 'x\n', keep: 'one\ntwo\n' });
  await sh('chmod 750 run');
  const input = wrap(`*** Add File: new/a.txt
+hello

+world
*** Update File: run
*** Move to: bin/run
@@
 a
-b
+c
*** Delete File: gone
*** Update File: keep
-one
+1`);
  const { requests, preview } = await describe('apply_patch', input);
  expect(requests.map(({ action, resource }) => `${action} ${resource}`)).toEqual(
    ['new/a.txt', 'run', 'bin/run', 'gone', 'keep'].map((path) => `edit ${path}`),
  );
  expect((await preview({})).diff).toMatch(/\+world[\s\S]*-x[\s\S]*\+1/);
  expect(await see('apply_patch', input)).toContain(
    'deleted run\nadded bin/run\ndeleted gone\nmodified keep',
  );
  expect(await sh('ls; cat new/a.txt bin/run keep; find bin/run -perm 750')).toBe(
    'bin\nkeep\nnew\nhello\n\nworld\na\nc\n1\ntwo\nbin/run\n',
  );
});

const classes = 'class A:\n  def f():\n    x\n  def g():\n    x\nclass B:\n  def f():\n    x\n';

test.each([
  ['nested anchors', classes, '@@ class B:\n@@ def f():\n-    x\n+    y', classes.replace(/x\n$/, 'y\n')],
  ['an anchor repeated as context', 'f():\n x\n', '@@ f():\n f():\n- x\n+ y', 'f():\n y\n'],
  [
    'one class named twice',
    classes,
    '@@ class A\n-    x\n+    1\n@@ class A\n-    x\n+    2',
    classes.replace('x', '1').replace('x', '2'),
  ],
  ['the end of the file', 'x\ny\nx\n', '-x\n+z\n*** End of File', 'x\ny\nz\n'],
  ['an addition below an anchor', 'a\nb\n', '@@ a\n+new', 'a\nnew\nb\n'],
  ['an addition with no place', 'a', '+new', 'a\nnew'],
  ['an empty file', '', '+new', 'new\n'],
  ["a unified diff's numbers", 'a\n', '@@ -1,1 +1,1 @@\n-a\n+b', 'b\n'],
  ['context with trailing spaces', 'a  \n\nb\n', ' a\n\n-b\n+c', 'a  \n\nc\n'],
  ['mixed line ends', 'a\r\nb\nc\r\n', ' a\n-b\n+B\n c\n+d', 'a\r\nB\nc\r\nd\r\n'],
])('a hunk is placed by %s', async (_, before, hunks, after) => {
  const { apply, text } = await open({ a: before });
  await apply(`*** Update File: a\n${hunks}`);
  expect(await text('a')).toBe(after);
});

test.each([
  [
    '*** Update File: b\n-  total = 2\n+x',
    /Hunk 1 of b was not found[\s\S]*1\t\ttotal = 1[\s\S]*where the patch has/,
  ],
  ['*** Update File: b\n-same\n+x', /matches at lines 2 and 3/],
  ['*** Update File: b\n@@ nowhere\n-same\n+x', /no line there/],
  ['*** Update File: b\nsame', /Line 6 of the patch/],
  ['*** Update File: b\n same', /no line that starts/],
  ['*** Update File: missing\n-a\n+b', /missing does not exist/],
  ['*** Update File: b\n*** Move to: a', /a already exists/],
  ['*** Add File: b\n+x', /b already exists/],
  ['*** Delete File: link', /link is a link/],
  ['*** Add File: ../outside\n+x', /outside the workspace/],
  ['*** Delete File: b\n*** Add File: a/below\n+x', /a\/below|not a directory/i],
])('after a sound first part, %j changes no file', async (rest, message) => {
  const { apply, sh } = await open({ a: 'one\n', b: '\ttotal = 1\nsame\nsame\n' });
  const state = () => sh('ls; cat a b');
  await sh('ln -s b link');
  const before = await state();
  await expect(apply(`*** Update File: a\n-one\n+two\n${rest}`)).rejects.toThrow(message);
  expect(await state()).toBe(before);
});

test('a patch that is cut short is refused, and one in a here-document is not', async () => {
  const { call, text } = await open();
  const { patch } = wrap('*** Add File: a\n+x');
  await expect(call('apply_patch', { patch: patch.slice(0, -14) })).rejects.toThrow('must end with');
  await call('apply_patch', { patch: `apply_patch <<'EOF'\n${patch}EOF`.replaceAll('\n', '\r\n') });
  expect(await text('a')).toBe('x\n');
});

test('a file can be named twice, and an edit in the same step lands too', async () => {
  const { apply, call, text } = await open({ a: '1\n2\n3\n', b: 'old\n' });
  await Promise.all([
    apply(
      '*** Update File: a\n-1\n+x\n*** Update File: ./a\n-2\n+y\n*** Delete File: b\n*** Add File: b\n+new',
    ),
    call('edit_file', { path: 'a', oldString: '3', newString: 'z' }),
  ]);
  expect([await text('a'), await text('b')]).toEqual(['x\ny\nz\n', 'new\n']);
});

test('callers are checked once the whole patch has landed', async () => {
  const use = "import { f } from './f.ts';\nf(1);\n";
  const files = { 'f.ts': 'export function f(a) {}\n', 'a.ts': use, 'b.ts': use };
  const afterEdit = callerCheck();
  const { apply, workspace } = await open(files, { afterEdit });
  // The tool gives up on a slow check, and loading its code can be slow on a busy machine.
  await afterEdit({ workspace, path: 'f.ts', before: undefined, after: files['f.ts'] });
  const pathsOf = ({ findings }) => [...new Set(findings.map(({ path }) => path))];
  const updated = await apply(
    '*** Update File: f.ts\n-export function f(a) {}\n+export function f(a, b) {}\n*** Update File: a.ts\n-f(1);\n+f(1, 2);',
  );
  expect(pathsOf(updated)).toEqual(['b.ts']);
  expect(pathsOf(await apply('*** Delete File: f.ts'))).toEqual(['a.ts', 'b.ts']);
});

test("any diff turns the old lines into the new, in the file's own encoding and line ends", async () => {
  const { apply, bytes, workspace } = await open();
  const row = fc.record({
    text: fc.constantFrom('', 'é', '\tx', '+', '-', '@@', '😀'),
    in: fc.constantFrom('both', 'old', 'new'),
  });
  const save = fc.constantFrom(Buffer.from, (text) => Buffer.from(`\uFEFF${text}`), utf16);
  await fc.assert(
    fc.asyncProperty(fc.array(row), save, fc.constantFrom('\n', '\r\n', '\r'), async (rows, save, end) => {
      const all = [{ text: 'top', in: 'both' }, ...rows, { text: 'last', in: 'new' }];
      const side = (without) =>
        all.flatMap((row, index) => (row.in === without ? [] : `${row.text}${index}\n`)).join('');
      const [before, after] = [side('new'), side('old')];
      const { hunks } = structuredPatch('a', 'a', before, after, '', '', { context: 1 });
      await workspace.writeFile('a', save(before.replaceAll('\n', end)));
      await apply(`*** Update File: a\n${hunks.flatMap(({ lines }) => ['@@', ...lines]).join('\n')}`);
      expect(await bytes('a')).toEqual(save(after.replaceAll('\n', end)));
    }),
  );
});
