import { join } from 'node:path';
import { writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { NO_MODEL, setUp } from '../test-support/set-up.ts';

const acp = {
  command: process.execPath,
  args: [join(import.meta.dirname, '../../../backend-acp/src/test-support/agent.mjs')],
};

test("another agent's turn is ruled, logged and undone like any other", async () => {
  const { kerf, env, read } = await setUp([], { 'a.txt': 'one\n', 'b.txt': 'b\n' });
  writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify({ acp }) });
  const task = JSON.stringify([
    ['edit', 'a.txt', 'two\n'],
    ['writeItself', 'b.txt', 'c\n'],
    ['edit', '.kerf/settings.json', '{}'],
  ]);
  const { exitCode, stdout, stderr } = await kerf(['run', '--backend', 'acp', task], { env: NO_MODEL });
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain('[true,null,false]');
  expect([read('a.txt'), read('b.txt')]).toEqual(['two\n', 'c\n']);
  await kerf(['undo']);
  expect([read('a.txt'), read('b.txt')]).toEqual(['one\n', 'b\n']);
});

test("an untrusted repository can't name the agent", async () => {
  const { kerf } = await setUp([], { '.kerf/settings.json': JSON.stringify({ acp }) });
  const { exitCode, stderr } = await kerf(['run', '--backend', 'acp', '[]']);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/needs an agent.*--trust/);
});
