import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, edit, jsonLines, NO_MODEL, setUp } from '../test-support/set-up.ts';

test('progress goes to stderr, and the answer and the diff of this task alone to stdout', async () => {
  const script = [
    { ...callTool('grep', { pattern: 'one' }), text: 'Looking.', reasoning: 'A private thought.' },
    edit('a.txt', 'one', 'two'),
    bash('echo made > b.txt; echo dirty >> mine.txt; exit 3'),
    'Changed it.',
  ];
  const { kerf, cwd, read, server } = await setUp(script, { 'a.txt': 'one\r\n', 'mine.txt': 'mine\n' }, true);
  const { exitCode, stdout, stderr } = await kerf(['run', 'change', 'it', '--dir', cwd], {
    cwd: temporaryFolder(),
  });

  expect(exitCode).toBe(0);
  expect(read('a.txt')).toBe('two\r\n');
  expect(stdout).toMatch(/^Changed it\.\n\ndiff --git a\/a.txt[\s\S]*-one\r\n\+two\r\n[\s\S]*\+made/);
  expect(stderr).toMatch(/Looking\.\n✓ Search one · 1 match\n✓ Edit a.txt .*\n✗ Run .* exit 3\n/);
  expect(stderr).toMatch(
    /Done, not tested: no test command was found · 4 steps · 3 files changed .* tokens in \(0 cached\)/,
  );
  expect(stderr).not.toMatch(/private|Changed it/);
  expect(server.requests[0]?.messages.some(({ text }) => text.includes('change it'))).toBe(true);
  expect(server.requests[0]?.bytes).toBeLessThan(12_000);
  expect(server.requests[0]?.body).not.toHaveProperty('temperature');
});

test('--json prints every event, then the result', async () => {
  const { kerf } = await setUp([edit('a.txt', 'one', 'two'), 'Changed \x1b[2J it.'], { 'a.txt': 'one\n' });
  const { exitCode, stdout } = await kerf(['run', '--json', 'go']);
  const events = jsonLines(stdout);
  const result = events.pop();

  expect(exitCode).toBe(0);
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
  expect(result).toMatchObject({
    status: 'done',
    summary: 'Changed \x1b[2J it.',
    sessionID: events[0].sessionID,
  });
  expect(result.diff).toContain('+two');
});

