import { readFileSync } from 'node:fs';
import { callTool, cleanEnvironment, startModelServer, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const agent = `${import.meta.dirname}/agent.ts`;

test('it edits a project, runs it, answers and exits', async () => {
  const folder = await temporaryProject({ 'sum.sh': 'echo $((2 - 3))\n' });
  await using server = await startModelServer([
    callTool('edit_file', { path: 'sum.sh', oldString: '-', newString: '+' }),
    callTool('bash', { command: 'sh sum.sh' }),
    'Mended.',
  ]);
  const env = { ...cleanEnvironment(), ...server.env };
  const { stdout } = await execa(process.execPath, [agent, folder, 'Mend the sum.'], {
    env,
    extendEnv: false,
  });
  expect([server.requests[2].last, stdout]).toEqual(['5', 'Mended.']);
  expect(readFileSync(`${folder}/sum.sh`, 'utf8')).toBe('echo $((2 + 3))\n');
});

test('it is under 30 lines', () => {
  expect(readFileSync(agent, 'utf8').split('\n').length).toBeLessThan(30);
});
