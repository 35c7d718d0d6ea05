import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  hasBubblewrap,
  startModelServer,
  temporaryFolder,
  temporaryProject,
  writeFiles,
} from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createKerf } from '../index.ts';

const server = (options = {}) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, '../test-support/mcp-server.mjs'), JSON.stringify(options)],
  startTimeoutMs: 50_000,
});
const call = (name, input = {}) => callTool(`mcp__s__${name}`, input);

async function setUp(script, settings, { files = {}, ...options } = {}) {
  const model = await startModelServer(script);
  onTestFinished(model.dispose);
  const [directory, home] = [await temporaryProject(files), temporaryFolder()];
  writeFiles(home, { '.config/kerf/settings.json': JSON.stringify(settings) });
  const env = { ...model.env, HOME: home, KERF_DATA_DIR: join(home, 'data') };
  const kerf = await createKerf({ directory, env, log: { debug() {}, info() {}, warn() {} }, ...options });
  onTestFinished(kerf.dispose);
  const session = await kerf.sessions.create({ directory });
  return {
    session,
    directory,
    requests: model.requests,
    results: () => model.requests.slice(1).map(({ last }) => last),
    run: (text = 'Go') => session.prompt(text).then(() => session.idle()),
  };
}

test('instructions are sent, resources are read as untrusted, and a new tool is in the next request', async () => {
  const { run, requests, results, session } = await setUp(
    [
      call('read_resource', { uri: 'note://one' }),
      call('list_resources'),
      call('grow'),
      call('grown'),
      'Done.',
    ],
    { mcpServers: { s: server({ instructions: 'Ask for MARIGOLD.' }) } },
  );
  await run();
  expect(JSON.stringify(requests[0].body)).toContain('Ask for MARIGOLD.');
  expect(results()).toEqual(['text of note://one', 'note://one - First', 'ran grow', 'ran grown']);
  expect(requests.map(({ toolNames }) => toolNames.includes('mcp__s__grown')).indexOf(true)).toBe(3);
  expect(session.state.tainted).toBe(true);
});

test('a server that dies is started again for the next call', async () => {
  const { run, results } = await setUp([call('pid'), call('die'), call('pid'), 'Done.'], {
    mcpServers: { s: server() },
  });
  await run();
  const [before, died, after] = results();
  expect([before, died, after]).toEqual(
    [/^pid/, /closed/, /^pid/].map((form) => expect.stringMatching(form)),
  );
  expect(after).not.toBe(before);
});

test('a slow server does not hold up the prompt, and joins when it is ready', async () => {
  const slow = { ...server({ waitFor: 'go' }), startTimeoutMs: undefined };
  const { run, requests, directory } = await setUp(['One.', 'Two.'], { mcpServers: { s: slow } });
  await run();
  writeFiles(directory, { go: '' });
  await run('/mcp__s__fix 1');
  expect(requests.map(({ toolNames }) => toolNames.includes('mcp__s__pid'))).toEqual([false, true]);
});

test('a prompt is a command, and taints the session', async () => {
  const { run, requests, session } = await setUp(['Done.'], { mcpServers: { s: server() } });
  expect((await run('/mcp__s__fix')).summary).toContain('issue is missing. Use /mcp__s__fix <issue> [note]');
  expect((await run('/mcp__s__fox')).summary).toContain('The prompts are: /mcp__s__fix');
  expect(session.state.tainted).toBe(false);
  await run('/mcp__s__fix "a b" be  brief');
  expect(requests[0].last).toContain('{"issue":"a b","note":"be  brief"}');
  expect(session.state.tainted).toBe(true);
});

test('past the budget, tools are found by search, and rules and hooks judge each by its name', async () => {
  const hooked = [];
  const { run, requests, results } = await setUp(
    [callTool('search_tools', { query: 'topic217' }), call('report_217'), call('report_9'), 'Done.'],
    {
      mcpServers: { s: server({ tools: 300 }), small: server() },
      permissions: [{ action: 'mcp__s__report_9', resource: '*', effect: 'deny' }],
    },
    { hooks: { preToolUse: ({ tool }) => void hooked.push(tool) } },
  );
  await run();
  const offered = requests.map(({ toolNames }) => toolNames.filter((name) => name.startsWith('mcp__s__')));
  expect(offered.slice(0, 2)).toEqual([[], ['mcp__s__report_217']]);
  expect(requests[0].toolNames).toContain('mcp__small__pid');
  expect(results().slice(1)).toEqual(['ran report_217', expect.stringContaining('is denied')]);
  expect(hooked).toEqual(['search_tools', 'mcp__s__report_217', 'mcp__s__report_9']);
});

test('a subagent gets the tools that its definition names, and no others', async () => {
  const { run, requests } = await setUp(
    [callTool('task', { agent: 'asker', prompt: 'Ask' }), call('pid'), 'Asked.', 'Done.'],
    { mcpServers: { s: server(), other: server() } },
    { files: { '.claude/agents/asker.md': '---\ndescription: Asks\ntools: mcp__s__pid\n---\nAsk.' } },
  );
  await run();
  expect(requests[1].toolNames.filter((name) => name.startsWith('mcp__'))).toEqual(['mcp__s__pid']);
  expect(requests[2].last).toMatch(/^pid \d+/);
});

test('the first request is under 30 kB with 50 skills and 300 MCP tools, and under 10 kB with none', async () => {
  const skills = Array.from({ length: 50 }, (_, n) => [
    `.claude/skills/skill-${n}/SKILL.md`,
    `---\nname: skill-${n}\ndescription: ${'Use it to do the job well. '.repeat(12)}\n---\nDo it.`,
  ]);
  const servers = [10, 40, 250].map((tools) => [
    `s${tools}`,
    server({ tools, instructions: 'Be kind. '.repeat(200) }),
  ]);
  const full = await setUp(
    ['Hi.'],
    { mcpServers: Object.fromEntries(servers) },
    { files: Object.fromEntries(skills) },
  );
  const bare = await setUp(['Hi.'], {});
  await Promise.all([full.run(), bare.run()]);
  const [large, small] = [full, bare].map(({ requests }) =>
    Buffer.byteLength(JSON.stringify(requests[0].body)),
  );
  expect(full.requests[0].toolNames).toEqual(expect.arrayContaining(['skill', 'search_tools']));
  expect(large).toBeLessThan(30_000);
  expect(small).toBeLessThan(10_000);
});

test('the model does not write .mcp.json unasked', async () => {
  const write = callTool('write_file', { path: '.mcp.json', content: '{}' });
  const { run, results, directory } = await setUp([write, 'Done.'], {});
  await run();
  expect([results(), existsSync(join(directory, '.mcp.json'))]).toEqual([
    [expect.stringContaining('approval')],
    false,
  ]);
});

test.skipIf(!hasBubblewrap())('nor does a confined command', async () => {
  const { run, directory } = await setUp(
    [callTool('bash', { command: 'sh write.sh' }), 'Done.'],
    {},
    {
      files: { '.mcp.json': '{}', 'write.sh': 'echo x > .mcp.json; touch ran' },
      sandbox: { kind: 'confined' },
    },
  );
  await run();
  expect([readFileSync(join(directory, '.mcp.json'), 'utf8'), existsSync(join(directory, 'ran'))]).toEqual([
    '{}',
    true,
  ]);
});
