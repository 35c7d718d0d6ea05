import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { hasBubblewrap, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, test, vi } from 'vitest';
import { openConfined } from './test-support/open-confined.ts';

const PNPM = 'node_modules/.pnpm/@a+x@1.0.0/node_modules/@a/x';
const UV = '.venv/lib/python3.12/site-packages';

/** Links a package's files to a store, and gives the texts of `code` there and in the project. */
function install(root, marker, code) {
  const store = temporaryFolder();
  for (const [index, path] of [marker, code].entries()) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${store}/${index}`, 'original\n', { mode: 0o755 });
    linkSync(`${store}/${index}`, `${root}/${path}`);
  }
  return () => [`${store}/1`, `${root}/${code}`].map((path) => readFileSync(path, 'utf8'));
}

describe.skipIf(!hasBubblewrap())('under bubblewrap (skipped where it does not run)', () => {
  test.each([
    ['pnpm', `${PNPM}/package.json`, `${PNPM}/index.js`],
    ['Bun in a subfolder', 'web/node_modules/@a/x/package.json', 'web/node_modules/@a/x/index.js'],
    ['uv', `${UV}/x-1.dist-info/METADATA`, `${UV}/x/main.py`],
  ])("a script that rewrites a file of %s changes only the project's", async (_, marker, code) => {
    const root = await temporaryProject({ 'fix.sh': `echo new >${code}` });
    const texts = install(root, marker, code);
    const { workspace } = await openConfined(root);
    const { bash } = codingTools(workspace);
    const run = (command) => bash.execute({ command }, { toolCallId: '1', messages: [] });
    expect((await run('sh fix.sh')).confinement).toMatch(/run it again\.$/);
    expect(texts()).toEqual(['original\n', 'original\n']);
    expect(await run('sh fix.sh')).toMatchObject({ exitCode: 0 });
    expect([texts(), statSync(`${root}/${code}`).mode & 0o777]).toEqual([['original\n', 'new\n'], 0o755]);
  });

  test('an install or a removal works at once, and nothing else makes copies', async () => {
    const root = await temporaryProject({ pnpm: `echo new >${PNPM}/index.js` });
    const texts = install(root, `${PNPM}/package.json`, `${PNPM}/index.js`);
    install(root, `${UV}/x-1.dist-info/METADATA`, `${UV}/x/main.py`);
    const links = () =>
      [`${PNPM}/index.js`, `${UV}/x/main.py`].map((path) => statSync(`${root}/${path}`).nlink);
    const { run } = await openConfined(root);
    const reading = await run(`cat ${PNPM}/index.js ${UV}/x/main.py >/dev/null; mkdir node_modules/.cache`);
    expect([reading.output, links()]).toEqual(['', [2, 2]]);
    expect((await run('echo node_modules; touch /usr/kerf-test')).runAgain).toBeUndefined();
    expect((await run('sh pnpm --filter web add y')).output).toBe('');
    expect([texts(), links()]).toEqual([
      ['original\n', 'new\n'],
      [1, 2],
    ]);
    await run('rm -rf .venv');
    expect(existsSync(`${root}/.venv`)).toBe(false);
  });

  test("Node's refusal to make a cache folder in a flat layout is known, and Vite meets none", async () => {
    const script = `${process.execPath} -e "fs.promises.mkdir('node_modules/.cache/a', { recursive: true })"`;
    for (const name of ['x', 'vite']) {
      const root = await temporaryProject({ npm: script });
      install(root, `node_modules/${name}/package.json`, `node_modules/${name}/index.js`);
      const { run } = await openConfined(root);
      if (name === 'x') expect((await run('sh npm test')).runAgain).toBe(true);
      expect((await run('sh npm test')).output).toBe('');
    }
  });

  test.each(['installs', 'removes and installs again'])('what the user %s is protected too', async (act) => {
    const root = await temporaryProject({ 'fix.sh': `echo new >${PNPM}/index.js` });
    if (act !== 'installs') install(root, `${PNPM}/package.json`, `${PNPM}/index.js`);
    const { run, confinement } = await openConfined(root);
    await run(':');
    const { revision } = confinement;
    rmSync(`${root}/node_modules`, { recursive: true, force: true });
    const texts = install(root, `${PNPM}/package.json`, `${PNPM}/index.js`);
    await vi.waitFor(() => expect(confinement.revision).toBeGreaterThan(revision), 20_000);
    expect([(await run('sh fix.sh')).runAgain, texts()]).toEqual([true, ['original\n', 'original\n']]);
  });
});
