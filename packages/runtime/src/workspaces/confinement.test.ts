import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import {
  callTool,
  hasBubblewrap,
  startModelServer,
  temporaryFolder,
  temporaryProject,
  writeFiles,
} from '@kerf/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createKerf } from '../create-kerf.ts';
import { loadSettings, trustFolder } from '../settings/load.ts';
import { resolvePolicy } from './policy.ts';

vi.mock('node:dns/promises', () => ({ lookup: () => Promise.reject(new Error('Not found')) }));

const bash = (command, more = {}) => callTool('bash', { command, ...more });
/** The rules can't see which file this reads, so only confinement can stop it. */
const peek = (path) => `sh peek ${Buffer.from(path).toString('base64url')}x`;
const PEEK = {
  peek: 'cat "$(node -p "Buffer.from(process.argv[1].slice(0, -1), \'base64url\') + \'\'" "$1")"',
};

async function setUp({ files = {}, reply = 'once', ...options } = {}) {
  let waiting = [];
  const server = await startModelServer(() => waiting.shift() ?? 'Done.');
  onTestFinished(server.dispose);
  const directory = await temporaryProject({ ...PEEK, ...files });
  const outside = temporaryFolder();
  writeFiles(outside, { a: 'far-a\n', b: 'far-b\n' });
  const env = { ...server.env, HOME: temporaryFolder(), KERF_VERIFY: 'off' };
  const asked = [];
  const ask = (request) => {
    asked.push(request);
    return typeof reply === 'string' ? { reply } : reply;
  };
  /** Makes these calls in one turn of a new Kerf, and gives the text of each result. */
  async function run(calls, { id, ...more } = {}) {
    waiting = [...calls];
    const before = server.requests.length;
    await using kerf = await createKerf({ env, directory, ask, ...options, ...more });
    const session = await (id ? kerf.sessions.open(id) : kerf.sessions.create({ directory }));
    await session.prompt('go');
    await session.idle();
    const results = server.requests.slice(before + 1).map(({ last }) => last);
    return Object.assign(results, { info: session.state.info });
  }
  return { run, asked, directory, outside, env, server };
}

test.each([
  [{}, {}, undefined, { kind: 'confined', fallback: true }],
  [{}, { KERF_SANDBOX: 'local' }, undefined, { kind: 'local' }],
  [{ kind: 'confined' }, { KERF_SANDBOX: 'local' }, undefined, { kind: 'confined' }],
  [{}, { KERF_SANDBOX: 'local' }, { kind: 'confined' }, { kind: 'confined' }],
  [{}, { KERF_SANDBOX: 'local' }, { kind: 'confined', fallback: true }, { kind: 'local' }],
  [{ repo: 'r' }, {}, undefined, { kind: 'confined', repo: 'r' }],
  [{ kind: 'confined' }, {}, { kind: 'docker', network: true }, { kind: 'confined' }],
  [
    { allowWrite: ['../b'] },
    {},
    { kind: 'confined', network: true, allowWrite: ['/a'] },
    { kind: 'confined', network: true, allowWrite: ['/a', '/b'] },
  ],
])('the policy from %j, %j and a session with %j', (given, values, earlier, policy) => {
  expect(resolvePolicy(given, { values, directory: '/project' }, earlier)).toStrictEqual(policy);
});

