import { startModelServer } from '@kerf/testing';
import { generateText } from 'ai';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { holding } from '../tools/activity.ts';
import { setUp } from './test-support/set-up.ts';

const MINUTE = 60_000;
const READ = 'read_repository_instructions';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function start() {
  const managed = setUp({ idleTimeoutMs: 10 * MINUTE });
  const workspace = await managed.run.create();
  const isThereAfter = async (minutes: number) => {
    vi.advanceTimersByTime(minutes * MINUTE);
    return (await managed.run.get().catch(() => undefined)) === workspace;
  };
  return { ...managed, workspace, isThereAfter };
}

test('a workspace goes once it is left alone, and the model is told why', async () => {
  const { workspace, run, provider, isThereAfter } = await start();
  expect(await isThereAfter(9)).toBe(true);
  await workspace.stat('.');
  expect(await isThereAfter(9)).toBe(true);
  expect(await isThereAfter(2)).toBe(false);
  await expect(run.get(workspace.id)).rejects.toThrow('was idle');
  vi.useRealTimers();
  await expect.poll(() => provider.list(), { timeout: 30_000 }).toEqual([]);
});

test('it stays through a long call', async () => {
  const { workspace, isThereAfter } = await start();
  expect(await holding(workspace, () => isThereAfter(60))).toBe(true);
  expect(await isThereAfter(11)).toBe(false);
});

test('it stays while a described call waits, though others of its step run', async () => {
  const { tools, call, isThereAfter } = await start();
  await tools[READ].describeCall({ paths: ['waits'] });
  await call(READ, { paths: ['allowed'] });
  expect(await isThereAfter(60)).toBe(true);
  await call(READ, { paths: ['waits'] });
  expect(await isThereAfter(11)).toBe(false);
});

test('a refused call holds it no longer once the run has gone on', async () => {
  const { tools, call, isThereAfter } = await start();
  await tools[READ].describeCall({ paths: ['refused'] });
  await call(READ, { paths: [] }, []);
  await call(READ, { paths: [] }, [{ role: 'user', content: 'Go on.' }]);
  expect(await isThereAfter(11)).toBe(false);
});

test('it stays while the AI SDK waits for approval', async () => {
  const { tools, isThereAfter } = await start();
  await using server = await startModelServer([{ calls: [{ tool: 'dispose_workspace' }] }]);
  const toolApproval = { dispose_workspace: 'user-approval' };
  const { content } = await generateText({ model: server.model, tools, toolApproval, prompt: 'Tidy up.' });
  expect(content.map(({ type }) => type)).toContain('tool-approval-request');
  expect(await isThereAfter(60)).toBe(true);
});
