import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runKerf, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';

const FILES = {
  'cart.js': 'export const total = 1;\n',
  'main.js': "import { total } from './cart.js';\nconsole.log(total);\n",
};

test('with no model setting the rules work, say so, and their turn can be undone', async () => {
  const place = { cwd: await temporaryProject(FILES), env: { HOME: temporaryFolder() } };
  const read = () => readFileSync(join(place.cwd, 'main.js'), 'utf8');
  const { exitCode, stdout, stderr } = await runKerf(['run', '把 total 重命名为 sum'], place);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain('No model is set, so the rules backend');
  expect(stdout).toContain('+export const sum = 1;');
  expect(read()).toContain('console.log(sum)');
  expect((await runKerf(['undo'], place)).exitCode).toBe(0);
  expect(read()).toBe(FILES['main.js']);
});

test('a request that no rule covers is exit 1, and says how to set a model', async () => {
  const { exitCode, stdout } = await runKerf(['run', 'add a discount'], {
    cwd: await temporaryProject(FILES),
  });
  expect(exitCode).toBe(1);
  expect(stdout).toContain('OPENAI_API_KEY');
});

test('--backend rules leaves a model that is set unused', async () => {
  const place = { cwd: await temporaryProject(FILES), env: { KERF_MODEL: 'no-such-provider/m' } };
  const chosen = await runKerf(['run', 'who uses total?', '--backend', 'rules'], place);
  expect(chosen).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('main.js:2') });
});

test.each([[['--agent', 'plan']], [['--scope', 'cart.js']]])(
  'with %j, a rename writes nothing',
  async (flags) => {
    const cwd = await temporaryProject(FILES);
    expect((await runKerf(['run', 'rename total to sum', ...flags], { cwd })).exitCode).toBe(1);
    expect(readFileSync(join(cwd, 'cart.js'), 'utf8')).toBe(FILES['cart.js']);
  },
);
