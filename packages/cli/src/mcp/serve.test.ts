import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanEnvironment,
  hasBubblewrap,
  KERF_PATH,
  runGit,
  runKerf,
  TEST_IMAGES,
  temporaryFolder,
  temporaryProject,
  useEngine,
  writeFiles,
} from '@kerf/testing';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const FILES = {
  'a.txt': 'one\n',
  'locked.txt': 'locked\n',
  '.env': 'KEY=hidden\n',
  'pixel.png': Buffer.from(PIXEL, 'base64'),
  '.kerf/settings.json': JSON.stringify({
    permissions: [{ action: 'edit', resource: 'locked.txt', effect: 'deny' }],
  }),
};

async function connect({ flags = [], elicit = undefined, mode = 'legacy', env = {} } = {}) {
  const root = await temporaryProject(FILES);
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: elicit ? { elicitation: {} } : {}, versionNegotiation: { mode } },
  );
  if (elicit) client.setRequestHandler('elicitation/create', ({ params }) => elicit(params.message));
  const args = [KERF_PATH, 'mcp', '--dir', root, ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { ...cleanEnvironment(), ...env } }),
  );
  onTestFinished(() => client.close());
  return {
    root,
    client,
    call: (name, input, options?) => client.callTool({ name, arguments: input }, options),
  };
}

const failure = (text) => ({ isError: true, content: [{ text: expect.stringContaining(text) }] });

test('it serves annotated tools, structured results and images, and a mistake is a tool error', async () => {
  const { root, client, call } = await connect();
  const hints = Object.fromEntries(
    (await client.listTools()).tools.map(({ name, annotations }) => [name, annotations]),
  );
  expect(hints.read_file).toEqual({ readOnlyHint: true, destructiveHint: false, openWorldHint: false });
  expect(hints.bash).toEqual({
    readOnlyHint: false,
    destructiveHint: true,
    openWorldHint: Boolean(process.env.KERF_SANDBOX),
  });

  const edited = await call('edit_file', { path: 'a.txt', oldString: 'one', newString: 'two' });
  expect(edited.structuredContent).toMatchObject({ path: 'a.txt' });
  expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('two\n');
  const image = await call('read_file', { path: 'pixel.png' });
  expect(image.content.at(-1)).toEqual({ type: 'image', mimeType: 'image/png', data: PIXEL });
  expect(JSON.stringify(image.structuredContent)).not.toContain(PIXEL);

  expect(await call('read_file', { path: 3 })).toMatchObject(failure('path'));
  expect(await call('read_file', { path: 'none' })).toMatchObject(failure('does not exist'));
  await expect(call('constructor', {})).rejects.toMatchObject({ code: -32602 });
  expect(await call('bash', { command: 'echo x > locked.txt' })).toMatchObject(failure('is denied'));
  expect(await call('read_file', { path: '.env' })).toMatchObject(failure("this client can't ask"));
  expect(JSON.stringify(await call('grep', { pattern: 'KEY' }))).not.toContain('hidden');
});

test.each(['legacy', { pin: '2026-07-28' }])(
  'what would ask is put to the client (protocol: %j)',
  async (mode) => {
    const answers = [
      { action: 'decline' },
      { action: 'accept', content: {} },
      { action: 'accept', content: { reply: 'always' } },
    ];
    const messages = [];
    const { call } = await connect({ mode, elicit: (message) => answers[messages.push(message) - 1] });
    expect(await call('read_file', { path: '.env' })).toMatchObject(failure('rejected'));
    for (let round = 0; round < 3; round++)
      expect((await call('read_file', { path: '.env' })).content[0].text).toContain('KEY=hidden');
    expect(await call('write_file', { path: 'locked.txt', content: '' })).toMatchObject(failure('is denied'));
    expect(messages).toEqual(Array(3).fill(expect.stringContaining('`.env` may show secrets')));
  },
);

test('a cancelled call ends its command, and the server goes on', async () => {
  const { call } = await connect();
  const stop = new AbortController();
  // A confined command does not know its id on the host, so it is found by its arguments.
  const command = `sleep 601.${process.pid}`;
  const isRunning = () => spawnSync('ps', ['-eo', 'args=']).stdout.toString().split('\n').includes(command);
  const running = call('bash', { command }, { signal: stop.signal });
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(true);
  stop.abort();
  await expect(running).rejects.toThrow();
  const next = await call('bash', { command: 'echo next; echo warning >&2' });
  expect(next.structuredContent).toMatchObject({ stdout: 'next\n', stderr: 'warning\n' });
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(false);
});

test('--read-only serves nothing that writes', async () => {
  const { client, call } = await connect({ flags: ['--read-only'] });
  const { tools } = await client.listTools();
  expect(new Set(tools.map(({ annotations }) => annotations.readOnlyHint))).toEqual(new Set([true]));
  await expect(call('write_file', { path: 'b.txt', content: '' })).rejects.toThrow('There is no tool');
});

