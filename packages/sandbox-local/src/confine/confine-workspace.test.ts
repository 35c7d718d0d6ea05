import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { providerSuite } from '@kerf/sandbox/testing';
import { hasBubblewrap, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { localSandbox, openLocalWorkspace } from '../index.ts';

const labels = { owner: 'test', runId: 'run', expiresAt: 1 };

afterEach(() => vi.unstubAllEnvs());

async function open(confine = true, directory = temporaryFolder()) {
  const workspace = await openLocalWorkspace(directory, { confine });
  onTestFinished(() => workspace.dispose());
  const sh = async (script, ...args) => (await workspace.exec(['sh', '-c', script, 'sh', ...args])).stdout;
  return { workspace, sh };
}

test('without a working bubblewrap it refuses, says why and leaves nothing', async () => {
  const [bin, root, directory] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  writeFiles(root, { bwrap: '' });
  vi.stubEnv('PATH', `${root}:${bin}`);
  await expect(openLocalWorkspace(root, { confine: true })).rejects.toThrow(/Can't confine.*bubblewrap/);
  await expect(localSandbox({ confine: true, directory }).create({ labels })).rejects.toThrow(
    "Can't confine",
  );
  expect(readdirSync(directory)).toEqual([]);
});

describe.skipIf(!hasBubblewrap())('confined (skipped where bubblewrap does not run)', () => {
  for (const { name, run } of providerSuite(() => localSandbox({ confine: true }))) test(name, run);

  test("bubblewrap's own complaint is passed on", async () => {
    const bin = await openLocalWorkspace(temporaryFolder());
    await bin.writeFile('bwrap', '#!/bin/sh\necho "bwrap: no new namespace" >&2; exit 1', { mode: 0o755 });
    vi.stubEnv('PATH', `${bin.root}:${process.env.PATH}`);
    await expect(open()).rejects.toThrow('bwrap: no new namespace. Allow user namespaces');
  });

  test('writes reach only the root and scratch, and there are no capabilities', async () => {
    const parent = await temporaryProject({ 'root/a': '', beside: 'private' });
    const { workspace, sh } = await open(true, `${parent}/root`);
    const writable = 'for folder; do test -w "$folder" && echo "$folder"; done';
    expect(
      await sh(writable, '.', workspace.scratch, '..', '/', '/etc', '/usr', '/var', '/home', '/run'),
    ).toBe(`.\n${workspace.scratch}\n`);
    expect(await sh('echo made > b; ls ..')).toBe('root\n');
    expect(readFileSync(`${parent}/root/b`, 'utf8')).toBe('made\n');
    expect(await sh("grep -E '^(CapEff|CapBnd|NoNewPrivs)' /proc/self/status | cut -f2")).toMatch(
      /^0+\n0+\n1\n$/,
    );

    await sh('ln -s ../beside link');
    await expect(workspace.readBytes('link')).rejects.toThrow('confinement hides it');
    await expect(workspace.writeFile('link', 'changed')).rejects.toThrow("Can't write");
    expect(readFileSync(`${parent}/beside`, 'utf8')).toBe('private');
  });

  test('the home folder is hidden, but for toolchains, and what is written there stays inside', async () => {
    const home = await temporaryProject({
      '.ssh/key': '',
      '.nvm/node': '',
      'sdk/tool': '',
      'code/app/a': '',
    });
    vi.stubEnv('HOME', home);
    vi.stubEnv('NVM_DIR', `${home}/.nvm`);
    const { sh } = await open({ toolchains: ['~/sdk'] }, `${home}/code/app`);
    expect(await sh('cd; touch cache sdk/new; ls -d .ssh .nvm/* cache sdk/*')).toBe(
      '.nvm/node\ncache\nsdk/tool\n',
    );
    expect(existsSync(`${home}/cache`)).toBe(false);
    await expect(open({ toolchains: ['~/none'] })).rejects.toThrow(`${home}/none, which does not exist`);
  });

  test('a link on PATH leads to a toolchain, and to nothing that is hidden', async () => {
    const home = await temporaryProject({ '.fnm/v24/bin/tool': 'echo found', 'private/key': '' });
    const links = temporaryFolder();
    symlinkSync(`${home}/.fnm/v24`, `${links}/shell`);
    symlinkSync(home, `${links}/home`);
    vi.stubEnv('HOME', home);
    vi.stubEnv('PATH', `${links}/shell/bin:${links}/shell/bin:${links}/home:${process.env.PATH}`);
    const { sh } = await open();
    expect(await sh(`. tool; test -e ${links}/home/private/key || echo hidden`)).toBe('found\nhidden\n');
  });

  test("commands share a loopback of their own, and have the host's only when allowed", async () => {
    const server = createServer((socket) => socket.end('host')).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const { port } = server.address();
    const node = (script) => [process.execPath, '-e', script];
    const client = node(`net.connect(${port}, '127.0.0.1').pipe(process.stdout)`);
    const toolchains = [process.execPath];

    expect((await (await open({ toolchains, network: true })).workspace.exec(client)).stdout).toBe('host');
    const { workspace } = await open({ toolchains });
    expect((await workspace.exec(client)).stderr).toContain('ECONNREFUSED');
    const own = await workspace.spawn(
      node(`net.createServer(s => s.end('own')).listen(${port}, console.log)`),
    );
    await once(own.stdout, 'data');
    expect((await workspace.exec(client)).stdout).toBe('own');
  });

  test("a provider's workspaces don't see each other, and stay confined when attached to", async () => {
    const directory = temporaryFolder();
    const provider = localSandbox({ confine: true, directory });
    await using first = await provider.create({ labels });
    await using second = await provider.create({ labels });
    await first.writeFile('a', '');
    await expect(second.readBytes(`${first.root}/a`)).rejects.toThrow('confinement hides it');
    await using attached = await localSandbox({ directory }).attach(first.id);
    expect(await text((await attached.spawn(['ls', directory])).stdout)).toBe(`${first.id}\n`);
  });

  test('a command that ends its sandbox does not break the next', async () => {
    const { workspace, sh } = await open();

    // The second process in the sandbox is the one that starts commands.
    const script = 'kill -9 2; sleep 9';
    await workspace
      .exec(['sh'], { stdin: `[ "$(cat /proc/1/comm)" = bwrap ] || exit; ${script}` })
      .catch(() => {});
    expect(await sh('echo again')).toBe('again\n');
  });
});
