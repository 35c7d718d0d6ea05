import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameReader } from './frames.ts';

const MARK = '\xc0mark';
const piece = fc.constantFrom('\xc0', '\xc0m', '\xc0mar', 'mark', 'k', '\n', '\0', 'text');
const body = fc
  .array(piece)
  .map((pieces) => pieces.join(''))
  .filter((text) => !text.includes(MARK));
const reply = fc.record({ body, trailer: fc.stringMatching(/^[0-9]{3}$/) });

test('replies come out as they went in, wherever the stream is cut', async () => {
  await fc.assert(
    fc.property(
      fc.array(reply),
      fc.array(fc.integer({ min: 1, max: 12 }), { size: 'large' }),
      (replies, sizes) => {
        const found = [];
        let text = '';
        const read = frameReader(Buffer.from(MARK, 'latin1'), 3, {
          data: (chunk) => (text += chunk.toString('latin1')),
          end(trailer) {
            found.push({ body: text, trailer });
            text = '';
          },
        });
        let rest = Buffer.from(replies.map((one) => one.body + MARK + one.trailer).join(''), 'latin1');
        while (rest.length > 0) {
          const size = sizes.pop() ?? rest.length;
          read(rest.subarray(0, size));
          rest = rest.subarray(size);
        }
        expect(found).toEqual(replies);
      },
    ),
  );
});
