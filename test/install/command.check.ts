import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../packages.ts';
import { tarballOf } from './pack.ts';
import { bytesOnDisk, expectPage, expectRename, npmInstall } from './user.ts';

const COMMAND_MAX_BYTES = 70_000_000;

test.each([
  ['its tarball', tarballOf('cli')],
  ['the last commit, by git', `git+${pathToFileURL(ROOT)}`],
])('the command installs from %s, renames with no key, and shows its page', async (way, spec) => {
  const folder = await npmInstall([spec]);
  const bytes = await bytesOnDisk(folder);
  console.log(`The command from ${way} takes ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(COMMAND_MAX_BYTES);
  const kerf = join(folder, 'node_modules/.bin/kerf');
  await expectRename(kerf);
  await expectPage(kerf);
});
