import { join } from 'node:path';
import { runGit, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { NO_MODEL, setUp } from '../test-support/set-up.ts';

const body =
  '(items) {\n  return items.filter((item) => item.count > 0).reduce((sum, item) => sum + item.price * item.count, 0);\n}\n';
const FILES = {
  'package.json': JSON.stringify({ type: 'module', main: 'main.js', scripts: { build: 'node main.js' } }),
  'src/cart.js': `export function total${body}export function unused() {}\n`,
  'src/"b]ill.js': `import { total } from './cart.js';\nexport const bill = () => total([]) + sum([]);\nfunction sum${body}`,
  'main.js': `import { bill } from './src/"b]ill.js';\nbill();\n`,
};

async function project(files = FILES) {
  const { kerf, cwd, ...rest } = await setUp([], files, true);
  const run = (...args) => kerf([...args, '--dir', cwd], { cwd: temporaryFolder(), env: NO_MODEL });
  return { ...rest, cwd, run, json: async (...args) => JSON.parse((await run(...args, '--json')).stdout) };
}

test('questions are answered for a person', async () => {
  const { run } = await project();
  const text = async (...args) => (await run(...args)).stdout;
  expect(await text('profile')).toContain('.: npm run build  (from package.json)');
  expect(await text('symbols', 'src/cart.js')).toBe(
    'src/cart.js:1  function total\nsrc/cart.js:4  function unused',
  );
  expect(await text('refs', 'total')).toMatch(/Used \(2\)\n.*:1:10 {2}import.*\n.*:2:27 {2}call/);
  expect(await text('impact', 'total')).toBe('Direct (1)\n  src/"b]ill.js\nIndirect (1)\n  main.js');
  expect(await text('trace', 'total')).toBe(
    '(top level) (main.js:2) → bill (src/"b]ill.js:2) → total (src/cart.js:1)',
  );
  expect(await text('dead')).toMatch(/^src\/cart.js:4 {2}function unused: .+$/);
  expect(await text('duplicates')).toMatch(/^Identical\..*\n.*function sum\n.*function total$/);
  expect((await text('impact', 'src/cart.js', '--mermaid')).split('\n  ')).toEqual([
    'flowchart RL',
    'f0{{"src/cart.js"}}',
    'f1["src/#34;b#93;ill.js"]',
    'f2["main.js"]',
    'f1 --> f0',
    'f2 --> f1',
  ]);
});

test('with --json an answer is one value, and so is a refusal', async () => {
  const { run, json } = await project();
  expect(await json('impact', 'src/cart.js')).toEqual({
    direct: ['src/"b]ill.js'],
    indirect: ['main.js'],
    typeOnly: [],
    tests: [],
  });
  const { exitCode, stdout } = await run('refs', 'nothing', '--json');
  expect([exitCode, JSON.parse(stdout).error.code]).toEqual([1, 'validation']);
});

test('a change has a dry run, keeps to its scope, and names what stops it', async () => {
  const { run, json, read } = await project();
  expect((await run('rename', 'total', 'amount', '--dry-run')).stdout).toContain('+export function amount');
  const outside = await run('rename', 'total', 'amount', '--scope', 'src/cart.js');
  expect([outside.exitCode, outside.stderr]).toEqual([
    1,
    expect.stringContaining('Nothing was changed.\n  src/"b]ill.js'),
  ]);
  expect(read('src/cart.js')).toBe(FILES['src/cart.js']);
  expect(await json('rename', 'total', 'amount')).toMatchObject({ applied: true, edits: 3 });
  expect(await json('duplicates', '--merge', 'amount')).toMatchObject({ files: ['src/"b]ill.js'] });
  expect((await run('verify')).stdout).toBe('Build passed: npm run build');
});

test('verify compares a failure with the last commit, in a folder below the top too', async () => {
  const nested = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`app/${path}`, text]));
  const { kerf, cwd } = await setUp([], nested, true);
  const verify = async () => JSON.parse((await kerf(['verify', '--json', '--dir', 'app'])).stdout);
  writeFiles(cwd, { 'app/src/cart.js': 'export const total = () => missing;\n' });
  expect(await verify()).toMatchObject({
    origin: 'new',
    findings: [{ path: 'src/cart.js', line: 1, related: true }],
  });
  expect(await runGit(cwd, 'status', '--short')).toBe(' M app/src/cart.js');
  await runGit(cwd, 'commit', '-am', 'Break');
  writeFiles(cwd, { 'app/README.md': '' });
  expect(await verify()).toMatchObject({ status: 'failed', origin: 'existing' });
});

test('verify exits with 3 when a command needs approval, and runs it with --yes', async () => {
  const { run, env } = await project({ 'a.txt': '' });
  writeFiles(join(env.XDG_CONFIG_HOME, 'kerf'), {
    'settings.json': '{ "commands": { "build": "rm -rf out" } }',
  });
  const refused = await run('verify');
  expect([refused.exitCode, refused.stdout]).toEqual([
    3,
    expect.stringMatching(/^Build not run: rm -rf out\n.*--yes/),
  ]);
  expect((await run('verify', '--yes')).exitCode).toBe(0);

  const permissions = [{ action: 'shell', resource: 'true', effect: 'deny' }];
  writeFiles(join(env.XDG_CONFIG_HOME, 'kerf'), {
    'settings.json': JSON.stringify({ commands: { build: 'true' }, permissions }),
  });
  expect((await run('verify', '--yes')).stdout).toContain('To allow it, change that rule.');
});
