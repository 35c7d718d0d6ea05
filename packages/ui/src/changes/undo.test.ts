import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seriousFaults } from '../test-support/browser.ts';
import { button, seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

const write = (path, content = 'new\n') => ({ tool: 'write_file', input: { path, content } });

/** Runs one turn in a project whose files `a`, `b` and `c` hold `old`, and opens its changes. */
async function afterTurn(script, files = {}) {
  const project = { a: 'old\n', b: 'old\n', c: 'old\n', ...files };
  const [page, kerf] = await Promise.all([newPage(), startKerf(script, project, { git: true })]);
  await startSession(page, kerf.link);
  await send(page, 'Go');
  await button(page, /files changed/).click();
  return {
    page,
    panel: page.getByRole('region', { name: 'Changes' }),
    contents: () => ['a', 'b', 'c'].map((name) => readFileSync(join(kerf.directory, name), 'utf8').trim()),
    save: (name) => writeFileSync(join(kerf.directory, name), 'mine\n'),
  };
}

test('a double click forces nothing, and forcing covers only the files that were named', async () => {
  const { page, panel, contents, save } = await afterTurn([
    { calls: ['a', 'b', 'c'].map((name) => write(name)) },
    'Done.',
  ]);
  save('a');
  await button(panel, 'Undo this turn').dblclick({ delay: 150 });
  await button(panel, 'Replace 1 file').waitFor();
  expect(contents()).toEqual(['mine', 'new', 'new']);
  expect(await seriousFaults(page)).toEqual([]);

  save('b');
  await button(panel, 'Replace 1 file').dblclick({ delay: 150 });
  await panel.getByRole('alert').getByText('b', { exact: true }).waitFor();
  expect(contents()).toEqual(['mine', 'mine', 'new']);
  await button(panel, 'Keep them, and undo the rest').click();
  await seen(panel, 'Kept, as asked: b');
  expect(contents()).toEqual(['old', 'mine', 'old']);

  await button(panel, 'Redo').dblclick({ delay: 150 });
  await button(panel, 'Undo this turn').waitFor();
  expect(contents()).toEqual(['mine', 'mine', 'new']);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'detached' });
}, 120_000);

test('marked and left-out files are named, some files are undone, and the whole session is shown', async () => {
  const commit = 'git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m x';
  const { page, panel, contents } = await afterTurn(
    [
      { calls: [write('a'), write('b'), write('local.toml', 'hidden = 1\n')] },
      callTool('bash', { command: `node -e "fs.writeFileSync('c', 'new')"; ${commit}` }),
      'Done.',
    ],
    { '.gitignore': 'local.toml\n' },
  );
  await seen(panel, 'local.toml was added. It is not shown, as git ignores it.');
  expect(await panel.innerText()).not.toContain('hidden');
  expect(await panel.locator('label', { hasText: 'during a command' }).innerText()).toMatch(/^c\s/);

  await panel.getByLabel('c during a command').uncheck();
  await panel.getByLabel('b', { exact: true }).uncheck();
  await button(panel, 'Undo only 2 files for now').click();
  await seen(panel, '2 files of this turn undone.');
  expect(contents()).toEqual(['old', 'new', 'new']);

  await panel.getByLabel('Turn').selectOption('The whole session');
  await expect
    .poll(() => panel.locator('.file-diff .mono').allInnerTexts(), { timeout: 20_000 })
    .toEqual(['b', 'c']);
  await panel.getByLabel('Turn').selectOption({ index: 1 });
  await panel.getByLabel('c during a command').uncheck();
  expect(await seriousFaults(page)).toEqual([]);
  await button(panel, 'Undo the turn, but keep 1 file').click();
  await seen(panel, 'The turn moved HEAD');
  expect(contents()).toEqual(['old', 'old', 'new']);
}, 120_000);
