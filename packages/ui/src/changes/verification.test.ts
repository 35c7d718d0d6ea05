import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('a verify call that ran nothing is shown as not run, and the turn as not tested', async () => {
  const steps = [
    callTool('write_file', { path: 'a.txt', content: 'a\n' }),
    callTool('verify', {}),
    'Written.',
  ];
  const page = await newPage();
  await startSession(page, (await startKerf(steps)).link);
  await send(page, 'Write it');
  await seen(page, 'Done, not tested: no test command was found');
  expect(await page.locator('.tool', { hasText: 'Verify' }).innerText()).toContain('Not run');
});
