import { createSessions } from '@kerf/agent';
import { codingTools } from '@kerf/coding-tools';
import { EFFORTS, resolveModel } from '@kerf/models';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';

const MODELS = {
  'openai-chat': 'deepseek-v4-pro',
  'openai-responses': 'gpt-6-sol',
  anthropic: 'claude-opus-5-5',
  google: 'gemini-3.8-flash',
};
const APIS = Object.keys(MODELS);
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const FILES = {
  'a.txt': 'apple\n',
  'b.txt': 'banana\n',
  'dot.png': Buffer.from(PNG, 'base64'),
  'long.txt': 'A line of a long file, with several words in it.\n'.repeat(300),
};
const read = (path) => ({ tool: 'read_file', input: { path } });
const THINKING = { reasoning: 'A private thought.', text: 'Looking.', calls: [read('a.txt'), read('b.txt')] };
const sent = (request) => JSON.stringify(request.body);
const isSummary = ({ toolNames }) => toolNames.length === 0;

/** A session that can use each of `endpoints`, every one a strict server of its own. It starts on the first. */
async function sessionOn(...endpoints) {
  const servers = await Promise.all(
    endpoints.map(({ script }) => startModelServer(script, { strict: true })),
  );
  const ids = endpoints.map(({ api }, index) => `p${index}/${MODELS[api]}`);
  const providers = Object.fromEntries(
    endpoints.map(({ api, settings = {} }, index) => [
      `p${index}`,
      { api, baseUrl: servers[index].url, models: { [MODELS[api]]: settings } },
    ]),
  );
  const sessions = createSessions({
    dataDirectory: temporaryFolder(),
    openWorkspace: (info) => openLocalWorkspace(info.directory),
    async equip(info, workspace) {
      const { id, model, limits, cost } = await resolveModel(info.model, {
        env: {},
        providers,
        effort: endpoints[0].effort,
      });
      return { model, modelName: id, ...limits, cost, tools: codingTools(workspace), permissions: {} };
    },
  });
  const agent = {
    ids,
    requests: servers.map(({ requests }) => requests),
    session: await sessions.create({ directory: await temporaryProject(FILES), model: ids[0] }),
    async run(text = 'Do it') {
      await agent.session.prompt(text);
      const turn = await agent.session.idle();
      expect(servers.flatMap(({ faults }) => faults)).toEqual([]);
      return turn;
    },
    async resume() {
      await agent.session.dispose();
      agent.session = await sessions.open(agent.session.id);
    },
  };
  onTestFinished(async () => {
    await agent.session.dispose();
    await Promise.all(servers.map((server) => server.dispose()));
  });
  return agent;
}

