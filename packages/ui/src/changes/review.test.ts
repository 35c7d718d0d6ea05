import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import {
  button,
  chooseInMenu,
  focused,
  messageBox,
  seen,
  send,
  startKerf,
  startSession,
  withBrowser,
} from '../test-support/page-test.ts';

const newPage = withBrowser();
const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join('');
const flat = (texts) => texts.map((text) => text.replace(/\s+/g, ' ').replace(' /', '/').trim());

test('a review by keyboard: evidence, side by side, comments as one message, one file undone, and the checks', async () => {
  const files = {
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
    'two.js': '// A number.\nexport const two = 3;\n',
  };
  const content = `import assert from 'node:assert';
import test from 'node:test';
import { two } from './two.js';
test('is two', () => assert.equal(two, 2));
`;
  const calls = [
    { tool: 'edit_file', input: { path: 'two.js', oldString: '3', newString: '2' } },
    { tool: 'write_file', input: { path: 'two.test.js', content } },
  ];
  const [page, kerf] = await Promise.all([
    newPage(),
    startKerf([{ calls }, 'Mended.', 'Noted.'], files, { git: true }),
  ]);
  await startSession(page, kerf.link);
  await send(page, 'Mend it');
  await seen(page.locator('.turn-end'), 'Failed before, passes now: two.test.js');

  await button(page, /^Changes$/).press('Enter');
  const changes = page.getByRole('region', { name: 'Changes' });
  await seen(changes, 'Failed before, passes now');
  await button(changes, 'Side by side').press('Enter');
  expect(flat(await changes.locator('.pair').nth(1).allInnerTexts())).toEqual([
    '2 − export const two = 3; 2 + export const two = 2;',
  ]);
  await button(changes, 'Undo two.js').press('Tab');
  await page.keyboard.type('\nWhy was it three?\n');
  await focused(button(changes, 'Comment on removed line 2'));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('\nName it better');
  expect(await seriousFaults(page)).toEqual([]);
  await page.reload();
  await seen(changes, 'Name it better');
  await button(changes, 'Send 2 comments').press('Enter');
  await seen(page, 'Noted.');
  await focused(messageBox(page));
  expect(kerf.model.requests[2].last).toContain(
    'two.js:2 (a removed line)\n> export const two = 3;\nWhy was it three?\n\ntwo.js:2\n> export const two = 2;\nName it better',
  );

  await button(page, /^Changes$/).press('Enter');
  await button(changes, 'Undo two.js').press('Enter');
  await seen(changes, 'Files have changed since');
  expect(readFileSync(join(kerf.directory, 'two.js'), 'utf8')).toBe(files['two.js']);
  expect(existsSync(join(kerf.directory, 'two.test.js'))).toBe(true);
  await button(changes, 'Run the checks').press('Enter');
  await seen(changes, 'Checks failed');
  expect(kerf.model.requests).toHaveLength(3);
  await page.keyboard.press('Escape');
  await focused(button(page, /^Changes$/));
}, 120_000);

test('each kind of change is named, calls count their lines, and output keeps its order', async () => {
  const command = String.raw`echo a; echo ERR >&2; echo b; printf '\0x' > b.bin; printf '\0n' > a.bin; rm c.bin
mkdir to; mv moved.txt tweaked.txt to; echo more >> to/tweaked.txt; printf 'a\r\n' > ends.txt; printf 'Ma\337\n' >> Größen.csv`;
  const files = {
    'b.bin': '\0b',
    'c.bin': '\0c',
    'ends.txt': 'a\n',
    'moved.txt': numbered('moved', 9),
    'tweaked.txt': numbered('tweaked', 9),
    'x.txt': numbered('old', 4),
    'y.txt': numbered('old', 50),
  };
  const steps = [
    callTool('edit_file', { path: 'x.txt', oldString: 'old', newString: 'new', replaceAll: true }),
    callTool('read_file', { path: 'y.txt' }),
    callTool('write_file', { path: 'y.txt', content: 'one\n' }),
    callTool('bash', { command }),
    'Changed.',
  ];
  const [page, kerf] = await Promise.all([newPage(), startKerf(steps, files, { git: true })]);
  writeFileSync(join(kerf.directory, 'Größen.csv'), 'Größe\n', 'latin1');
  await startSession(page, kerf.link);
  await send(page, 'Change it all');
  const [allow, changed] = [button(page, 'Allow once'), button(page, /files changed/)];
  await allow.or(changed).waitFor();
  if (await allow.isVisible()) await allow.click();
  await changed.click();
  expect(flat(await page.locator('.tool .diff-counts').allInnerTexts())).toEqual(['+4 −4', '+1 −50']);
  expect(await page.locator('.tool .output').innerText()).toBe('a\nERR\nb');
  await seen(page, 'Moved from');
  expect(flat(await page.locator('.changes .file-diff').allInnerTexts()).slice(0, 7)).toEqual([
    'Größen.csv +1 1 Größe 2 + Maß',
    'a.bin added A binary file was added.',
    'b.bin A binary file was changed.',
    'c.bin deleted A binary file was deleted.',
    'ends.txt Only its line ends changed, to CRLF.',
    'to/moved.txt moved Moved from moved.txt, with no change.',
    expect.stringMatching(/^to\/tweaked.txt moved \+1 Moved from tweaked.txt\. .* 10 \+ more$/),
  ]);
}, 120_000);

test('a session in a worktree waits in the list and behind the panel, and its work is brought back', async () => {
  const rules = JSON.stringify({ permissions: [{ action: 'edit', resource: '*', effect: 'ask' }] });
  const steps = [callTool('write_file', { path: 'a.txt', content: 'new\n' }), 'Written.'];
  const [page, kerf] = await Promise.all([
    newPage(),
    startKerf(steps, { '.kerf/settings.json': rules, '.gitignore': '*.toml' }, { git: true }),
  ]);
  await page.goto(kerf.link);
  await page.getByLabel('Work in a git worktree').press('Space');
  await page.keyboard.press('Enter');
  await send(page, 'Write it');
  await seen(page.getByRole('navigation'), 'Needs you');
  await page.setViewportSize({ width: 380, height: 700 });
  await button(page, /^Changes$/).press('Enter');
  await button(page, 'Show the request').press('Enter');
  await button(page, 'Allow once').press('Enter');
  await seen(page, 'Written.');
  await button(page, '1 file changed').waitFor();
  expect(existsSync(join(kerf.directory, 'a.txt'))).toBe(false);

  await button(page, /^Changes$/).press('Enter');
  await seen(page.locator('.changes'), 'a.txt');
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Bring back to').press('Enter');
  await seen(page, 'Nothing is left to bring back');
  expect(readFileSync(join(kerf.directory, 'a.txt'), 'utf8')).toBe('new\n');

  await chooseInMenu(page, 'Delete');
  const removal = page.getByLabel('Remove its worktree');
  expect(await removal.isChecked()).toBe(true);
  writeFileSync(join(await page.locator('dialog code').innerText(), 'local.toml'), '');
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await seen(page, /can't be brought back.*local\.toml/);
  expect(await removal.isChecked()).toBe(false);
  await removal.press('Space');
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await focused(page.getByLabel('Folder', { exact: true }));
  expect(existsSync(join(kerf.directory, '.git/worktrees'))).toBe(false);
}, 120_000);
