import { existsSync } from 'node:fs';
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';

const PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export const CHROMIUM = process.env.KERF_TEST_CHROMIUM ?? PLACES.find(existsSync);
export const NO_CHROMIUM = 'No Chromium was found. Install it, or name it in KERF_TEST_CHROMIUM.';

export function launchBrowser(): Promise<Browser> {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  // No name resolves, so the browser reaches loopback alone.
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath: CHROMIUM, args });
}

/** What axe rates as serious or worse, in light and in dark. */
export async function seriousFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate<axe.Result[]>(
      'axe.run({ preload: false, resultTypes: ["violations"] }).then((results) => results.violations)',
    );
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        faults.push(`${colorScheme}: ${id}: ${nodes[0]?.html}`);
    }
  }
  return faults;
}
