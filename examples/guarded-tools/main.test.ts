import { cleanEnvironment } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

test.each([
  ['y\ny\n', ['Refunded 100 euros', 'Refunded 120 euros']],
  ['n\n', [expect.stringContaining('rejected'), 'The user said no.']],
])('both ways allow, deny and ask (answers: %j)', async (input, refunds) => {
  const options = { input, env: cleanEnvironment(), extendEnv: false };
  const { stdout } = await execa(process.execPath, [`${import.meta.dirname}/main.ts`], options);
  const told = (tool) => stdout.match(new RegExp(`(?<=^${tool}: ).*`, 'gm'));
  expect(told('list_orders')).toEqual(Array(2).fill('Order 7: 120 euros'));
  expect(told('close_shop')).toEqual(Array(2).fill(expect.stringContaining('is denied by the rule')));
  expect(told('refund')).toEqual(refunds);
});
