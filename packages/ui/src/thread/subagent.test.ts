import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import { seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('a command starts a subagent, whose log opens from its call while it works', async () => {
  const watched = Promise.withResolvers();
  const steps = [
    callTool('task', { agent: 'explore', prompt: 'Find the fruit' }),
    callTool('read_file', { path: 'a.txt' }),
    watched.promise.then(() => 'It is a kiwi.'),
    'All done.',
  ];
  const files = { 'a.txt': 'kiwi', '.claude/commands/look.md': 'Look for $1.' };
  const [page, kerf] = await Promise.all([newPage(), startKerf((_, index) => steps[index], files)]);
  await startSession(page, kerf.link);
  await send(page, '/look fruit');
  await seen(page.locator('.tool'), 'Read a.txt');
  await page.getByRole('link', { name: 'Open the subagent’s log' }).click();
  await seen(page.locator('.tool'), 'a.txt');
  watched.resolve();
  await seen(page, 'It is a kiwi.');
  expect(await page.getByLabel('Message', { exact: true }).count()).toBe(0);
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'Back to the session' }).click();
  await seen(page, 'All done.');
  expect(kerf.model.requests[0].last).toContain('Look for fruit.');
});
