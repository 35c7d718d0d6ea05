import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedWords } from './changed-words.ts';
import { compareEdits } from './file-diff.ts';

test('a line is paired with the one that replaces it, past a new line', () => {
  const [{ lines }] = compareEdits([
    { path: 'a', oldText: 'return total(a) + total(b);', newText: '// Both carts.\nreturn sum(a) + sum(b);' },
  ]);
  const spans = changedWords(lines);
  expect(lines.map((line) => spans.get(line)?.map((span) => line.text.slice(...span)))).toEqual([
    ['total', 'total'],
    undefined,
    ['sum', 'sum'],
  ]);
});

test('what is not marked is the same in both lines', async () => {
  const words = fc.array(fc.constantFrom('a', 'total', ' ', '(', '🙂', 'é', '\t'), { maxLength: 6 });
  await fc.assert(
    fc.property(words, words, (...ends) => {
      const lines = ['removed', 'added'].map((kind, side) => ({
        kind,
        text: `${'the_same_start'.repeat(3)} ${ends[side].join('')}`,
      }));
      const spans = changedWords(lines);
      const [before, after] = lines.map((line) =>
        spans.get(line).reduceRight((text, [from, to]) => text.slice(0, from) + text.slice(to), line.text),
      );
      expect(before).toBe(after);
    }),
  );
});
