import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import { button, seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';
import { SHOP } from '../test-support/shop.ts';

const newPage = withBrowser();

test('with no model, a suggested rename is approved and made, and any other request gets advice', async () => {
  const [page, kerf] = await Promise.all([newPage(), startKerf(undefined, SHOP)]);
  await startSession(page, kerf.link);
  await button(page, 'rename total to sum').click();
  await button(page, 'Send').click();
  await page.locator('.approval [data-kind=added] mark', { hasText: 'sum' }).first().waitFor();
  await button(page, 'Allow once').click();
  await button(page, '3 files changed').waitFor();
  expect(readFileSync(join(kerf.directory, 'src/checkout.js'), 'utf8')).toContain('import { sum }');

  await send(page, 'Write me a poem');
  await seen(page.locator('[data-status=stuck] li'), 'remove dead code');
  expect(await button(page, 'Continue').count()).toBe(0);
  expect(await seriousFaults(page)).toEqual([]);
});