test('colours come only when wanted, and no control code comes from a model or a file', async () => {
  const script = [
    { ...edit('a.txt', 'one', '\x1b]0;title\x07'), reasoning: 'Hm \x1b[2J' },
    'Done \x9b2J\u202e.',
  ];
  const { kerf } = await setUp([...script, edit('a.txt', 'title', 'more'), 'Done.'], { 'a.txt': 'one\n' });
  const plain = await kerf(['run', '--reasoning', 'go'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } });
  expect(`${plain.stdout}${plain.stderr}`).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(plain.stdout).toContain('+␛]0;title␇');
  expect(plain.stderr).toContain('Hm ␛[2J');
  expect((await kerf(['run', 'go'], { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[32m+␛]0;more');
});

test('piped input is added to the task, in any encoding', async () => {
  const { kerf, server } = await setUp(['Seen.']);
  await kerf(['run', 'explain'], { input: Buffer.from('\ufeffGröße\r\nzwei\r\n', 'utf16le') });
  expect(server.requests[0]?.messages.map(({ text }) => text).join('\n')).toContain('explain\n\nGröße\nzwei');
});

test('a spent budget is stuck, with exit 1', async () => {
  const { kerf, server } = await setUp((_request, index) => bash(`echo ${index}`));
  const { exitCode, stdout } = await kerf(['run', '--json', '--max-steps', '2', 'go']);
  expect([exitCode, jsonLines(stdout).at(-1).status, server.requests.length]).toEqual([1, 'stuck', 2]);
});

test('what would ask is refused without a terminal, and approved by --yes, but never past a deny', async () => {
  const script = [bash('rm -rf old'), 'Refused.', bash('rm -rf old'), edit('keep.txt', 'a', 'b'), 'Done.'];
  const permissions = [{ action: 'edit', resource: 'keep.txt', effect: 'deny' }];
  const files = { 'old/a': '', 'keep.txt': 'a', '.kerf/settings.json': JSON.stringify({ permissions }) };
  const { kerf, server, cwd, read } = await setUp(script, files);

  expect((await kerf(['run', 'go'])).stderr).toMatch(/^warning: .*no terminal.*--yes/m);
  expect(server.requests[1]?.last).toContain('--yes');
  expect(existsSync(join(cwd, 'old'))).toBe(true);
  await kerf(['run', '--yes', 'go']);
  expect([existsSync(join(cwd, 'old')), read('keep.txt')]).toEqual([false, 'a']);
});

test('the plan agent changes nothing, even with --yes', async () => {
  const { kerf, read } = await setUp([edit('a.txt', 'one', 'two'), 'A plan.'], { 'a.txt': 'one' });
  const { stdout } = await kerf(['run', '--agent', 'plan', '--yes', 'go']);
  expect([stdout, read('a.txt')]).toEqual(['A plan.', 'one']);
});

test('SIGINT ends the turn with exit 130, and --continue carries on', async () => {
  const { kerf, cwd, server } = await setUp([bash('echo > started; sleep 60'), 'Carried on.']);
  const running = kerf(['run', '--json', 'first task']);
  await expect.poll(() => existsSync(join(cwd, 'started')), { timeout: 40_000 }).toBe(true);
  expect((await kerf(['run', '--continue', 'too soon'])).stderr).toMatch(
    /^error: .*(in use|another process).*$/,
  );
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;
  expect(exitCode).toBe(130);
  expect(jsonLines(stdout).at(-1)).toMatchObject({ status: 'interrupted', files: [{ path: 'started' }] });

  expect((await kerf(['run', '--continue', 'again'])).stdout).toBe('Carried on.');
  expect(server.requests[1]?.messages.some(({ text }) => text.includes('first task'))).toBe(true);
});

test('--session works in its own folder and on its own model, from anywhere', async () => {
  const { kerf, read, server } = await setUp(['One.', bash('echo here > a.txt'), 'Two.']);
  const { sessionID } = jsonLines((await kerf(['run', '--json', 'go'])).stdout).at(-1);
  await kerf(['run', '--session', sessionID.slice(0, 6), 'go'], {
    cwd: temporaryFolder(),
    env: { OPENAI_MODEL: 'other' },
  });
  expect([read('a.txt'), server.requests[2]?.body.model]).toEqual(['here\n', 'scripted']);
});

test('the settings reach the endpoint, and the key reaches no output, event or log', async () => {
  const key = 'sk-test-0123456789abcdef';
  const { kerf, server, env } = await setUp(
    [bash('cat note.txt; echo "[$OPENAI_API_KEY]"'), `It is ${key}.`],
    { 'note.txt': key },
  );
  const file = join(env.HOME, 'logs/kerf.log');
  const settings = {
    OPENAI_API_KEY: key,
    OPENAI_EXTRA_HEADERS: 'A=1, B=x=2,3',
    OPENAI_TEMPERATURE: '0',
    OPENAI_MAX_OUTPUT_TOKENS: '99',
  };
  const { stdout, stderr } = await kerf(['run', '--json', 'go'], {
    env: { ...settings, KERF_LOG_FILE: file, KERF_LOG_LEVEL: 'debug' },
  });

  expect(server.requests[0]?.headers).toMatchObject({ authorization: `Bearer ${key}`, a: '1', b: 'x=2,3' });
  expect(server.requests[0]?.body).toMatchObject({ temperature: 0, max_tokens: 99 });
  expect(server.requests[1]?.last).toContain('[]');
  expect(readFileSync(file, 'utf8')).toContain('turn.finished');
  expect(`${stdout}${stderr}${readFileSync(file, 'utf8')}`).not.toContain(key);
});

test('Anthropic is spoken to in its own format, and the log level can silence progress', async () => {
  const { kerf, server } = await setUp([bash('true'), 'Hello.']);
  const anthropic = {
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_API_KEY: 'key',
    ANTHROPIC_MODEL: 'claude-test',
  };
  const { stdout, stderr } = await kerf(['run', 'go'], {
    env: { ...NO_MODEL, ...anthropic, KERF_LOG_LEVEL: 'error' },
  });
  expect([stdout, stderr, server.requests[0]?.headers['x-api-key']]).toEqual(['Hello.', '', 'key']);
});

test('an endpoint that wants max_completion_tokens gets it from then on', async () => {
  const refusal = {
    status: 400,
    message: "'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
  };
  const { kerf, server } = await setUp([refusal, bash('true'), 'Done.']);
  expect((await kerf(['run', 'go'])).exitCode).toBe(0);
  expect(server.requests.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 8192, 8192]);
});

test('a data folder inside the project stays out of the diff', async () => {
  const { kerf } = await setUp([edit('a.txt', 'one', 'two'), 'Done.'], { 'a.txt': 'one\n' }, true);
  const { stdout } = await kerf(['run', '--json', 'go'], { env: { KERF_DATA_DIR: 'state' } });
  expect(jsonLines(stdout).at(-1).files).toEqual([{ path: 'a.txt', change: 'modified' }]);
});
