import { createHash } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { setUpShell } from '../test-support/shell/set-up-shell.ts';

/** Writes programs that each print their own path from `root`. */
function install(root, ...paths) {
  for (const path of paths) {
    writeFiles(root, { [path]: `#!/bin/sh\necho ${path} "$@"\n` });
    chmodSync(join(root, path), 0o755);
    if (path.includes('/bin/')) writeFiles(root, { [join(path, '../../pyvenv.cfg')]: '' });
  }
}

describe.for([
  ['a resident shell', {}],
  ['a shell for each command', { liveInput: false }],
])('in %s', ([, traits]) => {
  async function shellIn(root, env = {}) {
    const open = async () => ({
      ...(await openLocalWorkspace(root, { env: { PATH: '/usr/bin:/bin', ...env } })),
      ...traits,
    });
    const { bash } = await setUpShell(open);
    return async (command) => {
      const { stdout, stderr } = await bash(command);
      return (stdout + stderr).trim();
    };
  }

  test('commands use the nearest environment, and leave it when they leave its folder', async () => {
    const root = temporaryFolder();
    install(root, '.venv/bin/runner', '.venv/bin/top', 'a pi/venv/bin/runner', 'node_modules/.bin/lint');
    const run = await shellIn(root);
    expect(await run('runner; lint')).toBe('.venv/bin/runner\nnode_modules/.bin/lint');
    expect(await run('cd "a pi" && runner')).toBe('a pi/venv/bin/runner');
    expect(await run('echo "$VIRTUAL_ENV"; lint; command -v top | grep -c venv')).toBe(
      `${root}/a pi/venv\nnode_modules/.bin/lint\n0`,
    );
    const path = await run('cd ..; echo "$PATH"');
    expect(await run('set -eu; cd "a pi"; cd ..; echo "$PATH"')).toBe(path);
    expect(await run('cd nowhere || echo stayed')).toMatch(/^stayed\n.*nowhere/);
  });

  test('an environment is found above a root inside a repository, and one made later too', async () => {
    const top = temporaryFolder();
    install(top, 'node_modules/.bin/lint', 'repo/mvnw', 'repo/gradlew');
    writeFiles(top, { 'repo/.git/HEAD': '', 'repo/web/a': '' });
    const run = await shellIn(join(top, 'repo/web'));
    expect(await run('mvn test; gradle check; command -v lint')).toBe('repo/mvnw test\nrepo/gradlew check');
    install(top, 'repo/.venv/bin/runner');
    expect(await run('runner')).toBe('repo/.venv/bin/runner');
  });

  test("what a command puts in front stays there, and a project can't replace the system's programs", async () => {
    const root = temporaryFolder();
    install(root, '.venv/bin/runner', 'own/runner', 'node_modules/.bin/ls');
    const run = await shellIn(root);
    await run('export PATH="$PWD/own:$PATH"');
    expect(await run('runner; ls own')).toBe('own/runner\nrunner');
  });

  test("Poetry's environment is found in its cache", async () => {
    const [root, cache] = [temporaryFolder(), temporaryFolder()];
    const hash = createHash('sha256').update(root).digest('base64url').slice(0, 8);
    writeFiles(root, { 'poetry.lock': '' });
    install(
      cache,
      `virtualenvs/shop-${hash}-py3.12/bin/runner`,
      'virtualenvs/shop-zzzzzzzz-py3.12/bin/runner',
    );
    expect(await (await shellIn(root, { POETRY_CACHE_DIR: cache }))('runner')).toContain(hash);
  });
});
