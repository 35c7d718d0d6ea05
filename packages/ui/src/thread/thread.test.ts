import { serveKerf } from '@kerf/testing';
import { expect, test } from 'vitest';
import { longSession } from '../test-support/long-session.ts';
import { button, withBrowser } from '../test-support/page-test.ts';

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
