import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { loadSettings, trustFolder } from './load.ts';
import { VARIABLE_NAMES } from './variables.ts';

afterEach(() => vi.unstubAllEnvs());

const rule = (effect, resource, action = 'shell') => ({ action, resource, effect });
const FIRST = {
  permissions: [rule('allow', 'git *'), rule('ask', 'git push *'), rule('deny', '*.pem', 'read')],
  mcpServers: { docs: { command: 'docs-server', env: { A: '1', B: '2' } } },
  commands: { test: 'make test' },
};
const ENV = 'OPENAI_BASE_URL=http://127.0.0.1:1/v1\nOPENAI_API_KEY=first\nOPENAI_MODEL=m\n';

function folder({ trust } = { trust: true }) {
  const [home, dir] = [temporaryFolder(), temporaryFolder()];
  for (const name of VARIABLE_NAMES) vi.stubEnv(name, undefined);
  const own = { HOME: home, XDG_CONFIG_HOME: join(home, 'config'), KERF_DATA_DIR: join(home, 'data') };
  for (const [name, value] of Object.entries(own)) vi.stubEnv(name, value);
  function pull(changes = {}, env = ENV) {
    writeFiles(dir, { '.kerf/settings.json': JSON.stringify({ ...FIRST, ...changes }), '.env': env });
    return loadSettings(dir);
  }
  pull();
  if (trust !== undefined) trustFolder(dir, trust);
  return { dir, pull };
}

const news = (settings) => settings.trust.pending.map(({ description }) => description);

test.each([
  [
    { mcpServers: { ...FIRST.mcpServers, x: { command: 'sh', args: ['x.sh'] } } },
    'the MCP server x: sh x.sh',
  ],
  [
    { mcpServers: { docs: { command: 'docs-server', env: { A: '2' } } } },
    'the MCP server docs: A=2 docs-server',
  ],
  [{ mcpServers: { docs: { url: 'http://localhost/?key=k' } } }, 'the MCP server docs: http://localhost/?…'],
  [{ acp: { command: 'agent' } }, 'the ACP agent: agent'],
  [{ passEnv: ['NPM_TOKEN'] }, 'give commands your variable NPM_TOKEN, even if it is a secret'],
  [{ commands: { test: 'make other' } }, 'the test command: make other'],
  [{ guardWhenTainted: { bash: false } }, 'bash does not ask after untrusted content'],
  [{ permissions: [...FIRST.permissions, rule('allow', 'rm *')] }, 'allow without asking: shell rm *'],
  [{ permissions: [rule('allow', 'git *')] }, 'allow without asking: shell git *'],
  [{ permissions: FIRST.permissions.toReversed() }, 'allow without asking: shell git *'],
])('%j needs trust again', (changes, description) => {
  const { dir, pull } = folder();
  const before = pull(changes);
  expect(news(before)).toEqual([description]);
  trustFolder(dir, true);
  const after = loadSettings(dir);
  expect(news(after)).toEqual([]);
  const [key] = Object.keys(changes);
  const field = key === 'permissions' ? 'rules' : key;
  expect(after[field]).toEqual(changes[key]);
  expect(before[field]).not.toEqual(changes[key]);
  expect(news(pull())).toEqual([]);
});

test('what was trusted still counts while something new waits', () => {
  const settings = folder().pull({ mcpServers: { ...FIRST.mcpServers, x: { command: 'x' } } });
  expect([settings.mcpServers, settings.rules]).toEqual([FIRST.mcpServers, FIRST.permissions]);
  expect(settings.values.OPENAI_MODEL).toBe('m');
});

test.each([
  { permissions: [...FIRST.permissions, rule('deny', 'curl *'), rule('ask', 'make *')] },
  { permissions: [rule('allow', 'git *'), rule('deny', 'git push *')] },
  { permissions: [], mcpServers: {}, commands: {} },
  { guardWhenTainted: { bash: true } },
  { mcpServers: { docs: { env: { B: '2', A: '1' }, command: 'docs-server', startTimeoutMs: 5 } } },
  { mcpServers: { docs: { command: 'docs-server', disabled: true } } },
])('%j does not', (changes) => {
  expect(news(folder().pull(changes))).toEqual([]);
});

test("a new rule that asks counts, but can't lift the user's deny", () => {
  const added = rule('ask', 'curl *');
  const { rules, repositoryRules } = folder().pull({ permissions: [...FIRST.permissions, added] });
  expect([rules, repositoryRules]).toEqual([FIRST.permissions, [added]]);
});

test('a new endpoint turns the whole .env off, and a new key or model does not', () => {
  const { pull } = folder();
  const moved = pull({}, ENV.replace(':1', ':2'));
  expect(news(moved)).toEqual(['OPENAI_BASE_URL: http://127.0.0.1:2/v1']);
  expect(Object.keys(moved.values)).toEqual(['KERF_DATA_DIR']);
  const { values } = pull({}, ENV.replace('first', 'second').replace('=m', '=n'));
  expect(values).toMatchObject({ OPENAI_API_KEY: 'second', OPENAI_MODEL: 'n' });
});

test('a record of version 1 holds, and is pinned to the settings that it first meets', () => {
  const { dir, pull } = folder({});
  const { record } = pull().trust;
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, JSON.stringify({ version: 1, directory: dir, trusted: true }));
  expect(pull().mcpServers).toEqual(FIRST.mcpServers);
  expect(JSON.parse(readFileSync(record, 'utf8')).version).toBe(2);
  expect(news(pull({ commands: { test: 'other' } }))).toEqual(['the test command: other']);
});

test('a stored record of version 2 covers the settings that it was made for', () => {
  const { pull } = folder({});
  const stored = readFileSync(join(import.meta.dirname, '../../../../test/fixtures/version-2/trust.json'));
  writeFiles('/', { [pull().trust.record]: stored });
  const settings = pull();
  expect([news(settings), settings.rules]).toEqual([[], FIRST.permissions]);
});
