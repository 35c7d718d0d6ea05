import { type Script, serveKerf, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import type { Browser } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished } from 'vitest';
import { CHROMIUM, launchBrowser, NO_CHROMIUM } from './browser.ts';

/** Gives a test file one browser, and the function that opens a tab which must meet no error. */
export function withBrowser() {
  let browser: Browser | undefined;
  beforeEach(({ skip }) => skip(!CHROMIUM, NO_CHROMIUM));
  afterAll(() => browser?.close());

  return async (options = {}) => {
    browser ??= await launchBrowser();
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

/** `kerf serve` in a project of these files. Without a script it has no model. */
export async function startKerf(script?: Script, files = {}, { git = false } = {}) {
  const model = script && (await startModelServer(script));
  const options = {
    cwd: await temporaryProject(files, { git }),
    env: { ...model?.env, HOME: temporaryFolder() },
  };
  let kerf = await serveKerf([], options);
  onTestFinished(async () => {
    await kerf.dispose();
    await model?.dispose();
  });
  return {
    ...kerf,
    model,
    directory: options.cwd,
    async crash() {
      kerf.process.kill('SIGKILL');
      await kerf.process;
    },
    async restart() {
      kerf = await serveKerf(['--port', new URL(kerf.url).port, '--token', kerf.token], options);
    },
  };
}

export const button = (page, name) => page.getByRole('button', { name });

export async function chooseInMenu(page, name) {
  await button(page, 'Session menu').click();
  await page.getByRole('menuitem', { name }).click();
}

export const messageBox = (page) => page.getByLabel('Message', { exact: true });

/** Resolves once this has the keyboard. */
export const focused = (locator) => locator.and(locator.page().locator(':focus')).waitFor();

export const seen = (page, text) => page.getByText(text).first().waitFor();

export async function startSession(page, link) {
  await page.goto(link);
  await button(page, 'Start session').click();
  await seen(page, 'What should Kerf do');
}

export async function send(page, text, key = 'Enter') {
  await messageBox(page).fill(text);
  await page.keyboard.press(key);
}
