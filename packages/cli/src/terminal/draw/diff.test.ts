import { unifiedDiff } from '@kerf/sandbox/files';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { coloured, plain } from '../paint.ts';
import { markChange } from './changed-words.ts';
import { diffLines, parseDiff } from './diff.ts';
import { hardWrap, visibleWidth } from './layout.ts';
import { useBackground } from './theme.ts';

const line = fc.constantFrom(
  'a',
  '',
  '-- a/x',
  '++ b/x',
  '@@ -1 +1 @@',
  '\tb',
  '日本🙂'.repeat(9),
  '/* c',
  '\x1b[2J',
);
const file = fc.array(line, { maxLength: 30 });
const textOf = (lines) => lines.map((each) => `${each}\n`).join('');

test('each line of a diff has its number in its own file, whatever it looks like', async () => {
  await fc.assert(
    fc.property(file, file, (before, after) => {
      const parts = parseDiff(unifiedDiff('a b.ts', textOf(before), textOf(after)));
      const lines = parts.flatMap((part) => part.lines ?? []);
      for (const { sign, number, text } of lines)
        expect(text.replace('␛', '\x1b')).toBe((sign === '-' ? before : after)[number - 1]);
      const count = (wanted) => lines.filter(({ sign }) => sign === wanted).length;
      expect(count('+') - count('-')).toBe(after.length - before.length);
      expect(parts.filter((part) => !part.lines)).toEqual(lines.length > 0 ? [{ name: 'a b.ts' }] : []);
    }),
  );
});

test('no row is wider than the window', async () => {
  const theme = { paint: coloured };
  vi.stubEnv('COLORTERM', 'truecolor');
  useBackground(theme, { r: 255, g: 255, b: 255 });
  await fc.assert(
    fc.property(file, file, fc.integer({ min: 12, max: 60 }), (before, after, width) => {
      const rows = diffLines(parseDiff(unifiedDiff('a.ts', textOf(before), textOf(after))), { width, theme });
      expect(rows.filter((row) => visibleWidth(row) > width || row.includes('\x1b[2J'))).toEqual([]);
    }),
  );
});

test('wrapping loses nothing', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom('a', ' ', '日', '🙂', 'e\u0301'), { size: 'medium' }),
      fc.integer({ min: 2, max: 20 }),
      (parts, width) => {
        const rows = hardWrap(parts.join(''), width);
        expect([rows.join(''), rows.filter((row) => visibleWidth(row) > width)]).toEqual([
          parts.join(''),
          [],
        ]);
      },
    ),
  );
});

test('a change of mode is shown, and what is left out is counted', () => {
  const diff = `diff --git a/run b/run\nold mode 100644\nnew mode 100755\n${unifiedDiff('b', undefined, 'x\n'.repeat(5))}`;
  expect(diffLines(parseDiff(diff), { width: 40, theme: { paint: plain }, maxLines: 1 })).toEqual([
    '  run',
    '  old mode 100644',
    '  new mode 100755',
    '  b',
    '  1 + x',
    '  … 4 more lines (Ctrl-O)',
  ]);
});

test.each([
  ['return total(a);', 'return totals(a);', 'return <total>(a);'],
  ['f(a, b)', 'f(a)', 'f(a<, b>)'],
  ['f(a)', 'f(a, b)', 'f(a)'],
  ['日本 = 🙂;', '日本 = 🙃;', '日本 = <🙂>;'],
  ['one thing', 'another', 'one thing'],
])('the changed words of %j against %j are marked', (text, other, marked) => {
  expect(markChange(text, text, other, (part) => `<${part}>`)).toBe(marked);
});
