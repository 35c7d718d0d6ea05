import { startModelServer } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveModel } from '../../index.ts';

test('a request with frozen messages and tools has the same body as one without, however its history grows or is cut', async () => {
  await using server = await startModelServer(() => 'Yes.');
  const { model } = await resolveModel('openai/scripted', { env: server.env });
  const { model: other } = await resolveModel('openai/scripted', { env: server.env });
  async function bodyOf(model, { history, tools }) {
    const prompt = [{ role: 'system', content: 'Be brief.' }, ...history];
    const { stream } = await model.doStream({ prompt, tools });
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
      const [history, tools] = [[], []];
      for (const { drop, texts, isFrozen } of steps) {
        if (drop === 3) history.splice(-2);
        const added = texts.map((text) => ({ role: 'user', content: [{ type: 'text', text }] }));
        history.push(...(isFrozen ? added.map(Object.freeze) : added));
        const tool = { type: 'function', name: texts[0], inputSchema: {} };
        if (drop < 2) tools[drop && tools.length] = isFrozen > 1 ? Object.freeze(tool) : tool;
        else if (tools[0] && !Object.isFrozen(tools[0])) tools[0].name = tool.name;
        const copy = structuredClone({ history, tools });
        expect(await bodyOf(model, { history, tools })).toEqual(await bodyOf(other, copy));
      }
    }),
    { numRuns: 40 },
  );
});
