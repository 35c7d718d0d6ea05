import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import { button, chooseInMenu, seen, startKerf, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('a first run: the token, no model, and sessions made, found, renamed and deleted', async () => {
  const [page, kerf] = await Promise.all([newPage(), startKerf()]);
  await page.goto(`${kerf.url}/#token=wrong`);
  await seen(page, 'That token was refused');
  await page.getByLabel('Token').fill(kerf.token);
  await button(page, 'Connect').click();
  await seen(page, 'No model is set');
  expect(await seriousFaults(page)).toEqual([]);

  const parent = await temporaryProject({ 'shop/a': '', 'billing/a': '', 'old/shop/a': '' });
  const sidebar = page.getByRole('navigation');
  async function start(folder) {
    await sidebar.getByLabel('New session').click();
    await page.getByLabel('Folder', { exact: true }).fill(`${parent}/${folder}`);
    await page.getByRole('radio', { name: 'plan' }).check();
    await button(page, 'Start session').click();
  }
  await start('missing');
  await seen(page, 'There is no folder at');
  for (const folder of ['shop', 'billing']) {
    await start(folder);
    await chooseInMenu(page, 'Rename');
    await page.getByLabel('Title').fill(`Work on ${folder}`);
    await page.keyboard.press('Enter');
    await seen(sidebar, `Work on ${folder}`);
  }
  expect(await sidebar.getByRole('heading').allInnerTexts()).toEqual(['billing', 'shop']);
  expect(await page.getByLabel('Agent').inputValue()).toBe('plan');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('on shop\n');
  await seen(page, 'What should Kerf do in shop?');
  await chooseInMenu(page, 'Delete');
  await button(page.getByRole('dialog'), 'Delete').click();
  await sidebar.getByText('Work on shop').waitFor({ state: 'detached' });

  await start('shop');
  await seen(page, 'What should Kerf do');
  await start('old/shop');
  await sidebar.getByRole('heading', { name: /old ?\/shop/ }).waitFor();

  await button(page, 'Theme').click({ clickCount: 2 });
  await page.reload();
  await seen(sidebar, 'Work on billing');
  expect(await page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
});
