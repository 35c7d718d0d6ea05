import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionsIn } from './mentions.ts';

test.each([
  ['see @a.txt', 'a.txt'],
  ['(@src/a.ts), then', 'src/a.ts'],
  ['is it @a.png?', 'a.png'],
  ['at @a.ts:12:3.', 'a.ts'],
  ["@a.ts's export", 'a.ts'],
  ['@"my notes.md" says', 'my notes.md'],
  ['@my\\ notes.md says', 'my notes.md'],
  ['@app/(home)/[id]', 'app/(home)/[id]'],
])('%j may name %s', (text, path) => {
  expect(mentionsIn(text)).toEqual([expect.arrayContaining([path])]);
});

test('an @ inside a word is never a mention, and one that starts a word always is', () => {
  const word = fc.stringMatching(/^\w[\w./-]{0,12}$/);
  const property = fc.property(word, word, (user, host) => {
    expect(mentionsIn(`mail ${user}@${host} now`)).toEqual([]);
    expect(mentionsIn(`${user} @${host} now`)[0]?.[0]).toBe(host);
  });
  fc.assert(property, { seed: 1 });
});

test('a pasted log gives at most 100', () => {
  expect(mentionsIn(Array.from({ length: 5000 }, (_, index) => `@f${index}`).join(' '))).toHaveLength(100);
});
