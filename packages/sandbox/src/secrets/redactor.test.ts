import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor, REDACTED, redactBytes, redactText, settledLength } from './redactor.ts';

// A small alphabet, so that secrets touch, overlap and nearly match.
const word = (minLength: number) =>
  fc.string({ unit: fc.constantFrom('X', 'Y', ' ', 'é', '😀'), minLength, maxLength: 5 });
const sample = fc.array(word(2), { minLength: 1, maxLength: 3 }).chain((secrets) =>
  fc.tuple(
    fc.constant(secrets),
    fc.array(fc.oneof(word(0), fc.constantFrom(...secrets, ' ', '\n'))).map((parts) => parts.join('')),
  ),
);

test('no secret is left, and all other text is', async () => {
  await fc.assert(
    fc.property(sample, ([secrets, text]) => {
      const redacted = redactText(createRedactor(secrets), text);
      const kept = text.split('').filter((_, at) => {
        const covers = (secret) =>
          text.slice(Math.max(0, at - secret.length + 1), at + secret.length).includes(secret);
        return !secrets.some(covers);
      });
      expect(redacted.replaceAll(REDACTED, '')).toBe(kept.join(''));
    }),
  );
});

test('windows laid end to end read as the whole does, wherever they are cut', async () => {
  await fc.assert(
    fc.property(sample, fc.integer({ min: 1, max: 9 }), ([secrets, text], size) => {
      const [redactor, bytes, pages] = [createRedactor(secrets), Buffer.from(text), []];
      for (let start = 0; start < bytes.length; start += size) {
        pages.push(redactBytes(redactor, bytes, { start, end: start + size }));
      }
      expect(Buffer.concat(pages).toString()).toBe(redactText(redactor, text));
    }),
  );
});

test('what is shown of a growing stream never has to be taken back', async () => {
  await fc.assert(
    fc.property(sample, fc.nat(), ([secrets, text], cut) => {
      const [redactor, bytes] = [createRedactor(secrets), Buffer.from(text)];
      const soFar = bytes.subarray(0, cut % (bytes.length + 1));
      const shown = redactBytes(redactor, soFar, { start: 0, end: settledLength(redactor, soFar) });
      expect(redactBytes(redactor, bytes).subarray(0, shown.length)).toEqual(shown);
    }),
  );
});

test('a secret is found in UTF-16', () => {
  const bytes = Buffer.from('a=hunter2;', 'utf16le');
  for (const form of [bytes, Buffer.from(bytes).swap16()]) {
    expect(
      redactBytes(createRedactor(['hunter2']), form)
        .toString()
        .replaceAll('\0', ''),
    ).toBe('a=[redacted];');
  }
});