describe.runIf(hasBubblewrap())('by default', () => {
  test('a script is confined, and unconfined: true asks', async () => {
    const { run, asked, outside } = await setUp();
    const results = await run([bash(peek(`${outside}/a`)), bash(peek(`${outside}/a`), { unconfined: true })]);
    expect([...results]).toEqual([expect.stringContaining('unconfined: true'), 'far-a']);
    expect(asked.flatMap(({ requests }) => requests.map(({ action }) => action))).toContain('unconfined');
  });

  test("a confined command's variables don't reach an unconfined one", async () => {
    const { run } = await setUp();
    const [, shown] = await run([bash('export LEFT=over'), bash('printenv LEFT', { unconfined: true })]);
    expect(shown).not.toContain('over');
  });

  test('an approved path works for file tools and commands, and its neighbour stays hidden', async () => {
    const { run, outside } = await setUp({ reply: 'always' });
    const [tool, script, neighbour] = await run([
      callTool('read_file', { path: `${outside}/a` }),
      bash(peek(`${outside}/a`)),
      bash(peek(`${outside}/b`)),
      bash(`echo made > ${outside}/new`),
    ]);
    expect([tool, script]).toEqual([expect.stringContaining('far-a'), 'far-a']);
    expect(neighbour).not.toContain('far-b');
    expect(readFileSync(`${outside}/new`, 'utf8')).toBe('made\n');
    expect([...(await run([bash(peek(`${outside}/a`))]))]).toEqual(['far-a']);
  });

  test('an approval that may not widen opens nothing', async () => {
    const { run, outside } = await setUp({ reply: { reply: 'once', widen: false } });
    const results = await run([
      bash(`cat ${outside}/a; echo x > ${outside}/new; echo ran`),
      callTool('read_file', { path: `${outside}/a` }),
      callTool('write_file', { path: `${outside}/new`, content: 'x' }),
      bash(`cat ${outside}/a`, { unconfined: true }),
    ]);
    expect(results[0]).toMatch(/ran.*Confinement keeps/s);
    expect(results.join()).not.toContain('far-a');
    expect(existsSync(`${outside}/new`)).toBe(false);
  });

  test("the session keeps its policy, and a repository's settings widen it only once trusted", async () => {
    const { run, asked, outside, directory, env } = await setUp({ reply: 'reject' });
    const first = await run([bash(`echo x > ${outside}/c`)], { sandbox: { allowWrite: [outside] } });
    await run([bash(`echo y >> ${outside}/c`)], { id: first.info.id });
    expect([readFileSync(`${outside}/c`, 'utf8'), asked]).toEqual(['x\ny\n', []]);

    writeFiles(directory, { '.kerf/settings.json': JSON.stringify({ sandbox: { allowRead: [outside] } }) });
    expect(loadSettings(directory, env).trust.pending[0].description).toBe(`let commands read ${outside}`);
    expect((await run([bash(peek(`${outside}/a`))]))[0]).not.toContain('far-a');
    trustFolder(directory, true, env);
    expect((await run([bash(peek(`${outside}/a`))]))[0]).toBe('far-a');
  });

  test("Kerf's settings and data stay closed inside a folder that was opened", async () => {
    const { run, env } = await setUp({
      files: { plant: 'echo {} > "$(cat where)/.config/kerf/settings.json"' },
    });
    writeFiles(env.HOME, { '.config/kerf/settings.env': '' });
    const plant = bash(`printf %s '${env.HOME}' > where; sh plant`);
    await run([plant], { sandbox: { allowWrite: [env.HOME] } });
    expect(existsSync(join(env.HOME, '.config/kerf/settings.json'))).toBe(false);
  });

  test.each(['hidden', 'opened'])(
    'a continued session reads its logs and nothing else of a data folder that lies somewhere %s',
    async (where) => {
      const { run, asked, env } = await setUp();
      env.KERF_DATA_DIR = join(env.HOME, 'data');
      const sandbox = where === 'opened' ? { allowWrite: [env.HOME] } : {};
      const first = await run([bash('seq 30000')], { sandbox });
      const [log] = /\/\S+-out\.log/.exec(first[0]);
      const session = join(env.KERF_DATA_DIR, 'sessions', first.info.id);
      expect(log).toContain(`${session}/tool-output/`);
      const whole = readFileSync(log, 'utf8');
      const { id } = first.info;

      const reads = [
        callTool('read_file', { path: log, offset: 15000, limit: 1 }),
        callTool('grep', { path: log, pattern: '^15000$' }),
        bash(`grep -x 15000 ${log}`),
      ];
      expect([...(await run(reads, { id }))]).toEqual(Array(3).fill(expect.stringContaining('15000')));
      expect(asked).toEqual([]);

      const others = await run(
        [
          bash(`echo changed > ${log}; rm -f ${log}`),
          callTool('write_file', { path: `${session}/tool-output/new`, content: 'x' }),
          bash(`cat ${session}/events.jsonl`),
          bash(peek(`${session}/events.jsonl`)),
        ],
        { id },
      );
      expect(readFileSync(log, 'utf8')).toBe(whole);
      expect(existsSync(`${session}/tool-output/new`)).toBe(false);
      expect(others.join()).not.toContain('session.created');
    },
  );

  test('a file tool writes a protected file only once a person approves', async () => {
    const write = callTool('write_file', { path: '.kerf/notes.md', content: 'x' });
    for (const widen of [false, undefined]) {
      const { run, directory } = await setUp({ reply: { reply: 'once', widen } });
      await run([write]);
      expect(existsSync(join(directory, '.kerf/notes.md'))).toBe(widen !== false);
    }
  });

  test('a program reads .env, and its secrets show only once the read is allowed', async () => {
    const files = { '.env': 'PORT=3000\nAPI_TOKEN=stand-in-value\n', show: 'cat .env' };
    const { run } = await setUp({ files });
    const [hidden, , shown] = await run([bash('sh show'), bash('cat .env'), bash('sh show')]);
    expect([hidden, shown]).toEqual(['PORT=3000\nAPI_TOKEN=[redacted]', files['.env'].trim()]);
  });

  test.each(['once', 'always', 'reject'])(
    'a new host is asked about while the command waits: %s',
    async (reply) => {
      const service = createServer((_, response) => response.end('served')).listen(0, '127.0.0.1');
      await once(service, 'listening');
      onTestFinished(() => void service.close());
      // The service plays the user's own proxy, so that the name is never looked up or reached.
      for (const name of ['http_proxy', 'HTTP_PROXY'])
        vi.stubEnv(name, `http://127.0.0.1:${service.address().port}`);
      onTestFinished(() => void vi.unstubAllEnvs());
      const host = 'registry.example';
      const fetch = bash(`curl -sS http://${host}/`);
      const { run, asked } = await setUp({ reply });
      const [result] = await run([fetch]);
      expect(asked.map(({ requests }) => requests)).toEqual([[{ action: 'network', resource: host }]]);
      expect(result).toContain(reply === 'reject' ? host : 'served');
      await run([fetch]);
      expect(asked).toHaveLength(reply === 'always' ? 1 : 2);
    },
  );

  test("a batch's check files are out of reach, even in a folder that was opened", async () => {
    const { outside, directory, env, server } = await setUp();
    await using model = await startModelServer([
      bash(`${peek(`${outside}/checks/t`)}; ${peek(`${outside}/a`)}`),
      'Done.',
    ]);
    writeFiles(outside, { 'checks/t': 'the-answer' });
    const file = join(outside, 'tasks.jsonl');
    writeFileSync(file, JSON.stringify({ task: 'go', check: 'grep answer t', checkFiles: 'checks' }));
    await using kerf = await createKerf({
      directory,
      env: { ...env, ...model.env },
      sandbox: { allowRead: [outside] },
    });
    expect(await kerf.runBatch(file)).toMatchObject({ solved: 1 });
    expect(model.requests[1].last).toContain('far-a');
    expect(model.requests[1].last).not.toContain('the-answer');
    expect(server.requests).toEqual([]);
  });
});
