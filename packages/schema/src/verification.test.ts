import { expect, test } from 'vitest';
import { describeEnding, describeEvidence, verificationSchema } from './verification.ts';

const checks = [{ kind: 'test', command: 'npm test', directory: '.', status: 'passed' }];
const verification = (more) =>
  verificationSchema.parse({ mode: 'full', status: 'passed', checks, findings: [], summary: '', ...more });
const ending = (more) => describeEnding({ status: 'done', files: ['a'], verification: verification(more) });
const deleted = (name) => ({ file: 'a.test.js', name, how: 'deleted' });

test('the last line names dropped tests, beside what else speaks against a plain "Done"', () => {
  expect(ending({ testsDropped: [] })).toBe('Done');
  expect(ending({ testsDropped: [deleted('adds')] })).toBe('Done, but dropped "adds" in a.test.js');
  expect(ending({ status: 'failed', testsDropped: [deleted(undefined)] })).toBe(
    'Done, but checks fail as they did before, and dropped the tests of a.test.js',
  );
  expect(ending({ untested: 'no tests ran', testsDropped: [...'abcde'].map(deleted) })).toMatch(
    /^Done, not tested: no tests ran, and dropped "a" in .*"c" in a.test.js and 2 more$/,
  );
});

test('only a test that failed on the old code and passes now is worded as proof', () => {
  const lines = describeEvidence(
    verification({
      testsDropped: [{ file: 'a', name: 'adds', how: 'excluded', by: 'only' }],
      newTests: [
        { file: 'b', failedBefore: true, passesNow: true },
        { file: 'c', failedBefore: true, passesNow: true, missingImport: true },
        { file: 'd', failedBefore: false, passesNow: true },
        { file: 'e', failedBefore: null, passesNow: true },
        { file: 'f', failedBefore: true, passesNow: false },
        { file: 'g', failedBefore: null },
      ],
      flakyTests: [{ name: 'races' }],
    }),
  );
  expect(lines.map(({ tone, text }) => `${tone} ${text}`)).toEqual([
    'warning Shut out by only: "adds" in a',
    'proof Failed before, passes now: b',
    'note Passes now, failed before only for a missing import: c',
    'note Passes with or without the change: d',
    'note Passes now, not run on the old code: e',
    'warning Fails now: f',
    'note Not run: g',
    'note Flaky: "races" passed on a second try',
  ]);
});

test('a long list is cut and counted, and a verification without the lists gives no lines', () => {
  const lines = describeEvidence(verification({ testsDropped: [...'abcde'].map(deleted) }), 2);
  expect(lines.map(({ text }) => text).slice(1)).toEqual([
    'Deleted: "b" in a.test.js',
    '… and 3 more dropped tests',
  ]);
  expect([describeEvidence(verification()), describeEvidence(undefined)]).toEqual([[], []]);
});
