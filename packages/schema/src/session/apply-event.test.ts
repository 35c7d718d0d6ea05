import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent, applyEvents } from './apply-event.ts';
import { emptyState, sessionStateSchema } from './state.ts';

const id = fc.constantFrom('a', 'b', 'c');
const text = fc.string({ unit: 'grapheme', maxLength: 80 });
const usage = fc.record({ inputTokens: fc.nat(99), outputTokens: fc.nat(99), cachedTokens: fc.nat(9) });
const part = fc.oneof(
  text.map((words) => ({ type: 'text', text: words })),
  id.map((callID) => ({ type: 'tool-call', callID, tool: 'read', input: {} })),
);
const shapes = {
  'input.received': { inputID: id, text, delivery: fc.constantFrom('steer', 'queue') },
  'input.taken': { inputID: id },
  'input.returned': { inputID: id, text },
  'turn.started': { turnID: id },
  'step.finished': { messageID: id, parts: fc.array(part, { maxLength: 3 }), usage },
  'step.retrying': { attempt: fc.nat(5), delayMs: fc.nat(), reason: text },
  'tool.started': { callID: id },
  'tool.finished': {
    callID: id,
    result: fc.record({ status: fc.constant('ok'), text, untrusted: fc.boolean() }),
  },
  'context.compacted': { summary: text, usage },
  'turn.finished': { turnID: id, status: fc.constant('done'), summary: text, files: fc.constant([]) },
  'turn.undone': { turnID: id, files: fc.constant([]) },
  'later.type': { text },
};
const event = fc.oneof(
  ...Object.entries(shapes).map(([type, shape]) => fc.record({ type: fc.constant(type), ...shape })),
);
const log = fc
  .array(event, { maxLength: 60, size: 'max' })
  .map((events) => events.map((draft, index) => ({ ...draft, seq: index + 1, time: index })));

test('a replay gives the same state at once, one by one, or from any point with repeats', async () => {
  await fc.assert(
    fc.property(log, fc.nat(60), (events, cut) => {
      const whole = applyEvents(emptyState(), events);
      expect(events.reduce(applyEvent, emptyState())).toEqual(whole);
      const partial = applyEvents(emptyState(), events.slice(0, cut));
      const untouched = structuredClone(partial);
      expect(applyEvents(partial, events)).toEqual(whole);
      expect(partial).toEqual(untouched);
      expect(sessionStateSchema.safeParse(whole).error).toBeUndefined();
      expect(whole.info.title.isWellFormed()).toBe(true);
      expect(whole.tainted).toBe(events.some(({ result }) => result?.untrusted));
    }),
  );
});
