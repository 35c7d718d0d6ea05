import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { occurrences } from './occurrences.ts';

const pieces = fc.constantFrom('a', 'b', 'ab', 'a'.repeat(40));
const textOf = (maxLength: number) =>
  fc.array(pieces, { minLength: 1, maxLength, size: 'max' }).map((all) => all.join(''));

test('finds what a plain search finds', async () => {
  await fc.assert(
    fc.property(textOf(60), textOf(5), fc.boolean(), (text, needle, overlapping) => {
      const expected = [...text.matchAll(new RegExp(overlapping ? `(?=${needle})` : needle, 'g'))];
      expect(occurrences(text, needle, { most: 50, overlapping })).toEqual(
        expected.slice(0, 50).map(({ index }) => index),
      );
    }),
  );
});
