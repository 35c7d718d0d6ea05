import { expect, test } from 'vitest';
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

const newPage = withBrowser();

test('the page switches the model, and shows attachments, thinking and the cost', async () => {
  const slow = { reasoning: 'Let me see. '.repeat(10), text: 'Two.', chunkDelayMs: 150 };
  const script = ['One.', { ...slow, usage: { input: 1_000_000, output: 0 } }];
  const [page, kerf] = await Promise.all([newPage(), startKerf(script, { 'a.txt': 'kiwi' })]);
  await startSession(page, kerf.link);
  await send(page, 'Look at @a.txt');
  await seen(page.locator('.attached'), 'a.txt');
  await seen(page, 'One.');

  await button(page, 'Model: scripted').click();
  await page.getByLabel('Filter').fill('groq/m');
  await page.keyboard.press('Enter');
  await seen(page, 'GROQ_API_KEY is not set');
  await page.getByLabel('Filter').fill('openai/gpt-4o');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await button(page, 'Effort: default').press('Enter');
  await focused(page.getByLabel('Filter'));
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.type('high\n');
  await focused(button(page, 'Effort: high'));
  await send(page, 'Again');
  await seen(page.getByRole('status'), 'Thinking');
  await seen(page.getByTitle('The cost of this turn'), '$2.50');
  // The first turn's price is unknown, so the session's is too.
  expect(await page.getByTitle('The cost of this session').count()).toBe(0);
  expect(kerf.model.requests.map(({ body }) => body.model)).toEqual(['scripted', 'gpt-4o']);
  await page.locator('.gauge').press('Enter');
  await seen(page, 'System prompt and tools');
  expect(await seriousFaults(page)).toEqual([]);
});
