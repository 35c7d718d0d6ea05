import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const folder = temporaryFolder();
const NO_ENGINES = { DOCKER_HOST: `unix://${folder}/none.sock`, KUBECONFIG: join(folder, 'none') };

test('each setting is shown with its source and keys hidden, and each check with a remedy', async () => {
  const { kerf, cwd } = await setUp([], {
    '.env': 'OPENAI_TEMPERATURE=0.5\nOPENAI_EXTRA_HEADERS=X-Team=unseen',
  });
  const { exitCode, stdout } = await kerf(['doctor', '--trust'], {
    env: { ...NO_ENGINES, OPENAI_API_KEY: 'sk-unseen' },
  });

  expect(exitCode).toBe(0);
  expect(stdout).not.toContain('unseen');
  expect(stdout).toMatch(/OPENAI_API_KEY +\(hidden\) +from the environment/);
  expect(stdout).toContain(`0.5  from ${cwd}/.env`);
  expect(stdout).toMatch(/✓ endpoint .* serves scripted[\s\S]*✓ git [\s\S]*✓ ripgrep /);
  expect(stdout).toMatch(/! docker .*\n.*start Docker[\s\S]*! k8s .*\n.*KUBECONFIG/);
});

test('a refused key and a missing git fail', async () => {
  const server = createServer((_request, response) => response.writeHead(401).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const OPENAI_BASE_URL = `http://127.0.0.1:${(server.address() as { port: number }).port}/v1`;
  const { exitCode, stdout } = await (await setUp()).kerf(['doctor'], {
    env: { ...NO_ENGINES, OPENAI_BASE_URL, PATH: folder },
  });

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/✗ endpoint .*401.*\n.*Check OPENAI_API_KEY/);
  expect(stdout).toMatch(/✗ git .*\n.*Install git[\s\S]*! confined /);
});

test('every bad setting is named, with exit 2', async () => {
  const env = { ...NO_ENGINES, OPENAI_TEMPERATURE: 'warm', KERF_LOG_LEVEL: 'loud' };
  const { exitCode, stdout } = await (await setUp()).kerf(['doctor'], { env });
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/✗ settings +OPENAI_TEMPERATURE.*\n.*✗ settings +KERF_LOG_LEVEL/);
});
