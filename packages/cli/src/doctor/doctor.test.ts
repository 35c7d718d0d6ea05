import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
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

test('a git that is too old is a warning', async () => {
  const bin = temporaryFolder();
  writeFileSync(join(bin, 'git'), '#!/bin/sh\necho git version 2.9.5\n', { mode: 0o755 });
  const { stdout } = await (await setUp()).kerf(['doctor'], { env: { ...NO_ENGINES, PATH: bin } });
  expect(stdout).toMatch(/! git .*2\.9\.5\n.*Install git 2\.32/);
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

test.each([{ allowUrls: ['localhost:3000'] }, { allowAddresses: ['intranet'] }])(
  'what would stop a run is a bad setting: %j',
  async (web) => {
    const { kerf, env } = await setUp();
    writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify({ web }) });
    const { exitCode, stdout } = await kerf(['doctor'], { env: NO_ENGINES });
    expect([exitCode, stdout]).toEqual([2, expect.stringMatching(/✗ settings .*settings\.json, .*allow/)]);
  },
);

test('every bad setting is named, with exit 2', async () => {
  const env = { ...NO_ENGINES, OPENAI_TEMPERATURE: 'warm', KERF_LOG_LEVEL: 'loud' };
  const { exitCode, stdout } = await (await setUp()).kerf(['doctor'], { env });
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/✗ settings +OPENAI_TEMPERATURE.*\n.*✗ settings +KERF_LOG_LEVEL/);
});
