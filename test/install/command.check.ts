import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { ROOT } from '../packages.ts';
import { tarballOf } from './pack.ts';
import { expectPage, expectRename, npmInstall } from './user.ts';

test.each([
  ['its tarball', tarballOf('cli')],
  ['the last commit, by git', `git+${pathToFileURL(ROOT)}`],
])('the command installs from %s, renames with no key, and shows its page', async (_way, spec) => {
  const kerf = join(await npmInstall([spec]), 'node_modules/.bin/kerf');
  await expectRename(kerf);
  await expectPage(kerf);
});
