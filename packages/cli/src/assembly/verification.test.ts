import { createClient } from '@kerf/client';
import { callTool, serveKerf } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, edit, jsonLines, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const FILES = {
  'package.json': JSON.stringify({ type: 'module', scripts: { build: 'node main.js', test: 'exit 1' } }),
  'src/cart.js': 'export const total = (a) => a;\n',
  'main.js': "import { total } from './src/cart.js';\ntotal(1);\n",
};
const breaks = edit('src/cart.js', '=> a', '=> b');
const mends = edit('src/cart.js', '=> b', '=> a + 0');

async function run(script, flags = [], env = {}) {
  const { kerf, ...rest } = await setUp(script, FILES);
  const { exitCode, stdout } = await kerf(['run', '--json', ...flags, 'go'], { env });
  const events = jsonLines(stdout);
  return { ...rest, exitCode, events, result: events.at(-1) };
}

test('with --no-self-heal, a model that says done after breaking the build is stuck', async () => {
  const { exitCode, result, read } = await run([breaks, 'Done.'], ['--no-self-heal']);
  expect([exitCode, result.status, result.verification.origin]).toEqual([1, 'stuck', 'new']);
  expect(result.summary).toContain('src/cart.js:1 ReferenceError: b is not defined (related to the change)');
  expect(read('src/cart.js')).toContain('=> b');
});

test('--self-heal wins over its variable, and the failure goes back to the model', async () => {
  const { result, server } = await run(
    [breaks, 'Done.', mends, 'Mended.'],
    ['--self-heal', '--verify', 'quick'],
    { KERF_SELF_HEAL: 'false' },
  );
  expect([result.status, result.verification.status]).toEqual(['done', 'passed']);
  expect(JSON.stringify(server.requests[2].messages)).toContain('b is not defined');
});

test('a failure that was there before leaves it done, and the flag wins over the variable', async () => {
  const script = [edit('src/cart.js', '=> a', '=> +a'), 'Done.'];
  const { result } = await run(script, ['--verify', 'full'], { KERF_VERIFY: 'off' });
  expect(result).toMatchObject({ status: 'done', verification: { status: 'failed', origin: 'existing' } });
  expect((await run([breaks, 'Done.'], [], { KERF_VERIFY: 'off' })).result.verification).toBeUndefined();
});

test('--scope refuses the file tools, and reports the shell', async () => {
  const script = [
    edit('main.js', '(1)', '(2)'),
    callTool('rename_symbol', { name: 'total', newName: 'sum' }),
    bash('touch stray.txt src/fine.txt'),
    'Done.',
  ];
  const { events, read, server } = await run(script, ['--scope', 'src/**', '--verify', 'off', '--yes']);
  expect([read('main.js'), read('src/cart.js')]).toEqual([FILES['main.js'], FILES['src/cart.js']]);
  expect(JSON.stringify(server.requests[1].messages)).toContain('outside the scope');
  expect(events.find(({ type }) => type === 'notice').text).toBe(
    'Commands changed files outside the scope: stray.txt',
  );
});

test('the first request is small and has the profile, and an edit hears of its callers', async () => {
  const { server } = await run([edit('src/cart.js', 'total', 'sum'), 'Done.'], ['--verify', 'off']);
  const [first, second] = server.requests;
  expect(first.bytes).toBeLessThan(12_000);
  expect(first.toolNames).toEqual(
    expect.arrayContaining(['project_map', 'find_symbol', 'impact', 'rename_symbol', 'verify']),
  );
  expect(JSON.stringify(first.messages)).toContain('build with `npm run build`');
  expect(second.messages.find(({ role }) => role === 'tool').text).toContain('main.js:1');
});

const HELD = ['--scope', 'src/**', '--verify', 'full', '--self-heal'];
const strays = [edit('main.js', '(1)', '(2)'), breaks, 'Done.', mends, 'Mended.'];

test('kerf serve holds a turn to the same flags', async () => {
  const { cwd, env, read } = await setUp(strays, FILES);
  await using kerf = await serveKerf(HELD, { cwd, env });
  const client = createClient(kerf);
  const { id } = await client.createSession({ directory: cwd });
  await client.prompt(id, { text: 'go' });
  const checks = [];
  for await (const event of client.events(id)) {
    if (event.type === 'verification.finished') checks.push(event.verification);
    if (event.type === 'turn.finished') break;
  }
  expect(checks.map(({ mode, origin }) => `${mode} ${origin}`)).toEqual(['full new', 'full existing']);
  expect(read('main.js')).toBe(FILES['main.js']);
});

test.skipIf(!hasTmux)('the conversation holds a turn to the same flags (needs tmux)', async () => {
  const context = await setUp(strays, FILES);
  const { sees, send } = inTerminal(HELD, context);
  await sees(/^>/m);
  send('go');
  await sees(
    /outside the scope[\s\S]*b is not defined.*\s+│ Tests not run[\s\S]*Mended\.[\s\S]*Tests failed[\s\S]*Done/,
  );
  expect(context.read('main.js')).toBe(FILES['main.js']);
});
