import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { cleanEnvironment, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { expect } from 'vitest';
import { ROOT } from '../packages.ts';

/** The machine's way to its registry stays. What pnpm set for this script goes, and so do the checkout's programs. */
export function userEnvironment() {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(p?npm_(?!config_(registry|cache)$)|NODE_(ENV|PATH)$|VITEST)/.test(name),
  );
  const PATH = process.env.PATH.split(':').filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(kept), PATH: PATH.join(':') };
}

/** Runs `npm install` in an empty folder, and gives the folder. By default, no Kerf package can come from a registry. */
export async function npmInstall(specs, kerfRegistry = 'file:///no-registry/') {
  const cwd = await temporaryProject({
    'package.json': '{ "type": "module" }',
    '.npmrc': `@kerf:registry=${kerfRegistry}\n`,
  });
  // npm looks each layer up even when it has the tarball, and would wait a minute to ask again.
  const args = [
    'install',
    '--fetch-retry-mintimeout=50',
    '--fetch-retry-maxtimeout=500',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    ...specs,
  ];
  await execa('npm', args, { cwd, env: userEnvironment(), extendEnv: false });
  return cwd;
}

export async function bytesOnDisk(folder) {
  return Number.parseInt((await execa('du', ['-sk', join(folder, 'node_modules')])).stdout, 10) * 1024;
}

/** With no key, and none of the machine's settings. */
export function runAsUser(file, args, cwd, env = {}) {
  return execa(file, args, {
    cwd,
    env: { ...cleanEnvironment(), ...env },
    extendEnv: false,
    stdin: 'ignore',
  });
}

export async function expectRename(kerf) {
  const project = await temporaryProject({
    'cart.js': 'export const total = (prices) => prices.length;\n',
    'main.js': "import { total } from './cart.js';\nconsole.log(total([]));\n",
  });
  await runAsUser(kerf, ['run', 'rename total to sum'], project);
  expect(readFileSync(join(project, 'main.js'), 'utf8')).toBe(
    "import { sum } from './cart.js';\nconsole.log(sum([]));\n",
  );
}

export async function expectPage(kerf) {
  const server = runAsUser(kerf, ['serve', '--json'], await temporaryProject());
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const { url } = JSON.parse(line);
    const page = await (await fetch(url)).text();
    expect(page).toContain('<title>Kerf</title>');
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    expect([script.status, script.headers.get('content-type')]).toEqual([
      200,
      expect.stringContaining('javascript'),
    ]);
  } finally {
    server.kill();
    await server;
  }
}
