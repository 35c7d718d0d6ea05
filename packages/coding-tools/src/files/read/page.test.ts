import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { READ_MAX_CHARS } from '../../limits.ts';
import { joined, readAll } from '../../test-support/files/samples.ts';
import { openLocal } from '../../test-support/open-local.ts';
import { setUp } from '../../test-support/tool-cases.ts';
import { pageOf, START, wholeText } from './page.ts';
import { renderRead } from './results.ts';

const run = fc
  .tuple(fc.constantFrom('a', '😀', '\n', '\r\n', 'ab\n'), fc.constantFrom(1, 2, 1999, 32_767, 65_535))
  .map(([unit, count]) => unit.repeat(unit.includes('\n') ? Math.min(count, 2000) : count));

test('pages keep to their limits, split no character, and join into the text', async () => {
  await fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), fc.integer({ min: 200, max: 3000 }), (runs, limit) => {
      const text = runs.join('');
      let read = '';
      for (let from = START; from; ) {
        const { content, startLine, endLine, totalLines, next } = pageOf(wholeText(text, '\n'), from, limit);
        expect(startLine).toBe(read.split('\n').length);
        expect(endLine - startLine).toBeLessThan(Math.min(limit, 2000));
        expect(content.isWellFormed() && content.length <= READ_MAX_CHARS).toBe(true);
        if (!next) expect(endLine).toBe(totalLines);
        [read, from] = [read + content, next];
      }
      expect(read === text).toBe(true);
    }),
  );
});

test('each line of a page is shown once, after its own number', () => {
  const lines = fc.array(fc.constantFrom('', 'a', '$&', '\t😀'), { minLength: 3, maxLength: 8 });
  const ends = fc.tuple(fc.constantFrom('\n', '\r\n', '\r'), fc.boolean());
  fc.assert(
    fc.property(lines, ends, fc.integer({ min: 1, max: 9 }), (start, [end, isEnded], limit) => {
      const all = [...start, 'last'];
      const excerpt = wholeText(all.join(end) + (isEnded ? end : ''), end.at(-1));
      const { next, ...page } = pageOf(excerpt, { line: 2, column: 1 }, limit);
      const numbered = all.map((line, index) => `${index + 1}\t${line}`).slice(1, 1 + limit);
      expect(renderRead(page, new Map())).toBe(numbered.join('\n'));
      expect(next).toEqual(1 + limit < all.length ? { line: 2 + limit, column: 1 } : undefined);
    }),
  );
});

test('a log that is too long to hold is paged like any text', async () => {
  const { call, workspace } = await setUp(openLocal);
  const path = `${workspace.scratch}/long.log`;
  const log = `${`${'日'.repeat(99)}\n`.repeat(12_000)}x${'😀'.repeat(500_000)}\nend`;
  await workspace.writeFile(path, log);
  expect(joined(await readAll(call, { path })) === log).toBe(true);
});
