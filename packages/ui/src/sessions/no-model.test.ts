import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import {
  button,
  focused,
  seen,
  send,
  startKerf,
  startSession,
  withBrowser,
} from '../test-support/page-test.ts';
import { SHOP } from '../test-support/shop.ts';

const newPage = withBrowser();

test('with no model, a suggestion works, a rename is approved and made, and any other request gets advice', async () => {
  const [page, kerf] = await Promise.all([newPage(), startKerf(undefined, SHOP)]);
  await startSession(page, kerf.link);
  await button(page, 'what breaks if I change src/cart.js?').click();
  await button(page, 'Send').click();
  await seen(page, 'src/receipt.js');
  await page.locator('.turn-end[data-status=done]').waitFor();
  await send(page, 'rename total to sum');
  await page.locator('.approval [data-kind=added] mark', { hasText: 'sum' }).first().waitFor();
  await button(page, 'Allow once').click();
  await button(page, '3 files changed').waitFor();
  expect(readFileSync(join(kerf.directory, 'src/checkout.js'), 'utf8')).toContain('import { sum }');

  await send(page, 'Write me a poem');
  await seen(page.locator('[data-status=stuck] li'), 'remove dead code');
  expect(await button(page, 'Continue').count()).toBe(0);
  expect(await seriousFaults(page)).toEqual([]);
});

test('a first model is set by keyboard, and its key never comes back', async () => {
  const key = 'sk-typed-0123456789';
  const [page, kerf, model] = await Promise.all([
    newPage(),
    startKerf(),
    startModelServer([`It is ${key}.`]),
  ]);
  onTestFinished(model.dispose);
  await page.goto(kerf.link);
  await page.getByLabel('Where does it run?').selectOption('other server');
  await page.getByLabel('Its address').fill(model.url);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`${key}\n`);
  expect(await page.getByLabel('Model', { exact: true }).inputValue()).toBe('scripted');
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await focused(button(page, 'Start session'));
  await page.keyboard.press('Enter');
  await send(page, 'Say my key');
  await seen(page, 'It is [redacted].');
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${key}`);
  const kept = await page.evaluate('JSON.stringify([localStorage, sessionStorage, location.href])');
  const sources = await fetch(`${kerf.url}/api/model/sources`, { headers: { 'x-kerf-token': kerf.token } });
  const listed = await sources.text();
  expect(listed).toContain('OPENAI_API_KEY');
  expect(kept + listed + (await page.content())).not.toContain(key);
});
