import { NO_USAGE } from '@kerf/schema';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf, linesChanged, winnerOf } from './choose.ts';

const diffOf = (lines: string[]) =>
  `diff --git a/f b/f\n--- a/f\n+++ b/f\n@@ -1 +1 @@\n${lines.join('\n')}\n`;
function attempt(
  lines: number,
  { status = 'done', othersFailed = 0, ...more }: Record<string, unknown> = {},
) {
  const verification = {
    status: 'passed',
    checks: [{ kind: 'test', status: 'passed' }],
    findings: [],
    ...more.checks,
  };
  return {
    turn: { status, summary: '', steps: 1, usage: NO_USAGE, files: [{ path: 'f' }], verification },
    diff:
      lines > 0 ? diffOf(Array(lines).fill('+x')) : '# log was added. It is not shown, as git ignores it.\n',
    othersTests: { passed: 0, failed: othersFailed },
  };
}
const oldFailure = (related: boolean) => ({
  checks: { status: 'failed', origin: 'existing', findings: [{ related }] },
});

test('each rule outweighs all that follow it, in whatever order the attempts come', () => {
  const ranked = [
    attempt(8),
    attempt(9),
    attempt(7, { othersFailed: 1 }),
    attempt(6, oldFailure(false)),
    attempt(5, { checks: { testsDropped: [{ file: 't' }] } }),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(ranked, { minLength: 1 }), (some) => {
      expect(winnerOf([attempt(1, { status: 'stuck' }), ...some])).toBe(
        ranked.find((each) => some.includes(each)),
      );
    }),
  );
});

test('none wins by doing nothing, by hanging the tests, or by leaving the failure that it was about', () => {
  const hung = attempt(1, { checks: { status: 'not-run', checks: [] } });
  const all = [attempt(0), hung, attempt(1, oldFailure(true))];
  expect(all.map((each) => faultOf(each, all))).toEqual(['no change', 'not tested', 'checks still fail']);
  expect(winnerOf(all)).toBeUndefined();
  // In a project with no tests, or for a question, there is nothing better to be had.
  for (const alone of [hung, attempt(0)]) expect(winnerOf([alone])).toBe(alone);
});

test('a changed line counts though it looks like a header', () => {
  expect(linesChanged(diffOf(['--- a/f', '+++ b/f', ' same']).repeat(2))).toBe(4);
});
