import { startModelServer } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveModel } from '../../index.ts';

test('a request with frozen messages has the same body as one without, however its history grows or is cut', async () => {
  await using server = await startModelServer(() => 'Yes.');
  const { model } = await resolveModel('openai/scripted', { env: server.env });
  async function bodyOf(history) {
    const prompt = [{ role: 'system', content: 'Be brief.' }, ...history];
    const { stream } = await model.doStream({ prompt, abortSignal: new AbortController().signal });
    await Array.fromAsync(stream);
    const { body, bytes } = server.requests.pop();
    return { body, bytes };
  }
  const step = fc.record({
    drop: fc.nat(3),
    texts: fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 4 }),
    isFrozen: fc.nat(5),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 5 }), async (steps) => {
      const history = [];
      for (const { drop, texts, isFrozen } of steps) {
        if (drop === 3) history.splice(-2);
        const added = texts.map((text) => ({ role: 'user', content: [{ type: 'text', text }] }));
        history.push(...(isFrozen ? added.map(Object.freeze) : added));
        expect(await bodyOf(history)).toEqual(await bodyOf(structuredClone(history)));
      }
    }),
    { numRuns: 40 },
  );
});
