import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  cleanEnvironment,
  makePdf,
  startModelServer,
  temporaryFolder,
  temporaryProject,
} from '@kerf/testing';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from './packages.ts';

const built = temporaryFolder();

beforeAll(async () => {
  const args = ['--config', 'packages/cli/single-file/tsdown.config.ts', '--out-dir', built];
  await execa('tsdown', args, { cwd: ROOT, preferLocal: true });
});

/** A project with the file copied into it, and no node_modules in or above it. */
async function projectWith(files) {
  const cwd = await temporaryProject(files);
  copyFileSync(join(built, 'kerf.mjs'), join(cwd, 'kerf.mjs'));
  return {
    read: (path) => readFileSync(join(cwd, path), 'utf8'),
    kerf: (args, env = {}) =>
      execa(process.execPath, ['kerf.mjs', ...args], {
        cwd,
        env: { ...cleanEnvironment(), ...env },
        extendEnv: false,
        stdin: 'ignore',
        reject: false,
      }),
  };
}

test('it renames with no model, and its own text is no obstacle', async () => {
  const { kerf, read } = await projectWith({
    'cart.ts': 'export const total = (größe: number): number => größe;\n',
    'main.ts': "import { total } from './cart.ts';\n/* € */ total(1);\n",
  });
  expect(await kerf(['run', 'rename total to sum'])).toMatchObject({ exitCode: 0 });
  expect(read('main.ts')).toBe("import { sum } from './cart.ts';\n/* € */ sum(1);\n");
});

test('it holds the parser of each language', async () => {
  const { kerf } = await projectWith({
    'a.py': 'def total():\n    pass\n',
    'b.go': 'package b\n\nfunc total() {}\n',
    'c.rs': '\n\n\nfn total() {}\n',
    'D.java': 'class D {\n  void total() {}\n}\n',
  });
  const { stdout } = await kerf(['symbols', 'total']);
  for (const place of ['a.py:1', 'b.go:3', 'c.rs:4', 'D.java:2']) expect(stdout).toContain(place);
});

test('it runs a model, whose tools search, edit and run commands', async () => {
  const { kerf, read } = await projectWith({ 'notes.txt': 'a quokka\n', 'a.pdf': makePdf('a numbat') });
  await using server = await startModelServer([
    callTool('grep', { pattern: 'a quokka' }),
    callTool('edit_file', { path: 'notes.txt', oldString: 'quokka', newString: 'wombat' }),
    callTool('bash', { command: 'cat notes.txt' }),
    callTool('read_file', { path: 'a.pdf' }),
    'Swapped.',
  ]);
  const { stdout } = await kerf(['run', 'Swap the animal'], server.env);
  expect(server.requests[1].last).toContain('notes.txt');
  expect(server.requests[3].last).toContain('a wombat');
  expect(server.requests[4].last).toContain('a numbat');
  expect([read('notes.txt'), stdout]).toEqual(['a wombat\n', expect.stringContaining('+a wombat')]);
});

test('its doctor does not advise an engine that it could not use', async () => {
  const { kerf } = await projectWith({});
  const none = join(built, 'none');
  const { stdout } = await kerf(['doctor'], { DOCKER_HOST: `unix://${none}`, KUBECONFIG: none });
  expect(stdout).toMatch(/! docker .*leaves out.*\n.*! k8s .*leaves out.*$/);
});

test.each([['serve'], ['run --sandbox docker test']])('it says that it leaves out: %s', async (line) => {
  const { kerf } = await projectWith({});
  expect(await kerf(line.split(' '))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('kerf.mjs leaves out'),
  });
});
