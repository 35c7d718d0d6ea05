import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import {
  button,
  chooseInMenu,
  focused,
  messageBox,
  seen,
  send,
  startKerf,
  startSession,
  withBrowser,
} from '../test-support/page-test.ts';

const newPage = withBrowser();
const ENDLESS = { text: `Thinking aloud ${'and on '.repeat(1000)}`, chunkDelayMs: 300 };
const holds = (page, text) =>
  expect.poll(() => messageBox(page).inputValue(), { timeout: 30_000 }).toBe(text);

test('completion, pasted and dropped files, a shell command, export, fork and rewind', async () => {
  const steps = [callTool('write_file', { path: 'new.txt', content: 'x' }), 'Written.'];
  const [page, kerf] = await Promise.all([newPage(), startKerf(steps, { 'my notes/fruit.txt': 'kiwi' })]);
  await startSession(page, kerf.link);
  await page.keyboard.type('!echo $((6 * 7))\n');
  await seen(page.locator('.tool .output'), '42');
  await page.keyboard.type('Use @frui');
  await page.getByRole('option', { name: 'fruit.txt' }).waitFor();
  await page.keyboard.press('Tab');
  await messageBox(page).evaluate((box) => {
    const holding = (name) => {
      const data = new DataTransfer();
      data.items.add(new File([`text of ${name}`], name));
      return data;
    };
    const options = { bubbles: true, cancelable: true };
    box.dispatchEvent(new ClipboardEvent('paste', { ...options, clipboardData: holding('pasted.txt') }));
    setTimeout(
      () =>
        document.body.dispatchEvent(
          new DragEvent('drop', { ...options, dataTransfer: holding('dropped.txt') }),
        ),
      100,
    );
  });
  await button(page, 'Remove dropped.txt').waitFor();
  await page.keyboard.press('Enter');
  await button(page, '1 file changed').waitFor();
  const sent = JSON.stringify(kerf.model.requests[0].body.messages);
  for (const text of ['kiwi', 'text of pasted.txt', 'text of dropped.txt', '42'])
    expect(sent).toContain(text);

  await button(page, 'Session menu').press('Enter');
  await focused(page.getByRole('menuitem', { name: 'Rewind' }));
  expect(await seriousFaults(page)).toEqual([]);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowUp');
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Written.');

  await button(page, 'Fork from here').press('Enter');
  await seen(page, 'a copy of');
  await page.keyboard.type('/rewi');
  await page.getByRole('option', { name: '/rewind' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.type('\n\n');
  await focused(page.getByLabel('Filter'));
  await page.keyboard.press('Enter');
  await page.getByRole('option', { name: 'The conversation and the files' }).waitFor();
  await page.keyboard.press('Enter');
  await holds(page, 'Use @"my notes/fruit.txt" ');
  await focused(messageBox(page));
  await page.locator('.turn-end').waitFor({ state: 'detached' });
  expect(() => readFileSync(join(kerf.directory, 'new.txt'))).toThrow('ENOENT');
}, 120_000);

test('grants, a refusal, a job past Stop, a late agent, a withdrawn message, and a plan', async () => {
  const todos = ['completed', 'cancelled', 'pending'].map((status) => ({ content: status, status }));
  const steps = [
    callTool('bash', { command: 'rm -rf kept' }),
    callTool('bash', { command: 'rm -rf one; rm -rf two; rm -rf three; rm -rf four' }),
    {
      calls: [
        { tool: 'todowrite', input: { todos } },
        { tool: 'bash', input: { command: 'sleep 600', background: true } },
      ],
    },
    ENDLESS,
    'The plan: edit kept/a.',
    'Built.',
  ];
  const [page, kerf] = await Promise.all([newPage(), startKerf(steps, { 'kept/a': '' })]);
  await startSession(page, kerf.link);
  await send(page, `Work\n${'a line of a long paste\n'.repeat(399)}`);
  await button(page, 'Show all 400 lines').waitFor();
  await button(page, 'Reject').click();
  await seen(page, 'You refused this.');
  await seen(page, /Always allows.*one.*two.*three.*four/);
  await button(page, 'Always allow').click();
  await seen(page, 'Thinking aloud');
  await seen(page, '1 of 2 done');
  expect(await page.getByText('Do not try it another way').count()).toBe(0);

  await page.getByLabel('Agent').selectOption('plan');
  await seen(page, 'The plan agent takes over from the next turn');
  await page.locator('[type=file]').setInputFiles({ name: 'a.txt', mimeType: '', buffer: Buffer.from('a') });
  await send(page, 'On second thoughts', 'Alt+Enter');
  await button(page, 'Withdraw').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Withdraw').press('Enter');
  await holds(page, 'On second thoughts');
  await button(page, 'Remove a.txt').waitFor();
  await button(page, 'Stop').press('Enter');
  await seen(page, 'Interrupted');
  await button(page, 'End sleep 600').press('Enter');
  await page.getByRole('list', { name: 'Background jobs' }).waitFor({ state: 'detached' });

  for (const left of [4, 3]) {
    await chooseInMenu(page, 'Permissions');
    await focused(page.getByLabel('Filter'));
    expect(await page.getByRole('dialog').getByRole('option').count()).toBe(left);
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await messageBox(page).press('Enter');
  await button(page, 'Build the plan').press('Enter');
  await seen(page, 'Built.');
  expect(await page.getByLabel('Agent').inputValue()).toBe('build');
}, 120_000);

test('a message whose answer is lost counts once, and the error goes by itself', async () => {
  const [page, kerf] = await Promise.all([newPage(), startKerf(['First.', 'Second.'])]);
  await startSession(page, kerf.link);
  await page.route('**/prompt', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const failed = page.waitForEvent('requestfailed');
  await send(page, 'It arrives');
  await failed;
  await seen(page, 'First.');
  await holds(page, '');

  await page.route('**/prompt', (route) => route.abort(), { times: 1 });
  await send(page, 'It does not');
  await holds(page, 'It does not');
  await page.getByText('Could not reach Kerf').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await seen(page, 'Second.');
  expect(await page.locator('.typed').allInnerTexts()).toEqual(['It arrives', 'It does not']);
});
