import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { callTool, startModelServer, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { tool } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createKerf } from './create-kerf.ts';
import { trustFolder } from './settings/load.ts';

const write = (path) => callTool('write_file', { path, content: 'new\n' });
const readSecret = callTool('read_file', { path: 'app.env' });
const SECRET = { 'app.env': 'COLOUR=purple\n' };

async function setUp(script, files = {}, options = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const directory = await temporaryProject(files);
  const env = { ...server.env, HOME: temporaryFolder() };
  const kerf = await createKerf({ env, directory, ...options });
  onTestFinished(kerf.dispose);
  async function run(details = {}) {
    const session = await kerf.sessions.create({ directory, ...details });
    await session.prompt('go');
    await session.idle();
    return session;
  }
  return { server, directory, env, kerf, run, has: (path) => existsSync(join(directory, path)) };
}

test("what would ask is refused, and a folder's own rules count only once it is trusted", async () => {
  const permissions = [{ action: 'read', resource: 'app.env', effect: 'allow' }];
  const files = { ...SECRET, '.kerf/settings.json': JSON.stringify({ permissions }) };
  const { server, directory, env, run } = await setUp([readSecret, 'No.', readSecret, 'Yes.'], files);
  await run();
  expect(server.requests[1].last).toContain('nobody to ask');

  trustFolder(directory, true, env);
  const link = join(temporaryFolder(), 'link');
  symlinkSync(directory, link);
  expect((await run({ directory: link })).state.info.directory).toBe(directory);
  expect(server.requests[3].last).toContain('purple');
  expect(existsSync(join(env.HOME, '.local/share/kerf/sessions'))).toBe(process.platform === 'linux');
});

test.each([
  ['approves', async () => ({ reply: 'once' }), 'purple'],
  ['rejects', async () => ({ reply: 'reject', feedback: 'Not that one' }), 'Not that one'],
  ['fails', () => Promise.reject(new Error('The dialog broke')), 'The dialog broke'],
  ['answers nonsense', async () => true, 'Asking failed'],
])('an ask that %s', async (_, ask, told) => {
  const { server, run } = await setUp([readSecret, 'Done.'], SECRET, { ask });
  await run();
  expect(server.requests[1].last).toContain(told);
});

test("the caller's model and tools need no settings", async () => {
  await using server = await startModelServer([callTool('ticket', {}), 'Done.']);
  const model = createOpenAICompatible({ name: 'own', baseURL: server.env.OPENAI_BASE_URL })('own-model');
  const tools = ({ root }) => ({ ticket: tool({ inputSchema: z.object({}), execute: () => `In ${root}` }) });
  const { kerf, run, directory } = await setUp([], {}, { model, tools, env: { HOME: temporaryFolder() } });
  expect(await kerf.check()).toMatchObject({ backend: 'agent', model: { modelID: 'own-model' } });
  await run();
  expect(server.requests[1].last).toContain(`In ${directory}`);
});

test("an agent's prompt, tools, rules and model hold until the session changes agent", async () => {
  const rules = [{ action: 'edit', resource: 'a.txt', effect: 'deny' }];
  const agent = {
    name: 'docs',
    description: '',
    prompt: 'Write docs.',
    tools: ['write_file'],
    rules,
    model: 'small',
  };
  const { server, run, has, env } = await setUp(
    [write('a.txt'), 'No.', write('a.txt'), 'Done.'],
    {},
    { agents: [agent] },
  );
  const session = await run({ agent: 'docs' });
  const { body } = server.requests[0];
  expect([body.model, has('a.txt')]).toEqual(['small', false]);
  expect(body.tools.map((each) => each.function.name).sort()).toEqual(['todowrite', 'write_file']);
  expect(JSON.stringify(body.messages)).toContain('Write docs.');

  session.update({ agent: 'build' });
  await session.prompt('again');
  await session.idle();
  expect([server.requests[2].body.model, has('a.txt')]).toEqual([env.OPENAI_MODEL, true]);
  expect(JSON.stringify(server.requests[2].body.messages)).toContain('You are now the build agent');
});

test('a copy changes the folder only through its patch, which can be undone', async () => {
  const { kerf, run, has, env, directory } = await setUp(
    [write('b.txt'), 'Done.'],
    { 'a.txt': '' },
    { sandbox: { kind: 'local', repo: await temporaryProject({ 'a.txt': '' }, { git: true }) } },
  );
  const session = await run();
  expect(has('b.txt')).toBe(false);
  const { patchFile, applied } = await kerf.savePatch(session, { apply: true });
  expect([applied, has('b.txt')]).toEqual([true, true]);
  expect(readFileSync(patchFile, 'utf8')).toContain('+new');

  await using plain = await createKerf({ env, directory });
  const { id } = (await plain.sessions.list()).find(({ title }) => title.startsWith('Apply'));
  await (await plain.sessions.open(id)).undo();
  expect(has('b.txt')).toBe(false);
});

test('a batch runs from a program', async () => {
  const { kerf } = await setUp([write('b.txt'), 'Done.'], { 'a.txt': '' }, { sandbox: { kind: 'local' } });
  const folder = temporaryFolder();
  writeFiles(folder, { 'tasks.jsonl': '{"task":"go","check":"test -f b.txt"}' });
  expect(await kerf.runBatch(join(folder, 'tasks.jsonl'))).toMatchObject({ tasks: 1, done: 1, solved: 1 });
});

test('disposing of it closes its sessions, and starts no more', async () => {
  const { kerf, run } = await setUp(['Done.']);
  const session = await run();
  await kerf.dispose();
  await expect(session.prompt('more')).rejects.toMatchObject({ code: 'session_closed' });
  await expect(run()).rejects.toMatchObject({ code: 'session_closed' });
  expect(await kerf.sessions.list()).toHaveLength(1);
});

test('a misspelt option, sandbox or agent is refused', async () => {
  await expect(setUp([], {}, { sandBox: { kind: 'docker' } })).rejects.toThrow(/sandBox/);
  await expect(setUp([], {}, { sandbox: { kind: 'dokcer' } })).rejects.toThrow(/sandbox\.kind/);
  const { run, kerf } = await setUp([]);
  await expect(run({ agent: 'plna' })).rejects.toThrow('Choose one of build, plan');
  expect(await kerf.sessions.list()).toEqual([]);
});
