import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { callTool, startModelServer, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { bash, jsonLines, NO_MODEL, noLocalServers, setUp } from '../test-support/set-up.ts';

const PRICED = { m: { contextWindow: 2_000_000, prices: { input: 1, output: 10, cacheRead: 0.1 } } };
const usage = { input: 100_000, output: 1000, cached: 50_000 };

async function withProvider(script, provider = {}, files = {}) {
  const context = await setUp(script, files, true);
  const mine = { api: 'openai-chat', baseUrl: context.server.url, models: PRICED, ...provider };
  writeFiles(context.env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify({ providers: { mine } }) });
  return context;
}

test("a key alone takes the provider's default model, and says so", async () => {
  const { kerf, server } = await setUp(['Hello.']);
  const env = { ...NO_MODEL, GEMINI_API_KEY: 'key', GOOGLE_GEMINI_BASE_URL: server.url };
  const { stdout, stderr } = await kerf(['run', 'go'], { env });
  expect([stdout, server.requests[0]?.api]).toEqual(['Hello.', 'google']);
  expect(stderr.match(/No model is named, so google\/gemini\S+ is used/g)).toHaveLength(1);
});

test('a key is sent to its own provider alone, redacted, and kept from commands, whatever its name', async () => {
  const key = 'plain-looking-value-42';
  const script = [bash('echo "[$MINE]"; cat note.txt'), 'Done.'];
  const { kerf, server } = await withProvider(
    script,
    { apiKeyEnv: 'MINE', headers: { 'X-Team': 'tools' } },
    { 'note.txt': key },
  );
  const env = { MINE: key, OPENAI_API_KEY: 'sk-another-0123456789', KERF_MODEL: 'mine/m' };
  const { stdout } = await kerf(['run', 'go', '--json', '--yes'], { env });
  expect(server.requests[0]?.headers).toMatchObject({ authorization: `Bearer ${key}`, 'x-team': 'tools' });
  expect(server.requests[1]?.last).toContain('[]\n[redacted]');
  expect(stdout).not.toContain(key);
});

test('a step, a turn, a session and a batch have a cost, unless the price is unknown', async () => {
  const files = { 'tasks.jsonl': '{"id":"a","task":"go"}\n{"id":"b","task":"go"}\n' };
  const { kerf } = await withProvider(() => ({ text: 'Done.', usage }), {}, files);
  const events = jsonLines((await kerf(['run', 'go', '--json', '-m', 'mine/m'])).stdout);
  expect(events.find(({ type }) => type === 'step.finished').usage.costUsd).toBeCloseTo(0.065);
  expect(events.at(-1).usage.costUsd).toBeCloseTo(0.065);
  expect((await kerf(['run', '-c', 'go'])).stderr).toMatch(/\$0.0650 · \$0.13 in this session$/);
  const batch = await kerf(['batch', 'tasks.jsonl', '--json', '--sandbox', 'local', '-m', 'mine/m']);
  expect(jsonLines(batch.stdout).at(-1).usage.costUsd).toBeCloseTo(0.13);
  expect((await kerf(['run', 'go', '--json'])).stdout).not.toContain('costUsd');
});

test('--max-cost stops before the next request', async () => {
  const { kerf, server } = await withProvider((_, index) => ({
    ...callTool('glob', { pattern: `${index}` }),
    usage,
  }));
  const { exitCode, stdout } = await kerf(['run', 'go', '--json', '-m', 'mine/m', '--max-cost', '0.1']);
  expect([exitCode, jsonLines(stdout).at(-1).status, server.requests.length]).toEqual([1, 'stuck', 2]);
  expect((await kerf(['run', 'go', '--max-cost', '1'])).stdout).toContain('price is not known');
  expect(server.requests).toHaveLength(2);
});

