import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyFault } from '../../../testing/src/model/history-fault.ts';
import { promptBuilder } from './build-prompt.ts';
import { chooseCut } from './choose-cut.ts';
import { estimateTokens, messagesTokens, trimMiddle } from './estimate-tokens.ts';
import { visibleMessages } from './visible-messages.ts';

const text = fc.integer({ min: 1, max: 3000 }).map((length) => 'x'.repeat(length));
const message = fc.oneof(
  fc.record({ role: fc.constantFrom('user', 'context', 'notice'), text }),
  fc.record({ role: fc.constant('assistant'), results: fc.array(text, { minLength: 1, maxLength: 3 }) }),
);
const history = fc.array(message, { maxLength: 30 }).map((drafts) =>
  [{ role: 'user', text: 'Task' }, ...drafts].map(({ results, ...rest }, index) => ({
    id: `m${index}`,
    ...rest,
    parts: results?.map((result, call) => ({
      type: 'tool-call',
      callID: `c${index}-${call}`,
      tool: 'read',
      input: {},
      result: { status: 'ok', text: result },
    })),
  })),
);

function onTheWire(messages, repeatedRoles = true) {
  const dialect = { reasoning: 'as-given', images: true, repeatedRoles };
  return promptBuilder({ system: 'System', dialect, readImage: () => undefined })(messages).flatMap(
    ({ role, content }) => {
      if (role === 'tool')
        return content.map((part) => ({ role, text: '', calls: [], callID: part.toolCallId }));
      const calls =
        role === 'assistant'
          ? content
              .filter((part) => part.toolCallId)
              .map((part) => ({ id: part.toolCallId, tool: 'read', rawArguments: '{}' }))
          : [];
      return [{ role, text: 'text', calls }];
    },
  );
}

test('any cut loses nothing, keeps enough, and leaves a history that a strict endpoint takes', async () => {
  await fc.assert(
    fc.property(history, fc.integer({ min: 1, max: 8000 }), (messages, wanted) => {
      const visible = visibleMessages(messages);
      const { older, kept } = chooseCut(visible, { kept: wanted, usable: 100_000 });
      expect([...older, ...kept]).toEqual(visible);
      expect(older.length === 0 || messagesTokens(kept) >= wanted).toBe(true);
      expect(messagesTokens(kept.slice(1))).toBeLessThan(wanted);

      const summary = { id: 'summary', role: 'summary', text: 'Summary', firstKeptID: kept[0]?.id };
      const after = visibleMessages([...messages, summary]);
      expect(after).toEqual([summary, ...kept]);
      expect(historyFault(onTheWire(after))).toBeUndefined();
    }),
  );
});

test('over many cuts nothing comes back, each request of an epoch extends the last, and roles can alternate', async () => {
  const cuts = fc.array(fc.option(fc.integer({ min: 1, max: 4000 }), { freq: 2 }), {
    minLength: 31,
    maxLength: 31,
  });
  await fc.assert(
    fc.property(history, cuts, (all, wanted) => {
      const messages = [];
      let seen = [];
      for (const [index, next] of all.entries()) {
        messages.push(next);
        if (next.role !== 'notice') seen.push(next);
        if (wanted[index] !== null) {
          const { kept } = chooseCut(visibleMessages(messages), { kept: wanted[index], usable: 5000 });
          const summary = { id: `s${index}`, role: 'summary', text: 'Summary', firstKeptID: kept[0]?.id };
          const standing = { id: `k${index}`, role: 'context', text: 'Folder', keys: ['folder=/'] };
          expect(kept).toEqual(seen.slice(seen.length - kept.length));
          if (next.role === 'user') expect(kept.at(-1)).toBe(next);
          messages.push(summary, standing);
          seen = [summary, standing, ...kept];
        }
        expect(visibleMessages(messages).map(({ id }) => id)).toEqual(seen.map(({ id }) => id));
        const wire = onTheWire(seen, false);
        expect(historyFault(wire)).toBeUndefined();
        expect(wire.map(({ role }) => role).join(' ')).not.toMatch(/(user|tool) user/);
      }
    }),
  );
});

test('trimming fits any text to its limit, and splits no character', async () => {
  const anyText = fc.string({
    unit: fc.constantFrom('a', ' ', '中', '😀', 'é'),
    maxLength: 3000,
    size: 'max',
  });
  await fc.assert(
    fc.property(anyText, fc.integer({ min: 30, max: 500 }), (whole, limit) => {
      const trimmed = trimMiddle(whole, limit);
      expect(estimateTokens(trimmed)).toBeLessThanOrEqual(limit);
      expect(trimmed.isWellFormed()).toBe(true);
    }),
  );
});
