import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@kerf/client';
import { cleanEnvironment, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, seen, withBrowser } from '../../ui/src/test-support/page-test.ts';
import { CHANNELS } from './channels.ts';
import { destinationOf } from './destination.ts';
import { shakeHands } from './handshake.ts';

const DIST = join(import.meta.dirname, '../dist');

/** The built sidecar, as a child of Node in place of a utility process. */
function forkSidecar(settings = {}) {
  const env = { ...cleanEnvironment(), ...settings };
  const child = fork(join(DIST, 'sidecar.js'), { cwd: env.HOME, env, execArgv: [], silent: true });
  onTestFinished(() => void child.kill());
  return child;
}

test('the handshake gives the address and token, and stop ends the sidecar cleanly', async () => {
  const child = forkSidecar();
  const sidecar = await shakeHands(child);
  expect(await createClient(sidecar).health()).toMatchObject({ status: 'ok' });
  await sidecar.stop();
  expect(child.exitCode).toBe(0);
});

test('a sidecar that cannot start says why', async () => {
  await expect(shakeHands(forkSidecar({ KERF_LOG_LEVEL: 'loud' }))).rejects.toThrow(
    /did not start.*KERF_LOG_LEVEL/s,
  );
});

test.each([
  ['http://127.0.0.1:4096/#session=a', 'window'],
  ['http://127.0.0.1:40960/', 'browser'],
  ['http://127.0.0.1:4096@other.example/', 'browser'],
  ['https://other.example/', 'browser'],
  ['file:///etc/hosts', 'nowhere'],
  ['javascript:1', 'nowhere'],
  ['not an address', 'nowhere'],
])('%s opens in: %s', (address, destination) => {
  expect(destinationOf(address, 'http://127.0.0.1:4096')).toBe(destination);
});

describe('in Chromium', () => {
  const newPage = withBrowser();

  test('the page works through the built preload script, and leaves room for the buttons of macOS', async () => {
    const [page, { url, token }] = await Promise.all([newPage(), shakeHands(forkSidecar())]);
    const homeDirectory = await temporaryProject({ 'shop/a': '' });
    const facts = { serverUrl: url, serverToken: token, platform: 'darwin', homeDirectory };
    const answers = { [CHANNELS.facts]: facts, [CHANNELS.selectDirectory]: `${homeDirectory}/shop` };
    await page.addInitScript(`{
      const answers = ${JSON.stringify(answers)};
      const require = () => ({
        contextBridge: { exposeInMainWorld: (name, value) => { window[name] = value; } },
        ipcRenderer: { sendSync: (channel) => answers[channel], invoke: async (channel) => answers[channel] },
      });
      ${readFileSync(join(DIST, 'preload.cjs'), 'utf8')}
    }`);
    await page.goto(url);
    expect(await page.evaluate('Object.keys(kerf)')).toEqual([...Object.keys(facts), 'selectDirectory']);
    await button(page, 'Choose…').click();
    await button(page, 'Start session').click();
    await seen(page, 'What should Kerf do in shop?');
    expect((await page.locator('.brand img').boundingBox()).x).toBeGreaterThan(76);
    expect(await page.locator('.title-bar').evaluate((bar) => getComputedStyle(bar).appRegion)).toBe('drag');
  });
});
