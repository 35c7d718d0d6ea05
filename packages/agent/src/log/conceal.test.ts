import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEventRedactor } from './redact-events.ts';

const KEY = 'sk-sk-0123456789';

test('a stream of bytes is redacted as a whole, wherever its chunks end', () => {
  const pieces = fc.array(fc.constantFrom(KEY, 'sk-', 'sk-sk-01', 'é\n', ' '));
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  fc.assert(
    fc.property(pieces, sizes, fc.constantFrom('utf8', 'utf16le'), (parts, lengths, encoding) => {
      const bytes = Buffer.from(parts.join(''), encoding);
      const redact = createEventRedactor([KEY]).stream();
      const shown = [];
      for (let start = 0; start < bytes.length; ) {
        const end = start + lengths[shown.length % lengths.length];
        shown.push(redact(bytes.subarray(start, end)));
        start = end;
      }
      const stored = encoding === 'utf8' ? KEY : [...KEY].join('\0');
      expect(Buffer.concat([...shown, redact()]).toString('latin1')).toBe(
        bytes.toString('latin1').replaceAll(stored, '[redacted]'),
      );
    }),
    { seed: 1 },
  );
});
