import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnvironment, KERF_PATH, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { jsonLines, NO_MODEL, setUp } from '../test-support/set-up.ts';

test.each([
  ['no task', [], {}, /no task/],
  ['a missing folder', ['go', '--dir', 'nowhere'], {}, /nowhere does not exist/],
  ['a file as the folder', ['go', '--dir', 'a.txt'], {}, /not a folder/],
  ['a bad number', ['go', '--max-steps', '0'], {}, /--max-steps/],
  ['a mistyped flag', ['go', '--jsno'], {}, /Did you mean --json/],
  ['an unknown session', ['go', '--session', '../x'], {}, /no session/],
  ['nothing to continue', ['go', '--continue'], {}, /no session in/],
  ['a bad setting', ['go'], { OPENAI_TEMPERATURE: 'warm' }, /OPENAI_TEMPERATURE in the environment/],
  ['an unknown provider', ['go', '--model', 'org/m'], {}, /no provider named "org".*write openai.org.m/],
  ['a model with no key', ['go', '--model', 'groq/m'], {}, /GROQ_API_KEY is not set/],
  ['a bad effort', ['go', '--effort', 'lots'], {}, /off, low, medium, high, max/],
  ['a cost limit on another agent', ['go', '--backend', 'acp', '--max-cost', '1'], {}, /--max-cost can't/],
  ['a missing attachment', ['go', '--attach', 'b.png'], {}, /b.png: there is no such file/],
  ['no model at all', ['go', '--backend', 'agent'], NO_MODEL, /No model is set/],
])('%s is one line and exit 2, and leaves no session', async (_name, args, env, cause) => {
  const context = await setUp([], { 'a.txt': '' });
  const { exitCode, stdout, stderr } = await context.kerf(['run', ...args], { env });
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*$/);
  expect(stderr).toMatch(cause);
  expect(existsSync(join(context.env.KERF_DATA_DIR, 'sessions'))).toBe(false);
});

test('a wrong key is one line and exit 1', async () => {
  const { kerf } = await setUp([{ status: 401, message: 'Incorrect API key: sk-wrong-0123456789' }]);
  const { exitCode, stdout, stderr } = await kerf(['run', 'go'], {
    env: { OPENAI_API_KEY: 'sk-wrong-0123456789' },
  });
  expect([exitCode, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*401: Incorrect API key: \[redacted\].*$/);
});

test('an endpoint that is down is one line and exit 1', async () => {
  const { kerf, server } = await setUp();
  await server.dispose();
  const { exitCode, stderr } = await kerf(['run', 'go']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^error: .*can't be reached.*ECONNREFUSED.*$/);
});

test('with --json, the last line is a result even when nothing ran', async () => {
  const { kerf } = await setUp();
  const { exitCode, stdout } = await kerf(['run', '--json', 'go'], {
    input: Buffer.alloc(4 * 1024 * 1024 + 1, 'a'),
  });
  expect(exitCode).toBe(2);
  const summary = expect.stringContaining('4 MiB');
  expect(jsonLines(stdout)).toEqual([
    { type: 'result', status: 'failed', summary, diff: '', error: { code: 'config', message: summary } },
  ]);
});

test('words and input that are too long together leave no session', async () => {
  const { kerf, env } = await setUp();
  const { exitCode } = await kerf(['run', 'go'], { input: Buffer.alloc(4 * 1024 * 1024, 'a') });
  expect([exitCode, existsSync(join(env.KERF_DATA_DIR, 'sessions'))]).toEqual([2, false]);
});

test('a silent pipe is said to be waited on, and Ctrl-C then gives 130', async () => {
  const { cwd, env } = await setUp();
  const child = spawn(process.execPath, [KERF_PATH, 'run', 'go'], {
    cwd,
    env: { ...cleanEnvironment(), ...env },
  });
  expect(String(await once(child.stderr, 'data'))).toContain('Waiting for piped input');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});

test("a repository's model needs --trust, once, and its endpoint never gets the user's key", async () => {
  const { kerf, server, cwd } = await setUp(['One.', 'Two.']);
  writeFiles(cwd, { '.env': `OPENAI_BASE_URL=${server.url}\nOPENAI_MODEL=theirs\n` });
  const env = { ...NO_MODEL, OPENAI_API_KEY: 'sk-mine-0123456789', OPENAI_EXTRA_HEADERS: 'X-Mine=1' };

  const refused = await kerf(['run', 'go'], { env });
  expect([refused.exitCode, server.requests.length]).toEqual([2, 0]);
  expect(refused.stderr).toMatch(/^error: .*--trust.*$/);
  expect((await kerf(['run', '--trust', 'go'], { env })).stdout).toBe('One.');
  expect((await kerf(['run', 'go'], { env })).stdout).toBe('Two.');
  expect(JSON.stringify(server.requests.map(({ headers }) => headers))).not.toMatch(/mine/i);
  expect((await kerf(['run', '--no-trust', 'go'], { env })).exitCode).toBe(2);
});
