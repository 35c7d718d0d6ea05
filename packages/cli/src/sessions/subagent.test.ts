import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';

test("a subagent that is killed at work is undone with its parent's turn, and its log is ended", async () => {
  const { kerf, cwd } = await setUp([
    callTool('task', { agent: 'build', prompt: 'Begin' }),
    bash('touch begun; sleep 60'),
  ]);
  const running = kerf(['run', 'go']);
  await expect.poll(() => existsSync(join(cwd, 'begun')), { timeout: 40_000 }).toBe(true);
  running.kill('SIGKILL');
  await running;
  await kerf(['undo']);
  expect(existsSync(join(cwd, 'begun'))).toBe(false);

  const [{ id }] = JSON.parse(String((await kerf(['sessions', '--json'])).stdout));
  const [, child] = /· session (\w+)/.exec(String((await kerf(['sessions', 'show', id])).stdout));
  expect((await kerf(['sessions', 'show', child])).stdout).toMatch(/touch begun[\s\S]*\(interrupted/i);
  expect((await kerf(['run', '--session', child, 'more'])).stderr).toContain(`belongs to session ${id}`);
});