test.skipIf(!hasBubblewrap())('--sandbox confined works in place, and hides the home folder', async () => {
  const HOME = await temporaryProject({ 'private.txt': 'private\n' });
  const { root, call } = await connect({ flags: ['--sandbox', 'confined'], env: { HOME } });
  const script = `fs.writeFileSync('seen.txt', String(fs.existsSync('${HOME}/private.txt')))`;
  await call('write_file', { path: 'look.cjs', content: `const fs = require('node:fs'); ${script}` });
  await call('bash', { command: 'node look.cjs' });
  expect(readFileSync(join(root, 'seen.txt'), 'utf8')).toBe('false');
});

const docker = useEngine('docker', 'kerf mcp in a container');
test.skipIf(!docker)(
  '--sandbox docker keeps a patch as it goes, and --apply applies it at the end',
  async () => {
    const flags = ['--sandbox', 'docker', '--image', TEST_IMAGES.debian, '--apply'];
    const { root, client, call } = await connect({
      flags,
      env: { ...docker, KERF_DATA_DIR: temporaryFolder() },
    });
    await call('bash', { command: 'echo two > a.txt' });
    expect(await call('write_file', { path: 'locked.txt', content: '' })).toMatchObject(failure('is denied'));
    expect(readFileSync(client.getInstructions().split(' ').at(-1), 'utf8')).toContain('-one\n+two');
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('one\n');
    await client.close();
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('two\n');
  },
);

test('stdout carries only the protocol, and the end of stdin ends it', async () => {
  const cwd = await temporaryProject({ '.env': 'OPENAI_MODEL=m\n' });
  const { exitCode, stdout, stderr } = await runKerf(['mcp'], { cwd, input: 'not json\n' });
  expect([exitCode, stdout]).toEqual([0, '']);
  expect(stderr).toContain('--trust');
});

test('a message past the limit ends it as a failure', async () => {
  const input = 'x'.repeat(10 * 1024 * 1024 + 1);
  const { exitCode, stderr } = await runKerf(['mcp'], { cwd: await temporaryProject(), input });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('exceeded maximum size')]);
});

test.runIf(hasBubblewrap())('the changes to a clone are applied when the client leaves', async () => {
  const repo = await temporaryProject({ 'c.txt': '' }, { git: true });
  const { root, client, call } = await connect({
    flags: ['--sandbox', 'confined', '--repo', repo, '--apply'],
  });
  await call('write_file', { path: 'b.txt', content: 'new' });
  expect(existsSync(join(root, 'b.txt'))).toBe(false);
  await client.close();
  expect(readFileSync(join(root, 'b.txt'), 'utf8')).toBe('new');
});

test.runIf(hasBubblewrap())("a clone's changes to a hook of the folder are not applied", async () => {
  const repo = await temporaryProject({ 'c.txt': '' }, { git: true });
  const { root, client, call } = await connect({
    flags: ['--sandbox', 'confined', '--repo', repo, '--apply'],
  });
  await runGit(root, 'init');
  await runGit(root, 'config', 'core.hooksPath', 'checks');
  expect((await call('write_file', { path: 'checks/run', content: 'true' })).isError).toBeFalsy();
  await client.close();
  expect(existsSync(join(root, 'checks'))).toBe(false);
});

test('--scope holds the file tools and a rename, and an edit hears of its callers', async () => {
  const { root, call } = await connect({ flags: ['--scope', 'src/**'] });
  const use = "import { total } from './src/a.js';\n";
  writeFiles(root, { 'src/a.js': 'export const total = 1;\n', 'use.js': use });
  expect(await call('write_file', { path: 'b.txt', content: '' })).toMatchObject(
    failure('outside the scope'),
  );
  expect(await call('rename_symbol', { name: 'total', newName: 'sum' })).toMatchObject(failure('scope'));
  expect(readFileSync(join(root, 'use.js'), 'utf8')).toBe(use);
  const edited = await call('edit_file', { path: 'src/a.js', oldString: 'total', newString: 'sum' });
  expect(edited.content[0].text).toContain('use.js:1');
  expect((await call('verify', {})).content[0].text).toContain('No checks found');
});

test('it asks once before working in the home folder, and a question says where a command runs', async () => {
  const home = await temporaryProject({ 'test/build/a': '' });
  const options = { flags: ['--dir', home], env: { HOME: home } };
  expect(await (await connect(options)).call('list_files', {})).toMatchObject(failure('your home folder'));

  const questions = [];
  const elicit = (message) => questions.push(message) && { action: 'accept', content: { reply: 'once' } };
  const { call } = await connect({ ...options, elicit });
  for (const command of ['cd test', 'ls', 'rm -rf build']) await call('bash', { command });
  expect(questions).toEqual([
    expect.stringContaining('all of your home folder'),
    expect.stringContaining('`rm -rf build` in `test/`'),
  ]);
});
