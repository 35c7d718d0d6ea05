import { readdirSync } from 'node:fs';
import { backendSuite } from '@kerf/backend-contract/testing';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ConfigError, ValidationError } from '@kerf/schema';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { agentBackend } from './index.ts';
import { bash, write } from './test-support/set-up.ts';

async function backendFor(script, options = {}) {
  const server = await startModelServer(script);
  onTestFinished(() => server.dispose());
  return { server, backend: agentBackend({ model: server.model, tools: codingTools, ...options }) };
}

async function solve(script, { budget = undefined, git = false, ...options } = {}) {
  const { server, backend } = await backendFor(script, options);
  await using workspace = await openLocalWorkspace(await temporaryProject({ 'a.txt': 'one\n' }, { git }));
  const result = await backend.code({ workspace, task: 'Do it', budget });
  return { ...result, requests: server.requests, left: readdirSync(workspace.root) };
}

describe('the backend suite', () => {
  const edit = callTool('edit_file', { path: 'a.txt', oldString: 'one', newString: 'two' });
  const cases = backendSuite({
    createBackend: async () =>
      (await backendFor(({ messages }) => (messages.at(-1).role === 'tool' ? 'Done.' : edit))).backend,
    createWorkspace: () => openLocalWorkspace(temporaryFolder()),
    task: { text: 'Count on', before: { 'a.txt': 'one\n' }, after: { 'a.txt': 'two\n' } },
  });
  for (const { name, run } of cases) test(name, run);
});

test.each([true, false])("the diff holds the shell's changes (git: %s)", async (git) => {
  const { status, diff } = await solve([bash('echo new > b.txt; rm a.txt'), 'Done.'], { git });
  expect(status).toBe('done');
  expect(diff).toContain('+new');
  expect(diff).toContain('-one');
});

test('it leaves nothing in the folder', async () => {
  expect((await solve([write('a.txt', 'two\n'), 'Done.'])).left).toEqual(['a.txt']);
});

test.each([
  [{ maxSteps: 3 }, /3 steps/, 3],
  [{ maxTokens: 2500 }, /2500 tokens/, 3],
])('a spent budget of %o is stuck', async (budget, reason, steps) => {
  const script = (_, index) => ({ ...write('a.txt', `${index}\n`), usage: { input: 1000, output: 10 } });
  const result = await solve(script, { budget });
  expect(result).toMatchObject({ status: 'stuck', summary: expect.stringMatching(reason) });
  expect(result.requests).toHaveLength(steps);
  expect(result.diff).toContain('+2');
});

test('a budget of tokens holds where no usage is reported', async () => {
  const result = await solve(() => ({ ...callTool('list_files'), usage: false }), {
    budget: { maxTokens: 9000 },
  });
  expect(result.summary).toMatch(/tokens/);
});

test.each([callTool('read_file', { path: 'none.txt' }), bash('exit 3'), callTool('no_such_tool')])(
  'the same failing call over and over is stuck',
  async (reply) => {
    const { status, summary, requests } = await solve(() => reply);
    expect(status).toBe('stuck');
    expect(summary).toContain(`the same ${reply.calls[0].tool} call has failed 5 times`);
    expect(requests).toHaveLength(5);
  },
);

test('a test that fails after each new edit is not the same failure', async () => {
  const rounds = Array.from({ length: 6 }, (_, round) => [write('a.txt', `${round}`), bash('exit 1')]);
  expect((await solve([...rounds.flat(), 'Done.'])).status).toBe('done');
});

describe('verify', () => {
  const failed = (origin) => ({
    mode: 'quick',
    status: 'failed',
    origin,
    checks: [],
    findings: [],
    summary: 'a.txt:1',
  });
  const script = [write('a.txt', 'bad\n'), 'Done.', write('a.txt', 'good\n'), 'Mended.'];

  test('a new failure is stuck, and an old one is only reported', async () => {
    const fresh = await solve(script, { verify: async () => failed('new'), selfHealAttempts: 0 });
    expect(fresh).toMatchObject({ status: 'stuck', summary: expect.stringContaining('a.txt:1') });
    const old = await solve(script, { verify: async () => failed('existing') });
    expect(old).toMatchObject({ status: 'done', verification: { origin: 'existing' } });
  });

  test('self-healing hands a failure back, a bounded number of times', async () => {
    const verify = async ({ workspace, files }) =>
      String(Buffer.from(await workspace.readBytes(files[0]))) === 'good\n'
        ? { ...failed(), status: 'passed' }
        : failed('new');
    const healed = await solve(script, { verify, selfHealAttempts: 2 });
    expect(healed).toMatchObject({ status: 'done', summary: 'Mended.' });
    expect(healed.requests[2].last).toContain('a.txt:1');
    const hopeless = await solve((_, index) => script[index] ?? 'Done.', {
      verify: async () => failed('new'),
      selfHealAttempts: 2,
    });
    expect(hopeless.status).toBe('stuck');
    expect(hopeless.requests).toHaveLength(5);
  });

  test('it does not run when nothing changed', async () => {
    const result = await solve([bash('true'), 'Done.'], { verify: async () => failed('new') });
    expect(result.status).toBe('done');
  });
});

test('a model written for an older interface works', async () => {
  await using server = await startModelServer(['Hello.']);
  const model = {
    specificationVersion: 'v3',
    provider: 'old',
    modelId: 'old',
    supportedUrls: {},
    doStream: (request) => server.model.doStream(request),
  };
  await using workspace = await openLocalWorkspace(await temporaryProject({}));
  const result = await agentBackend({ model, tools: {} }).code({ workspace, task: 'Say hello' });
  expect(result).toMatchObject({ status: 'done', summary: 'Hello.' });
});

test('bad options and tasks are refused at once', async () => {
  const { server, backend } = await backendFor([]);
  expect(() => agentBackend({ tools: {} })).toThrow(ConfigError);
  expect(() => agentBackend({ model: server.model })).toThrow(/tools/);
  await using workspace = await openLocalWorkspace(temporaryFolder());
  for (const request of [{ task: ' ' }, { task: 'x'.repeat(5e6) }, { task: 'x', budget: { maxSteps: -1 } }]) {
    await expect(backend.code({ workspace, ...request })).rejects.toThrow(ValidationError);
  }
});
