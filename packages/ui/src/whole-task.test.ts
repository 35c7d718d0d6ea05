import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from './test-support/browser.ts';
import { button, seen, send, startKerf, startSession, withBrowser } from './test-support/page-test.ts';
import { MENDING, SHOP } from './test-support/shop.ts';

const newPage = withBrowser();

/** A reply that arrives word by word, and for longer than any test waits. */
const ENDLESS = { text: `Thinking aloud ${'and on '.repeat(1000)}`, chunkDelayMs: 300 };

test('prompt, stream, approve, diff, undo, reload, and a crash of the server in mid-turn', async () => {
  const [page, kerf] = await Promise.all([newPage(), startKerf([...MENDING, ENDLESS, 'Back again.'], SHOP)]);
  const cart = () => readFileSync(join(kerf.directory, 'src/cart.js'), 'utf8');
  await startSession(page, kerf.link);
  expect(page.url()).not.toContain(kerf.token);

  await send(page, 'Fix the total');
  const approval = page.getByRole('form', { name: 'Approve edit_file' });
  expect(await approval.locator('[data-kind=added]').first().innerText()).toContain('line.quantity');
  expect(await page.locator('.matches').allInnerTexts()).toContainEqual(
    expect.stringContaining('src/checkout.js'),
  );
  expect(await page.getByRole('figure').innerText()).toMatch(
    /Direct\s+src\/checkout.js\s+Indirect\s+src\/receipt.js/,
  );
  await seen(page, '1 of 3 done');
  expect(await page.getByText('probably left out').count()).toBe(0);
  await button(page, 'Reasoning').click();
  await seen(page, 'probably left out');
  expect(await seriousFaults(page)).toEqual([]);
  await page.reload();
  expect(cart()).toBe(SHOP['src/cart.js']);
  await button(approval, 'Allow once').click();

  await button(page, '1 file changed').click();
  await seen(page, '✔ counts each item');
  expect(await page.locator('.code-block .hljs-number').first().innerText()).toBe('250');
  const changes = page.getByRole('region', { name: 'Changes' });
  await seen(changes, 'line.quantity');
  await seen(changes, 'Checks passed');
  expect(Number(await page.getByLabel('Context used').getAttribute('value'))).toBeGreaterThan(0);
  expect(cart()).toContain('line.quantity');
  expect(await seriousFaults(page)).toEqual([]);
  await button(changes, 'Undo this turn').click();
  await seen(changes, 'This turn was undone');
  expect(cart()).toBe(SHOP['src/cart.js']);

  await send(page, 'Explain');
  await seen(page, 'Thinking aloud');
  await page.getByLabel('Message', { exact: true }).fill('Half a thought');
  await page.reload();
  await seen(page, 'Thinking aloud');
  await seen(changes, 'This turn was undone');
  expect(await page.getByLabel('Message', { exact: true }).inputValue()).toBe('Half a thought');

  await kerf.crash();
  await seen(page, 'Connection lost');
  await kerf.restart();
  await button(page, 'Continue').click();
  await seen(page, 'Back again.');
  expect(await page.locator('.typed').allInnerTexts()).toEqual(['Fix the total', 'Explain', 'Continue.']);
  expect(await page.getByText(/Connection lost|Thinking aloud/).count()).toBe(0);
}, 180_000);

test('by keyboard in a narrow window: reject, always, live output, steer, stop, retry and fail', async () => {
  const run = (command) => callTool('bash', { command });
  const [page, kerf] = await Promise.all([
    newPage({ viewport: { width: 380, height: 700 } }),
    startKerf(
      [
        run('rm -rf kept'),
        run('rm -rf build'),
        run('rm -rf build'),
        run('echo $((6 * 7)) so far; sleep 600'),
        { status: 429, message: 'Slow down', headers: { 'retry-after': '50' } },
        { status: 400, message: 'No such model' },
      ],
      { 'kept/a': '' },
    ),
  ]);
  async function tabTo(locator, key = 'Tab') {
    await locator.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${locator}`);
  }
  const type = (text) => page.keyboard.type(`${text}\n`);

  await page.goto(kerf.link);
  await tabTo(button(page, 'Start session'));
  await type('');
  await seen(page, 'What should Kerf do');
  await type('Clean');
  await tabTo(page.getByLabel('Note for the model'), 'Shift+Tab');
  expect(await page.evaluate(() => document.querySelector('.viewport').scrollWidth)).toBeLessThanOrEqual(380);
  await type('Not that');
  await seen(page, 'rm -rf build');
  await page.getByPlaceholder('Press ↑ to answer').press('ArrowUp');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Always allow');
  await type('');
  await seen(page, '42 so far');
  expect(kerf.model.requests[1].last).toContain('Not that');
  expect(existsSync(join(kerf.directory, 'kept/a'))).toBe(true);

  await type('Hurry');
  await seen(page, 'Before the next step');
  await page.keyboard.press('Escape');
  await seen(page.locator('.composer'), 'Hurry');
  await type('');
  await seen(page, 'Slow down');
  await page.keyboard.press('Escape');
  await tabTo(button(page, 'Continue'), 'Shift+Tab');
  await type('');
  await seen(page, 'No such model');
  await page.getByLabel('Message', { exact: true }).press('ArrowUp');
  await page.locator('.composer').getByText('Continue.').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
}, 120_000);
