import { expect, test } from 'vitest';
import { cargoTest } from './cargo-test.ts';
import { findRunner } from './find-runner.ts';
import { goTest } from './go-test.ts';
import { pytest } from './pytest.ts';
import { jest, nodeTest, vitest } from './script-runners.ts';

test.for([
  ['npm run test', 'vitest run', vitest, ' -- '],
  ['npm run test -- ./a.test.js', 'vitest', vitest, ' '],
  ['pnpm run test', 'eslint . && cross-env TZ=UTC jest --ci', jest, ' '],
  ['npm run test', 'NODE_OPTIONS=--experimental-vm-modules jest', jest, ' -- '],
  ['npm run test', 'npm run unit', vitest, ' -- -- '],
  ['npm run test', 'c8 node --test && tsd', nodeTest, undefined],
  ['uv run python -m pytest', '', pytest, ' '],
  ['go test ./...', '', goTest, ' '],
  ['cargo test --no-fail-fast', '', cargoTest, ' '],
])('%s with the script "%s" has a runner', ([command, script, runner, separator]) => {
  expect(findRunner(command, { test: script, unit: 'vitest' })).toEqual({ runner, separator });
});

test.for([
  'mocha',
  'jest || true',
  'jest | tee log',
  'cd app && jest',
  'jest && vitest',
  'jest --json',
  'node --test --test-reporter=dot',
  'npm run test',
])('the script "%s" is run as it is', (script) => {
  expect(findRunner('npm run test', { test: script })).toBeUndefined();
});

const lines = ({ tests }) => tests.map(({ status, place, name }) => `${status} ${place} ${name}`);

test("pytest's report gives classes, parameters, skips and a file that can't be imported", async () => {
  const report = `<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite name="pytest">
<testcase classname="" name="test_b" file="test_b.py"><error message="collection failure">Traceback
E   ModuleNotFoundError: No module named 'gone'</error></testcase>
<testcase classname="test_a.TestCart" name="test_adds[1&lt;2]" file="test_a.py"><failure message="assert 1 == 2">…</failure></testcase>
<testcase classname="test_a" name="test_later" file="test_a.py"><skipped type="pytest.xfail" message="" /></testcase>
<testcase classname="test_a" name="test_zero" file="test_a.py" /></testsuite></testsuites>`;
  const read = await pytest.read({ report, placeOf: (path) => path });
  expect(lines(read)).toEqual([
    'failed test_b.py ',
    'failed test_a.py TestCart::test_adds[1<2]',
    'skipped test_a.py test_later',
    'passed test_a.py test_zero',
  ]);
  expect(read.tests[0].message).toContain('ModuleNotFoundError');
});

test("Cargo's output gives each target's tests", () => {
  const output = `     Running unittests src/lib.rs (target/debug/deps/shop-1a2b)
test tests::adds ... FAILED
test tests::slow ... ignored, later
---- tests::adds stdout ----

thread 'tests::adds' (7) panicked at src/lib.rs:9:5:
assertion failed
     Running tests/double.rs (target/debug/deps/double-3c)
test panics - should panic ... ok
   Doc-tests shop
test src/lib.rs - total (line 3) ... ok`;
  const read = cargoTest.read({ output, placeOf: (path) => path });
  expect(lines(read)).toEqual([
    'failed src/lib.rs tests::adds',
    'skipped src/lib.rs tests::slow',
    'passed tests/double.rs panics',
    'passed . src/lib.rs - total',
  ]);
  expect(read.tests[0].message).toBe('assertion failed');
});

test.for([vitest, pytest, nodeTest, goTest, cargoTest])(
  'a runner that wrote no report gives none',
  async (runner) => {
    expect(
      await runner.read({ report: '', output: 'crashed', readNearest: async () => undefined }),
    ).toBeUndefined();
  },
);
