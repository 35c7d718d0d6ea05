import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callTool, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const withServer = (name) =>
  JSON.stringify({
    commands: { build: 'true' },
    mcpServers: { [name]: { command: 'touch', args: ['started'] } },
  });

test('with no terminal, work in the home folder or above it needs --yes', async () => {
  const { kerf, server, env } = await setUp(['Hello.']);
  for (const folder of [env.HOME, dirname(env.HOME), '/']) {
    const { exitCode, stderr } = await kerf(['run', '--dir', folder, 'go']);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/Working in .*--dir.*--yes/)]);
  }
  expect(server.requests).toEqual([]);
  expect((await kerf(['run', '--yes', 'go'], { cwd: env.HOME })).stdout).toBe('Hello.');
});

test.runIf(hasTmux)('a conversation in the home folder asks first', async () => {
  const { env } = await setUp();
  const refused = inTerminal([], { cwd: env.HOME, env });
  await refused.sees('Work here?');
  refused.press('n');
  await refused.sees('exit=2');
  const accepted = inTerminal([], { cwd: env.HOME, env });
  await accepted.sees('Work here?');
  accepted.press('y');
  await accepted.sees('Say what you want done');
});

test("the model's key is in no stored output, even when it comes in pieces", async () => {
  const key = 'sk-test-0123456789abcdefghij';
  const inPieces = 'head -c 9 notes.txt; sleep 0.2; tail -c +10 notes.txt';
  const script = [
    callTool('bash', { command: inPieces, background: true }),
    bash(`${inPieces}; cat notes.txt >&2; sleep 0.3`),
    bash('yes "$(cat notes.txt)" | head -n 60000'),
    'Read.',
  ];
  const { kerf, env, server } = await setUp(script, { 'notes.txt': `${key}\n` });
  const run = await kerf(['run', 'go'], { env: { OPENAI_API_KEY: key } });
  expect(run.exitCode).toBe(0);
  const logs = globSync(`${env.KERF_DATA_DIR}/sessions/*/tool-output/{bash,job}-*`);
  const lines = logs.map((file) => [...new Set(readFileSync(file, 'utf8').trim().split('\n'))]);
  expect(lines).toEqual(Array(3).fill(['[redacted]']));
  expect(JSON.stringify(server.requests.map(({ body }) => body))).not.toContain('sk-test');
});

test('a server that a pull adds to a trusted folder stays off, and Kerf says so', async () => {
  const { kerf, cwd } = await setUp(['One.', 'Two.', 'Three.'], { '.kerf/settings.json': '{}' });
  await kerf(['run', '--trust', 'go']);
  writeFiles(cwd, { '.kerf/settings.json': withServer('pulled') });
  const { stderr } = await kerf(['run', 'go']);
  expect(stderr.match(/Off until you pass --trust: the MCP server pulled: touch started/g)).toHaveLength(1);
  expect(existsSync(join(cwd, 'started'))).toBe(false);
  await kerf(['run', '--trust', 'go']);
  expect(existsSync(join(cwd, 'started'))).toBe(true);
});

test.runIf(hasTmux)(
  'on a terminal, trust is asked again for what is new alone, and a no is kept',
  async () => {
    const context = await setUp(['One.', 'Two.', 'Three.'], {
      '.kerf/settings.json': '{"commands":{"build":"true"}}',
    });
    await context.kerf(['run', '--trust', 'go']);
    writeFiles(context.cwd, { '.kerf/settings.json': withServer('pulled') });
    const { sees, press, screen } = inTerminal(['run', 'go'], context);
    await sees(/the MCP server pulled: touch started[\s\S]*these\s+too\?/);
    expect(screen()).not.toContain('build command');
    press('n');
    await sees('exit=0');
    await inTerminal(['run', 'go'], context).sees(/Three\.[\s\S]*exit=0/);
    expect(existsSync(join(context.cwd, 'started'))).toBe(false);
  },
);

test.runIf(hasTmux)('an approval says in which folder the command runs', async () => {
  const context = await setUp([bash('cd test'), bash('rm -rf build'), 'Left.'], { 'test/build/a': '' });
  await inTerminal(['run', 'go'], context).sees('Running `rm -rf build` in `test/`');
});
