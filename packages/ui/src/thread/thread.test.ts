import { callTool, serveKerf } from '@kerf/testing';
import { expect, test } from 'vitest';
import { longSession } from '../test-support/long-session.ts';
import { button, seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('a session of 2,000 messages opens at its end, and scrolls through a window of rows', async () => {
  const data = longSession(2000);
  await using kerf = await serveKerf([], { cwd: data, env: { KERF_DATA_DIR: data } });
  const page = await newPage();
  const inView = (text) =>
    page.waitForFunction((wanted) => {
      const found = [...document.querySelectorAll('.typed')].find((row) => row.textContent === wanted);
      const top = found?.getBoundingClientRect().top;
      return top > 0 && top < innerHeight;
    }, text);
  const questions = async () =>
    (await page.locator('.typed').allInnerTexts()).map((text) => Number(text.split(' ')[1]));
  await page.goto(`${kerf.link}&session=long`);
  await inView('Question 499');
  // The log is of format version 1, whose calls have no view.
  expect(await page.locator('.tool').last().innerText()).toMatch(/Edit file\s+src\/cart.ts\s+\+1\s*−1/);

  await page.mouse.move(700, 300);
  for (const [distance, arrived] of [
    [-1500, (shown) => shown[0] < 465],
    [1500, (shown) => shown.at(-1) > 487],
  ]) {
    for (let shown = []; !arrived(shown); ) {
      await page.mouse.wheel(0, distance);
      shown = await questions();
      expect(shown.length).toBeLessThan(25);
      expect(shown).toEqual(shown.map((_, position) => shown[0] + position));
    }
  }
  await button(page, 'Go to the latest message').click();
  await inView('Question 499');
});

test('Stop keeps the output and the words so far, and gives a queued message back, once', async () => {
  const slow = { text: `The cause is in the parser. ${'More. '.repeat(800)}`, chunkDelayMs: 200 };
  const script = [callTool('bash', { command: 'echo he""re; sleep 300' }), slow];
  const [page, kerf] = await Promise.all([newPage(), startKerf(script)]);
  const box = page.getByLabel('Message', { exact: true });
  const output = page.locator('.tool').getByText('here', { exact: true });
  await startSession(page, kerf.link);
  await send(page, 'Go');
  await output.waitFor();
  await send(page, 'Then deploy', 'Alt+Enter');
  await page.locator('.pending').waitFor();
  await box.fill('A draft');
  await button(page, 'Stop').click();
  await expect.poll(() => box.inputValue(), { timeout: 30_000 }).toBe('Then deploy\n\nA draft');
  await page.reload();
  await output.waitFor();
  expect(await box.inputValue()).toBe('Then deploy\n\nA draft');
  expect(kerf.model.requests).toHaveLength(1);

  await send(page, 'Explain');
  await seen(page, 'The cause is');
  await button(page, 'Stop').click();
  await button(page, 'Stop').waitFor({ state: 'detached' });
  await page.reload();
  await seen(page, 'The cause is');
  expect(await box.inputValue()).toBe('');
});
