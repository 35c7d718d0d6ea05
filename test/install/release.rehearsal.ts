import { once } from 'node:events';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { runGit, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { PACKAGES, ROOT } from '../packages.ts';
import { expectPage, expectRename, npmInstall, runAsUser, userEnvironment } from './user.ts';

const VERDACCIO = 'verdaccio@6.10.4';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await server[Symbol.asyncDispose]();
  return port;
}

/** A registry on loopback that holds only Kerf's packages, and passes nothing on. */
async function startRegistry() {
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: 'storage',
    listen: address,
    web: { enable: false },
    packages: { '@kerf/*': { access: '$all', publish: '$all' } },
  };
  const cwd = await temporaryProject({ 'config.yaml': JSON.stringify(config) });
  const verdaccio = join(await npmInstall([VERDACCIO]), 'node_modules/.bin/verdaccio');
  const server = runAsUser(verdaccio, ['--config', 'config.yaml'], cwd);
  onTestFinished(() => server.kill() && server.catch(() => {}));
  const url = `http://${address}/`;
  await expect.poll(async () => (await fetch(`${url}-/ping`)).ok, { timeout: 120_000 }).toBe(true);
  return url;
}

test('a changeset for tool-web releases only it and what depends on it, and they install and run', async () => {
  const registry = await startRegistry();
  const clone = temporaryFolder();
  await runGit(clone, 'clone', '--quiet', ROOT, '.');
  await runGit(clone, 'config', 'user.name', 'Rehearsal');
  await runGit(clone, 'config', 'user.email', 'rehearsal@example.com');
  const { packageManager } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
  const options = { cwd: clone, env: userEnvironment(), extendEnv: false };
  const pnpm = (...args) => execa('npx', ['-y', packageManager, ...args], options);
  await pnpm('install', '--frozen-lockfile');

  // From here on, the clone knows no other registry.
  writeFiles(clone, {
    '.npmrc': `registry=${registry}\n@kerf:registry=${registry}\n${registry.slice('http:'.length)}:_authToken=none\n`,
  });
  for (const key of ['registry', '@kerf:registry'])
    expect((await pnpm('config', 'get', key)).stdout).toBe(registry);
  const published = async () => {
    const found = PACKAGES.map(async ({ manifest: { name } }) => {
      const { versions = {} } = await (await fetch(registry + name)).json();
      return Object.keys(versions).map((version) => `${name}@${version}`);
    });
    return (await Promise.all(found)).flat();
  };

  await pnpm('release');
  const first = await published();
  expect(first).toEqual(
    PACKAGES.flatMap(({ manifest }) => (manifest.private ? [] : `${manifest.name}@${manifest.version}`)),
  );

  for (const pending of globSync(join(clone, '.changeset/*.md'))) rmSync(pending);
  writeFiles(clone, { '.changeset/rehearsal.md': '---\n"@kerf/tool-web": patch\n---\n\nA rehearsal.\n' });
  await pnpm('changeset', 'version');
  await pnpm('release');
  const second = (await published()).filter((release) => !first.includes(release));
  expect(second.map((release) => release.replace(/@[\d.]+$/, ''))).toEqual(['@kerf/cli', '@kerf/tool-web']);

  const folder = await npmInstall(second, registry);
  const program = "import { webTools } from '@kerf/tool-web'; console.log(Object.keys(webTools()).join())";
  expect((await runAsUser(process.execPath, ['--input-type=module', '--eval', program], folder)).stdout).toBe(
    'web_fetch',
  );
  // The first release of the whole agent still installs, and takes the new tool-web.
  const embedded = await npmInstall(['@kerf/runtime', '@kerf/mcp'], registry);
  const agent = `import { createKerf } from '@kerf/runtime';
import { connectMcpServers } from '@kerf/mcp';
await connectMcpServers({});
const kerf = await createKerf();
console.log((await kerf.check()).backend);`;
  expect((await runAsUser(process.execPath, ['--input-type=module', '--eval', agent], embedded)).stdout).toBe(
    'rules',
  );
  const { version } = JSON.parse(
    readFileSync(join(embedded, 'node_modules/@kerf/tool-web/package.json'), 'utf8'),
  );
  expect(`@kerf/tool-web@${version}`).toBe(second[1]);

  const kerf = join(folder, 'node_modules/.bin/kerf');
  expect(`@kerf/cli@${(await runAsUser(kerf, ['--version'], folder)).stdout}`).toBe(second[0]);
  await expectRename(kerf);
  await expectPage(kerf);
});
