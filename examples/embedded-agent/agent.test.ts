import { readFileSync } from 'node:fs';
import {
  callTool,
  cleanEnvironment,
  startModelServer,
  temporaryFolder,
  temporaryProject,
} from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const agent = `${import.meta.dirname}/agent.ts`;

test('it runs a turn and undoes it, and Kerf itself prints nothing', async () => {
  // The untrusted settings would make the command print a warning.
  const folder = await temporaryProject({ 'sum.sh': 'echo $((2 - 3))\n', '.env': 'OPENAI_MODEL=other\n' });
  await using server = await startModelServer([
    callTool('edit_file', { path: 'sum.sh', oldString: '-', newString: '+' }),
    'Mended.',
  ]);
  const env = { ...cleanEnvironment(), ...server.env, KERF_DATA_DIR: temporaryFolder() };
  const { stdout, stderr } = await execa(process.execPath, [agent, folder, 'Mend the sum.'], {
    env,
    extendEnv: false,
  });
  expect(stdout).toMatch(/^done: Mended\.\n.*\+echo \$\(\(2 \+ 3\)\)\n+Files restored: 1$/s);
  expect(stderr).toBe('');
  expect(readFileSync(`${folder}/sum.sh`, 'utf8')).toBe('echo $((2 - 3))\n');
});

test('it is under 15 lines', () => {
  expect(readFileSync(agent, 'utf8').split('\n').length).toBeLessThan(15);
});
