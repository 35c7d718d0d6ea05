// Opens a short and a long session in Chromium, and scrolls the long one.
import assert from 'node:assert/strict';
import { serveKerf } from '@kerf/testing';
import { CHROMIUM, launchBrowser, NO_CHROMIUM } from '../../packages/ui/src/test-support/browser.ts';
import { longSession } from '../../packages/ui/src/test-support/long-session.ts';
import { type Contender, contender, race, report, scale, spreadOf } from '../measure.ts';

const SHORT = 40;
const LONG = 4 * Math.ceil(500 * scale);
const FRAMES = 600;
const PIXELS_A_FRAME = 80;

if (!CHROMIUM) {
  console.log(`Not run. ${NO_CHROMIUM}`);
  process.exit();
}

await using running = new AsyncDisposableStack();
const page = await running.use(await launchBrowser()).newPage();
const firstQuestion = async (): Promise<number> =>
  Number((await page.locator('.typed').first().innerText()).split(' ')[1]);

async function opening(messages: number): Promise<Contender> {
  const data = longSession(messages);
  const { link } = running.use(await serveKerf([], { cwd: data, env: { KERF_DATA_DIR: data } }));
  return contender({
    prepare: () => page.goto('about:blank'),
    async run() {
      await page.goto(`${link}&session=long`);
      await page.waitForFunction(
        () => 'document' in globalThis && Object(globalThis).document.querySelector('.typed'),
      );
    },
    check: async () =>
      assert.equal(await page.locator('.typed').last().innerText(), `Question ${messages / 4 - 1}`),
  });
}

/** The time that each frame takes while the thread moves this far in each. */
function frameTimes(pixels: number): Promise<number[]> {
  return page.evaluate(`(async () => {
    const times = [];
    while (times.length < ${FRAMES}) {
      const start = performance.now();
      document.querySelector('.viewport').scrollBy(0, ${pixels});
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

const long = await opening(LONG);
const opened = await race(
  { [`${SHORT} messages`]: await opening(SHORT), [`${LONG} messages`]: long },
  { rounds: 7 },
);
report('Loading the page and opening a session', opened, { baseline: `${SHORT} messages` });

await long.prepare?.();
await long.run();
const still = await frameTimes(0);
const from = await firstQuestion();
const moving = await frameTimes(-PIXELS_A_FRAME);
const passed = 4 * (from - (await firstQuestion()));
assert(passed > 0, 'Scrolling brought no earlier message');
report(
  `A frame, with ${LONG} messages`,
  { still: spreadOf(still), scrolling: spreadOf(moving) },
  { baseline: 'still' },
);
console.log(
  `  Longest of ${FRAMES} frames, scrolling past ${passed} messages: ${Math.max(...moving).toFixed(0)} ms`,
);
