import { createClient } from '@kerf/client';
import { expect, test } from 'vitest';
import { seen, send, startKerf, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('more tabs than a browser has connections: each opens with no token, and catches up when shown', async () => {
  const [first, kerf] = await Promise.all([
    newPage({ viewport: { width: 400, height: 400 } }),
    startKerf(['Heard in both.']),
  ]);
  const { id } = await createClient(kerf).createSession({ directory: kerf.directory });
  // Every tab of a headless browser counts as in view.
  const setHidden = (page, value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await first.goto(`${kerf.link}&session=${id}`);
  await seen(first, 'What should Kerf do');
  let last = first;
  for (let count = 1; count < 7; count++) {
    await setHidden(last, true);
    last = await first.context().newPage();
    await last.goto(`${kerf.url}/#session=${id}`);
    await seen(last, 'What should Kerf do');
  }
  await send(last, 'Hello');
  await seen(last, 'Heard in both.');
  expect(await first.getByText('Heard in both.').count()).toBe(0);
  await setHidden(first, false);
  await seen(first, 'Heard in both.');
}, 180_000);