describe.each(APIS)('%s', (api) => {
  test('parallel calls get their results, and the reasoning goes back, after a resume too', async () => {
    const agent = await sessionOn({
      api,
      script: [THINKING, { reasoning: 'Hm.', text: 'Fruit.' }, 'Again.'],
    });
    expect(await agent.run()).toMatchObject({ status: 'done', summary: 'Fruit.' });
    await agent.resume();
    expect((await agent.run()).summary).toBe('Again.');

    const [, second, third] = agent.requests[0];
    expect(second.api).toBe(api);
    expect(second.messages.slice(-2).map(({ text }) => text)).toEqual([
      expect.stringContaining('apple'),
      expect.stringContaining('banana'),
    ]);
    expect(third.messages.slice(0, second.messages.length)).toEqual(second.messages);
    for (const request of [second, third]) {
      expect(sent(request)).toContain('A private thought.');
      if (api !== 'openai-chat') expect(sent(request)).toMatch(/(ignature|encrypted_content)":"[\da-f]{24}"/);
    }
  });

  test('an image is sent as an image', async () => {
    const agent = await sessionOn({ api, script: [{ calls: [read('dot.png'), read('a.txt')] }, 'A dot.'] });
    expect((await agent.run()).summary).toBe('A dot.');
    expect(sent(agent.requests[0][1])).toContain(PNG);
    expect(agent.requests[0][1].messages.map(({ text }) => text).join()).not.toContain(PNG);
  });

  test.each([
    ['text.delta', { reasoning: 'Hm.', text: 'Word after word. '.repeat(200), chunkDelayMs: 5 }],
    ['tool.started', { reasoning: 'Hm.', ...callTool('bash', { command: 'sleep 30' }) }],
  ])('the session goes on after an interrupt at %s', async (type, reply) => {
    const agent = await sessionOn({ api, script: [reply, 'Back.'] });
    const unsubscribe = agent.session.subscribe((event) => event.type === type && agent.session.interrupt());
    expect((await agent.run()).status).toBe('interrupted');
    unsubscribe();
    expect((await agent.run()).summary).toBe('Back.');
  });

  test('a full window is compacted, and the task survives', async () => {
    let steps = 0;
    const script = (request) => {
      if (isSummary(request)) return 'The summary.';
      return ++steps > 5 ? 'Done.' : { ...THINKING, text: FILES['long.txt'].slice(0, 9000) };
    };
    const agent = await sessionOn({ api, script, settings: { contextWindow: 12_000 } });
    expect((await agent.run('Count the lines')).summary).toBe('Done.');
    expect(agent.session.state.epoch).toBeGreaterThan(0);
    expect(sent(agent.requests[0].at(-1))).toMatch(/The summary.*Count the lines/);
  });

  test('the cost counts cached tokens at their own price', async () => {
    const prices = { input: 2, output: 10, cacheRead: 0.5 };
    const script = [{ text: 'Done.', usage: { input: 3000, cached: 2000, output: 100 } }];
    const agent = await sessionOn({ api, script, settings: { prices } });
    expect((await agent.run()).usage.costUsd).toBeCloseTo(0.002 + 0.001 + 0.001, 9);
  });

  test.each(['off', 'max'])('the effort %s is accepted', async (effort) => {
    const agent = await sessionOn({ api, effort, script: [THINKING, 'Done.'] });
    expect((await agent.run()).summary).toBe('Done.');
    expect(sent(agent.requests[0][0])).toMatch(/"(\w*effort|thinkingLevel)":/);
  });

  test.each(APIS)('a switch to another provider, on %s, and back', async (other) => {
    const agent = await sessionOn(
      { api, script: [THINKING, 'First.', 'Third.'] },
      { api: other, script: [{ ...THINKING, reasoning: 'Another idea.' }, 'Second.'] },
    );
    await agent.run();
    agent.session.update({ model: agent.ids[1] });
    await agent.resume();
    expect((await agent.run()).summary).toBe('Second.');
    agent.session.update({ model: agent.ids[0] });
    expect((await agent.run()).summary).toBe('Third.');

    const [[, , back], [away, stillAway]] = agent.requests;
    expect(sent(away)).toContain('banana');
    expect(sent(stillAway)).not.toContain('A private thought.');
    expect(away.messages.flatMap(({ calls }) => calls.map(({ id }) => id)).join()).toMatch(
      /^[a-z\d]{9},[a-z\d]{9}$/i,
    );
    expect(sent(back)).toContain('A private thought.');
    expect(sent(back)).not.toContain('Another idea.');
  });
});

test('a switch to a smaller window compacts before the first request', async () => {
  const agent = await sessionOn(
    {
      api: 'anthropic',
      script: (_, index) => (index < 4 ? { text: FILES['long.txt'], calls: [read('a.txt')] } : 'Read.'),
    },
    { api: 'openai-chat', script: ['The summary.', 'Done.'], settings: { contextWindow: 10_000 } },
  );
  await agent.run();
  agent.session.update({ model: agent.ids[1] });
  expect((await agent.run()).summary).toBe('Done.');
  expect(agent.requests[1].map(isSummary)).toEqual([true, false]);
  for (const { bytes } of agent.requests[1]) expect(bytes / 4).toBeLessThan(10_000);
});

test('a model has its own output limit', async () => {
  const agent = await sessionOn({ api: 'anthropic', script: ['Done.'] });
  await agent.run();
  expect(agent.requests[0][0].body.max_tokens).toBe(128_000);
});

test.each([
  ['anthropic', 'claude-sonnet-4-5'],
  ['google', 'gemini-2.5-flash'],
  ['openai-responses', 'gpt-5'],
  ['openai-chat', 'gpt-5-mini'],
])('on %s, the older %s takes every effort', async (api, name) => {
  await using server = await startModelServer(() => 'Hello.', { strict: true });
  const providers = { mine: { api, baseUrl: server.url } };
  for (const effort of EFFORTS) {
    const { model, limits } = await resolveModel(`mine/${name}`, { env: {}, providers, effort });
    const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];
    await Array.fromAsync((await model.doStream({ prompt, maxOutputTokens: limits.maxOutputTokens })).stream);
  }
  expect(server.requests).toHaveLength(EFFORTS.length);
});
