import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createKerf } from '@kerf/runtime';
import { callTool, hasBubblewrap, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, jsonLines, setUp } from '../test-support/set-up.ts';

test.runIf(hasBubblewrap())('--yes widens nothing, --add-dir does, and --continue keeps it', async () => {
  const [added, other] = [temporaryFolder(), temporaryFolder()];
  const unconfined = callTool('bash', { command: `touch ${other}/a`, unconfined: true });
  const { kerf } = await setUp(['Ready.', bash(`touch ${added}/a ${other}/a`), unconfined, 'Done.']);
  await kerf(['run', '--add-dir', added, 'Go']);
  const { stderr } = await kerf(['run', '--continue', '--yes', 'Go']);
  expect([existsSync(`${added}/a`), existsSync(`${other}/a`)]).toEqual([true, false]);
  expect(stderr).toContain('--yes does not approve that');
});

test.runIf(hasBubblewrap())('a refused path outside comes with a remedy that opens it', async () => {
  const outside = temporaryFolder();
  writeFiles(outside, { a: 'far-text' });
  const read = callTool('read_file', { path: `${outside}/a` });
  const { kerf, env, server } = await setUp([read, 'Refused.', read, 'Read.']);
  const { stderr } = await kerf(['run', 'Go']);
  for (const text of [stderr, server.requests[1].last]) {
    expect(text).toContain('--add-dir');
    expect(text).not.toContain('--yes');
  }
  const [rule] = /\{"action".*\}/.exec(stderr);
  writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': `{"permissions":[${rule}]}` });
  await kerf(['run', 'Go']);
  expect(server.requests[3].last).toContain('far-text');
});

test.runIf(hasBubblewrap())('the user is warned of a protected path that was moved out', async () => {
  const { kerf, cwd } = await setUp([bash('touch .mcp.json'), 'Done.']);
  const { stdout } = await kerf(['run', '--yes', '--json', 'Go']);
  const [notice] = jsonLines(stdout).filter(({ type }) => type === 'notice');
  expect(notice.text).toMatch(/put it back.* with: mv -T /);
  expect(existsSync(`${cwd}/.mcp.json`)).toBe(false);
});

test.runIf(process.platform === 'linux')(
  'where no confinement can be had, a command that may write asks',
  async () => {
    const bin = temporaryFolder();
    writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\necho "bwrap: no namespaces" >&2; exit 1', { mode: 0o755 });
    const env = { PATH: `${bin}:${process.env.PATH}`, KERF_SANDBOX: undefined };
    const { kerf, cwd, server } = await setUp(
      [bash('cat a'), bash('touch b'), 'No.', bash('touch b'), 'Done.'],
      {
        a: 'text',
      },
    );
    const refused = await kerf(['run', 'Go'], { env });
    expect([server.requests[1].last, existsSync(`${cwd}/b`)]).toEqual(['text', false]);
    expect(refused.stderr).toMatch(/no namespaces.*Allow user namespaces.*--sandbox local/);

    const demanded = await kerf(['run', '--sandbox', 'confined', '--yes', 'Go'], { env });
    expect([demanded.exitCode, server.requests.length]).toEqual([1, 3]);
    await kerf(['run', '--yes', 'Go'], { env });
    expect(existsSync(`${cwd}/b`)).toBe(true);
  },
);

test('a session that worked on a copy does not go on in the folder unasked', async () => {
  const { kerf, cwd, server } = await setUp(['Done.', 'Done.'], { a: '' }, true);
  await kerf(['run', '--sandbox', 'local', '--repo', cwd, 'Go']);
  const { exitCode, stderr } = await kerf(['run', '--continue', 'Go']);
  expect([exitCode, server.requests.length]).toEqual([2, 1]);
  expect(stderr).toMatch(/worked on a clone.*--sandbox confined/);
});

test('kerf permissions lists what always granted, and takes it back', async () => {
  const { kerf, cwd, env } = await setUp([bash('make check -n'), 'Done.']);
  const permissions = [{ action: 'shell', resource: 'make *', effect: 'ask' }];
  writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify({ permissions }) });
  await using own = await createKerf({
    env,
    directory: cwd,
    sandbox: { kind: 'local' },
    ask: () => ({ reply: 'always' }),
  });
  const session = await own.sessions.create({ directory: cwd });
  await session.prompt('Go');
  await session.idle();

  const [[grant]] = jsonLines((await kerf(['permissions', '--json'])).stdout);
  expect(grant).toMatchObject({ action: 'shell', resource: 'make check *', prefix: true });
  expect((await kerf(['permissions', 'revoke', grant.id])).stdout).toBe(`${grant.id}  shell make check *`);
  expect((await kerf(['permissions', 'revoke', grant.id])).exitCode).toBe(2);
});
