import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareFailures } from './compare-failures.ts';

const PLACE = { tree: { has: () => false, withStem: () => [] }, root: '/shop', directory: '.' };

/** How each runner names the failed tests, with what changes from run to run. */
const RUNNERS = {
  tap: (names, time) => names.map((name, index) => `not ok ${index + time} - ${name}`),
  node: (names, time) => names.map((name) => `✖ ${name} (${time}.5ms)`),
  pytest: (names, time) => names.map((name) => `FAILED a.py::test[${name}] - assert ${time} == 0`),
  unittest: (names) => [...names.map((name) => `FAIL: ${name}`), `FAILED (failures=${names.length})`],
  go: (names, time) => [...names.map((name) => `--- FAIL: ${name} (0.${time}s)`), `FAIL\tshop\t${time}.1s`],
  cargo: (names) => [
    ...names.map((name) => `test ${name.replace(' ', '_')} ... FAILED`),
    names.length === 1 ? 'error: 1 target failed:' : `error: ${names.length} targets failed:`,
  ],
  maven: (names, time) => names.map((name) => `${name}(ShopTest)  Time elapsed: 0.${time} sec  <<< FAILURE!`),
};

test.for(Object.entries(RUNNERS))(
  'a failure of %s is old just when each failed test had failed',
  ([, print]) => {
    const names = fc.subarray(['case 1', 'case 2', 'case 10', 'adds'], { minLength: 1 });
    fc.assert(
      fc.property(names, names, fc.nat(99), fc.nat(99), (before, after, time, laterTime) => {
        const { origin } = compareFailures(
          print(before, time).join('\n'),
          print(after, laterTime).join('\n'),
          PLACE,
        );
        return (origin === 'existing') === after.every((name) => before.includes(name));
      }),
    );
  },
);

test('a test file that pytest could not load before is an old failure, whatever else the run prints', () => {
  const output = (module, passed, report) =>
    [
      `tests/test_total.py ${'.'.repeat(passed)}`,
      `E   ModuleNotFoundError: No module named '${module}'`,
      `- generated xml file: /scratch/check-${report}/report -`,
      'ERROR tests/test_old.py',
    ].join('\n');
  const originOf = (after) => compareFailures(output('gone', 1, 'ab'), after, PLACE).origin;
  expect([originOf(output('gone', 2, 'cd')), originOf(output('shop', 1, 'ab'))]).toEqual(['existing', 'new']);
});
