import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findEngine } from './find-engine.ts';
import { dockerSandbox } from './index.ts';

afterEach(() => vi.unstubAllEnvs());

function contexts(currentContext, hosts) {
  const folder = temporaryFolder();
  writeFiles(folder, { 'config.json': `\uFEFF${JSON.stringify({ currentContext })}` });
  for (const [name, Host] of Object.entries(hosts)) {
    const id = createHash('sha256').update(name).digest('hex');
    writeFiles(folder, {
      [`contexts/meta/${id}/meta.json`]: JSON.stringify({ Endpoints: { docker: { Host } } }),
    });
  }
  return folder;
}

test('DOCKER_HOST comes first, then DOCKER_CONTEXT, then the current context', () => {
  const DOCKER_CONFIG = contexts('colima', { colima: 'unix:///a.sock', rootless: 'unix:///b.sock' });
  const address = (env) => findEngine({ DOCKER_CONFIG, ...env }).address;
  expect(address({})).toBe('unix:///a.sock (context colima)');
  expect(address({ DOCKER_CONTEXT: 'rootless' })).toBe('unix:///b.sock (context rootless)');
  expect(address({ DOCKER_CONTEXT: 'default' })).toBe('its default socket');
  expect(address({ DOCKER_CONTEXT: 'rootless', DOCKER_HOST: 'unix:///c.sock' })).toBe('unix:///c.sock');
  expect(() => address({ DOCKER_CONTEXT: 'gone' })).toThrow('context gone does not exist');
});

test.each(['unix', 'tcp'])("the provider talks to a context's %s address", async (kind) => {
  const socket = `${temporaryFolder()}/docker.sock`;
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('connection', 'close').end('[]');
  }).listen(kind === 'unix' ? { path: socket } : { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const own = kind === 'unix' ? `unix://${socket}` : `tcp://127.0.0.1:${server.address().port}`;
  vi.stubEnv('DOCKER_HOST', '');
  vi.stubEnv('DOCKER_CONTEXT', '');
  vi.stubEnv('DOCKER_CONFIG', contexts('own', { own }));
  expect(await dockerSandbox().list()).toEqual([]);
  expect(asked[0]).toContain('/containers/json');
});
