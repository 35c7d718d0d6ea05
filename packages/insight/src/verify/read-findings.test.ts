import { listingOf } from '@kerf/sandbox/files';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTree } from '../files/tree.ts';
import { readFindings } from './read-findings.ts';

const names = [
  'cart.py',
  'test_cart.py',
  'go/cart/cart.go',
  'go/cart/cart_test.go',
  'src/lib.rs',
  'src/Cart.java',
  'é a.js',
  'cart.test.js',
];
await using workspace = await openLocalWorkspace(
  await temporaryProject(Object.fromEntries(names.map((name) => [name, '']))),
);
const tree = await readTree(workspace, listingOf(workspace, {}));
const read = (output, directory = '.') =>
  readFindings(output, tree, '/shop', directory).map(
    ({ path, line, message }) => `${path}:${line} ${message}`,
  );

test.for([
  [
    'compileall',
    `*** Error compiling './cart.py'...\n***   File "./cart.py", line 2\n    return (\n           ^\nSyntaxError: '(' was never closed`,
    "cart.py:2 SyntaxError: '(' was never closed",
  ],
  [
    'a traceback',
    'Traceback (most recent call last):\n  File "/shop/test_cart.py", line 4, in t\n    total()\n  File "/shop/cart.py", line 2, in total\n    json.loads(x)\n  File "/usr/lib/json.py", line 9, in loads\nValueError: bad',
    'cart.py:2 ValueError: bad',
  ],
  [
    'pytest',
    '>       assert total() == 1\nE       assert 2 == 1\nE        +  where 2 = total()\n\ntest_cart.py:4: AssertionError',
    'test_cart.py:4 assert 2 == 1',
  ],
  ['go build', '# shop/cart\ncart/cart.go:3:27: undefined: x', 'go/cart/cart.go:3 undefined: x'],
  ['go test', '--- FAIL: TestTotal (0.00s)\n    cart_test.go:7: wrong\nFAIL', 'go/cart/cart_test.go:7 wrong'],
  [
    'rustc',
    'warning: unused variable: `y`\n --> src/lib.rs:9:5\nerror[E0425]: cannot find value `x`\n --> src/lib.rs:1:25\nnote: defined here\n --> src/lib.rs:5:1',
    'src/lib.rs:1 error[E0425]: cannot find value `x`',
  ],
  [
    'cargo test',
    "thread 't' panicked at src/lib.rs:3:10:\nassertion `left == right` failed",
    'src/lib.rs:3 assertion `left == right` failed',
  ],
  [
    'Maven',
    '[ERROR] /shop/src/Cart.java:[2,35] cannot find symbol\n[ERROR] Failed to execute goal\n[ERROR] /shop/src/Cart.java:[2,35] cannot find symbol',
    'src/Cart.java:2 cannot find symbol',
  ],
  [
    'javac',
    'src/Cart.java:1: warning: old\nsrc/Cart.java:2: error: cannot find symbol',
    'src/Cart.java:2 error: cannot find symbol',
  ],
  [
    'a Java stack',
    'java.lang.IllegalStateException: empty\n\tat java.base/java.util.List.of(List.java:1)\n\tat shop.Cart.total(Cart.java:8)',
    'src/Cart.java:8 java.lang.IllegalStateException: empty',
  ],
  [
    'Vitest',
    ' ❯ cart.test.js (1 test | 1 failed) 32ms\nAssertionError: expected 1 to be 2\n\n- Expected\n\n ❯ cart.test.js:3:12',
    'cart.test.js:3 AssertionError: expected 1 to be 2',
  ],
  [
    'Jest',
    '  ● cart › total\n\n    expect(received).toBe(expected)\n\n      at Object.toBe (cart.test.js:3:12)',
    'cart.test.js:3 cart › total',
  ],
  [
    'a Node stack',
    'TypeError: no\n    at run (node:internal/a.js:1:1)\n    at file:///shop/%C3%A9%20a.js:6:1\n    at x (/shop/cart.test.js:3:1)',
    'é a.js:6 TypeError: no',
  ],
])('reads %s', ([tool, output, finding]) => {
  expect(read(output, tool.startsWith('go') ? 'go' : '.')).toEqual([finding]);
});

test('names only files of the project, whatever is printed', async () => {
  const piece = fc.constantFrom(
    ...names,
    '../x.py',
    'file://%',
    ':1',
    ': ',
    '(',
    ')',
    '\n',
    '  at ',
    'Error: ',
    '/shop/',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) =>
    readFindings(pieces.join(''), tree, '/shop', '.').every(({ path, line }) => tree.has(path) && line > 0),
  );
  await fc.assert(property, { seed: 4, numRuns: 2000 });
});
