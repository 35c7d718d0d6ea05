import { dockerSandbox } from '@kerf/sandbox-docker';
import {
  callTool,
  cleanEnvironment,
  startModelServer,
  TEST_IMAGES,
  temporaryProject,
  useEngine,
} from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { serveRepository } from '../../packages/sandbox/src/manager/test-support/git-server.ts';

const docker = useEngine('docker', 'the triage agent');

test.runIf(docker)('it clones into a container, runs only what is approved, and leaves nothing', async () => {
  const { url } = await serveRepository(
    await temporaryProject({ 'sum.sh': 'echo $((2 - 3))\n' }, { git: true }),
  );
  await using server = await startModelServer([
    callTool('create_workspace', { repo: url }),
    callTool('bash', { command: 'rm sum.sh' }),
    callTool('bash', { command: 'sh sum.sh' }),
    'Reproduced: it subtracts.',
  ]);
  const agent = execa(
    process.execPath,
    [`${import.meta.dirname}/main.ts`, TEST_IMAGES.debian, url, '2 + 3 is not 5'],
    {
      env: { ...cleanEnvironment(), ...server.env, ...docker },
      extendEnv: false,
    },
  );
  const questions = [];
  for await (const line of agent.iterable({ from: 'stderr' })) {
    questions.push([line, server.requests.length]);
    agent.stdin.write(line.includes('rm') ? 'n\n' : 'y\n');
  }
  expect(questions).toEqual([
    ['Run {"command":"rm sum.sh"}? [y/N]', 2],
    ['Run {"command":"sh sum.sh"}? [y/N]', 3],
  ]);
  expect([server.requests[3].last, (await agent).stdout]).toEqual(['-1', 'Reproduced: it subtracts.']);
  const [id] = /kerf-[0-9a-f]{12}/.exec(server.requests[1].last);
  await expect(dockerSandbox().attach(id)).rejects.toThrow('There is no docker workspace');
});