test('a GPT model edits with apply_patch, at the effort that is asked for, and the next model does not', async () => {
  const patch = '*** Begin Patch\n*** Update File: a.txt\n@@\n-one\n+two\n*** End Patch';
  const script = [{ ...callTool('apply_patch', { patch }), reasoning: 'Hm.' }, 'Done.', 'Yes.', 'Still.'];
  await using server = await startModelServer(script, { strict: true });
  const { kerf, read } = await withProvider(
    [],
    { api: 'openai-responses', baseUrl: server.url },
    { 'a.txt': 'one\r\n' },
  );
  await kerf(['run', 'go', '--model', 'mine/gpt-5.2', '--effort', 'high']);
  expect(read('a.txt')).toBe('two\r\n');
  const [first] = server.requests;
  expect(first?.body).toMatchObject({ store: false, reasoning: { effort: 'high' } });
  expect(JSON.stringify(first?.body)).not.toMatch(/edit_file|multi_edit/);

  const env = { ANTHROPIC_BASE_URL: server.url };
  await kerf(['run', '-c', 'sure?', '--model', 'anthropic/claude-sonnet-4-5'], { env });
  await kerf(['run', '-c', 'and now?'], { env });
  expect([server.faults, server.requests.slice(2).map(({ api }) => api)]).toEqual([
    [],
    ['anthropic', 'anthropic'],
  ]);
  expect(server.requests[3]?.toolNames).toContain('edit_file');
  expect(server.requests[3]?.toolNames).not.toContain('apply_patch');
});

test('kerf models lists those that can be used now, and --all the rest', async () => {
  const { kerf, server } = await withProvider([]);
  const env = { ...NO_MODEL, ...noLocalServers(server), XAI_API_KEY: 'key' };
  const list = async (...flags) =>
    JSON.parse(String((await kerf(['models', '--json', ...flags], { env })).stdout));
  expect(new Set((await list()).map(({ id }) => id.split('/')[0]))).toEqual(new Set(['xai', 'mine']));
  expect(await list('--all')).toContainEqual(
    expect.objectContaining({ id: 'openai/gpt-6-sol', available: false }),
  );
  expect((await kerf(['models'], { env })).stdout).toMatch(/^mine\/m +2.00M +\S+ +1 +10$/m);
});

test('HTTPS_PROXY carries the whole request through a tunnel, and NO_PROXY goes round it', async () => {
  const { kerf, server } = await setUp(() => 'Hello.');
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request =
    '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', ['req', ...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const relay = (socket, port): void => {
    const onward = connect(port, '127.0.0.1').on('error', () => {});
    socket
      .on('error', () => {})
      .pipe(onward)
      .pipe(socket);
  };
  const listen = async (listener) => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void listener.close());
    return listener.address().port;
  };
  const port = await listen(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
      relay(socket, new URL(server.url).port),
    ),
  );
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    relay(socket, port);
  });
  const env = {
    OPENAI_BASE_URL: `https://127.0.0.1:${port}/v1`,
    HTTPS_PROXY: `http://127.0.0.1:${await listen(proxy)}`,
    NODE_EXTRA_CA_CERTS: cert,
  };
  expect((await kerf(['run', 'go'], { env })).stdout).toBe('Hello.');
  expect(new Set(tunnels.splice(0))).toEqual(new Set([`127.0.0.1:${port}`]));
  expect((await kerf(['run', 'go'], { env: { ...env, NO_PROXY: '127.0.0.1' } })).stdout).toBe('Hello.');
  expect(tunnels).toEqual([]);
});

test('hidden thinking is shown and outlasts the timeout, and a stalled reply says which retry comes', async () => {
  const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
  const raw = (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(event({ type: 'message_start', message: { id: 'm', usage: { input_tokens: 9 } } }));
    const pings = setInterval(() => response.write(event({ type: 'ping' })), 100);
    setTimeout(() => {
      clearInterval(pings);
      response.write(
        event({ type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } }),
      );
      response.write(
        event({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'So' } }),
      );
    }, 2000);
  };
  const { kerf } = await withProvider([{ raw }, 'Hello.'], { api: 'anthropic' });
  const { stdout, stderr } = await kerf(['run', 'go', '-m', 'mine/m'], {
    env: { KERF_IDLE_TIMEOUT_MS: '1500' },
  });
  expect(stdout).toBe('Hello.');
  expect(stderr).toMatch(/Thinking…\n.*silent for 0.5 s.*retry 1 of 5 begins.\n.*\(retry 1 of 5\)/);
});
