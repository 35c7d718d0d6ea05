import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, seqsOf } from '../test-support/serve.ts';
import { createFeed } from './feed.ts';

const action = fc.constantFrom(
  'event',
  'event',
  'delta',
  'delta',
  'step',
  'unpublished',
  'read',
  'read',
  'drop',
);

test('whatever the pace, and wherever a reader drops, it gets each event once and in order', async () => {
  const actions = fc.array(action, { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(actions, fc.integer({ min: 1, max: 6 }), async (steps, capacity) => {
      const log = [];
      const feed = createFeed(async (after) => (await setImmediate(log)).slice(after), capacity);
      const append = (type) => log[log.push({ seq: log.length + 1, time: 0, type }) - 1];
      const replies = [''];
      const received = [];
      let connection = new AbortController();
      let reader = feed.follow(0, connection.signal);
      let pending: Promise<boolean> | undefined;
      const pull = () => {
        const { signal } = connection;
        pending ??= reader.next().then(({ value, done }) => {
          if (signal.aborted) return false;
          pending = undefined;
          if (value) received.push(value);
          return !done;
        });
        return pending;
      };

      for (const [position, step] of steps.entries()) {
        if (step === 'event') feed.publish(append('notice'));
        if (step === 'step') feed.publish(append('step.finished'));
        if (step === 'unpublished') feed.skipTo(append('step.finished').seq);
        if (step === 'step' || step === 'unpublished') replies.push('');
        if (step === 'delta') {
          replies[replies.length - 1] += `${position},`;
          feed.publish({ type: 'text.delta', messageID: String(replies.length - 1), text: `${position},` });
        }
        if (step === 'read') await Promise.race([pull(), setImmediate()]);
        if (step === 'drop') {
          connection.abort();
          [connection, pending] = [new AbortController(), undefined];
          reader = feed.follow(seqsOf(received).at(-1) ?? 0, connection.signal);
        }
      }
      feed.end();
      while (await pull());

      expect(seqsOf(received)).toEqual(range(1, log.length));
      let [current, shown] = [0, ''];
      for (const { type, messageID, offset, text } of received) {
        if (type === 'step.finished') [current, shown] = [current + 1, ''];
        if (type !== 'text.delta') continue;
        expect([Number(messageID), offset <= shown.length]).toEqual([current, true]);
        shown = shown.slice(0, offset) + text;
      }
      expect(shown).toBe(replies.at(-1));
    }),
  );
});

test('nothing queues for a reader that has stopped reading', async () => {
  const feed = createFeed(async () => [], 4);
  const reader = feed.follow(0, new AbortController().signal);
  const print = (text) => feed.publish({ type: 'output.delta', callID: 'call', text });
  print('first');
  await reader.next();
  for (let count = 0; count < 10_000; count++) print('x'.repeat(1000));
  print('last');
  feed.end();
  const rest = await Array.fromAsync(reader);
  expect(rest).toHaveLength(1);
  expect(rest[0].text).toMatch(/^x{32000,66000}last$/);
});
