import { once } from 'node:events';
import { expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const eventStream = { 'content-type': 'text/event-stream' };

test('a lost connection, a broken reply and a silent one are tried again, and the silent one is closed', async () => {
  let closed: Promise<unknown> | undefined;
  const { kerf } = await setUp((_, index) => {
    const silent = (response) => {
      response.writeHead(200, eventStream).write(': waiting\n\n');
      closed = once(response, 'close');
    };
    const failures = [
      { raw: (response) => response.destroy() },
      { text: 'Half of it', breakOff: true },
      { raw: silent },
    ];
    return failures[index] ?? closed?.then(() => 'Größe 中');
  });
  const { stdout, stderr } = await kerf(['run', 'go'], { env: { KERF_IDLE_TIMEOUT_MS: '2000' } });
  expect(stdout).toBe('Größe 中');
  expect(stderr).toMatch(/Trying again.*\n.*Trying again.*\n.*sent nothing/);
});

test('a refusal that never ends is cut short', async () => {
  const raw = (response) => response.writeHead(400).write('x'.repeat(2 * 1024 * 1024));
  const { stderr } = await (await setUp([{ raw }])).kerf(['run', 'go']);
  expect(stderr).toMatch(/^error: .*answered 400/);
});

test('a redirect is not followed', async () => {
  const elsewhere = (await setUp(['Hello.'])).server;
  const headers = { location: `${elsewhere.url}/chat/completions` };
  const { exitCode, stderr } = await (await setUp([{ status: 308, message: 'Moved', headers }])).kerf([
    'run',
    'go',
  ]);
  expect([exitCode, elsewhere.requests]).toEqual([1, []]);
  expect(stderr).toMatch(/^error: .*308.*check the base URL\)$/);
});

test('with NODE_USE_ENV_PROXY, the request goes to the proxy', async () => {
  const direct = (await setUp(['Direct.'])).server;
  const { kerf, server: proxy } = await setUp(['By proxy.']);
  const env = { ...direct.env, NODE_USE_ENV_PROXY: '1', HTTP_PROXY: new URL(proxy.url).origin };
  expect((await kerf(['run', 'go'], { env })).stdout).toBe('By proxy.');
});
