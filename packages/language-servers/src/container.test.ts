import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspaceManager } from '@kerf/sandbox';
import { dockerSandbox } from '@kerf/sandbox-docker';
import { TEST_IMAGES, useEngine } from '@kerf/testing';
import { expect, test } from 'vitest';
import { languageServers } from './language-servers.ts';
import { SHOP, TYPESCRIPT } from './test-support/projects.ts';

const engine = useEngine('docker', 'a language server in a container');

test.skipIf(!engine)('a server runs in a container, needs no trust, and follows the shell', async () => {
  const provider = dockerSandbox({ image: TEST_IMAGES.busybox });
  await using run = createWorkspaceManager({ provider }).forRun(crypto.randomUUID());
  const workspace = await run.create();
  // The image has no Node, and TypeScript's own program needs none.
  const native = join(realpathSync(TYPESCRIPT[7]), `../@typescript/typescript-linux-${process.arch}`);
  const stdin = execFileSync('tar', ['c', '-C', native, 'lib'], { maxBuffer: 2 ** 28 });
  await workspace.exec(['tar', 'x', '-C', workspace.scratch], { stdin });
  for (const [path, text] of Object.entries(SHOP)) await workspace.writeFile(path, text);

  const typescript = { command: `${workspace.scratch}/lib/tsc`, args: ['--lsp', '--stdio'] };
  await using servers = languageServers({ servers: { typescript }, trusted: false, waitMs: 60_000 });
  async function edit(before, after) {
    await workspace.writeFile('src/cart.ts', after);
    return servers.typeCheck({ workspace, path: 'src/cart.ts', before, after });
  }
  const [first, second] = [SHOP['src/cart.ts'], SHOP['src/cart.ts'].replace('price', 'cost')];
  expect(await edit(first, second)).toMatchObject([{ path: 'src/main.ts', line: 4 }]);
  await workspace.exec(['sed', '-i', 's/price/cost/', 'src/main.ts']);
  expect(await edit(second, first)).toMatchObject([
    { message: expect.stringContaining("'cost' does not exist") },
  ]);
});
