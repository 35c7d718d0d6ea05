import { linkSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { hasBubblewrap, temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { trackChanges } from './track-changes.ts';

/** A project whose one package is laid out as pnpm does it. */
async function install() {
  const top = await temporaryProject({ store: 'original\n', 'app/a': '' });
  const [root, folder] = [`${top}/app`, `${top}/app/node_modules/.pnpm/x`];
  mkdirSync(folder, { recursive: true });
  linkSync(`${top}/store`, `${folder}/index.js`);
  symlinkSync('.pnpm/x', `${root}/node_modules/x`);
  const texts = () => [`${top}/store`, `${folder}/index.js`].map((path) => readFileSync(path, 'utf8'));
  return { root, texts };
}

test.each([false, hasBubblewrap()])(
  "a write leaves the store's file alone (confined: %s)",
  async (confine) => {
    const { root, texts } = await install();
    await using workspace = await openLocalWorkspace(root, { confine });
    await workspace.writeFile('node_modules/x/index.js', 'new\n');
    expect(texts()).toEqual(['original\n', 'new\n']);
  },
);

test.each([
  ['cd node_modules/x; echo new >index.js', ['node_modules/x/index.js']],
  [`sh -c 'echo new >"$0"' node_modules/x/index.js`, []],
])("`%s` leaves the store's file alone", async (command, paths) => {
  const { root, texts } = await install();
  await using workspace = await openLocalWorkspace(root);
  await using tracker = trackChanges(workspace);
  const end = await tracker.beforeWrite({ command, paths });
  await workspace.exec(['sh', '-c', command]);
  await end();
  expect(texts()).toEqual(['original\n', 'new\n']);
});
