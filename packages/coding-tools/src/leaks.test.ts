import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createWorkspaceManager } from '@kerf/sandbox';
import { localSandbox, openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder, temporaryProject } from '@kerf/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { codingTools } from './coding-tools.ts';
import { drive } from './test-support/tool-cases.ts';

const MEGABYTE = 2 ** 20;
const TIMEOUT_MS = 300_000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

afterEach(() => vi.unstubAllEnvs());

/** Gives this test a temporary folder of its own. Commands inherit its name, which finds even the orphans. */
function watch() {
  const folder = temporaryFolder();
  vi.stubEnv('TMPDIR', folder);
  const flags = process.platform === 'darwin' ? '-AEww' : 'axeww';
  const processes = () =>
    execFileSync('ps', [flags, '-o', 'ppid=,args='], { env: { PATH: process.env.PATH }, maxBuffer: 2 ** 28 })
      .toString()
      .split('\n')
      .filter((line) => line.includes(`TMPDIR=${folder}`) || Number.parseInt(line, 10) === process.pid)
      .length;
  return { folder, processes, descriptors: () => readdirSync('/dev/fd').length };
}

async function memory() {
  for (let round = 0; round < 3; round++)
    await new Promise((resolve) => setTimeout(resolve, 10, collectGarbage()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const eventually = (look) => expect.poll(look, { timeout: 30_000 });

/** A hundred calls: many quick ones, mistakes among them, and a few that start or end processes. */
async function hundredCalls(call) {
  for (let index = 0; index < 15; index++) {
    await call('write_file', { path: 'a.txt', content: `one ${index}\n`.repeat(500) });
    await call('multi_edit', {
      path: 'a.txt',
      edits: [{ oldString: 'one', newString: 'two', replaceAll: true }],
    });
    await expect(call('edit_file', { path: 'a.txt', oldString: 'one', newString: '' })).rejects.toThrow();
    expect((await call('read_file', { path: 'a.txt' })).totalLines).toBe(500);
    await call('bash', { command: `export N=${index}` });
    expect((await call('bash', { command: 'echo $N' })).stdout).toBe(`${index}\n`);
  }
  expect((await call('grep', { pattern: 'two', limit: 5 })).matches).toHaveLength(5);
  await Promise.all([call('glob', { pattern: '*.txt' }), call('list_files', {}), call('git_diff', {})]);
  expect((await call('bash', { command: 'sleep 100', timeoutMs: 5 })).timedOut).toBe(true);
  await call('bash', { command: 'yes | head -c 1200000; true &' });
  const { job } = await call('bash', { command: 'sleep 100', background: true });
  await call('bash_output', { job });
  expect((await call('bash_kill', { job })).status).toBe('killed');
  await call('bash', { command: 'kill $$' });
}

test('3,000 mixed calls leak no process, descriptor, file or memory', { timeout: TIMEOUT_MS }, async () => {
  const root = await temporaryProject({ 'a.txt': '' }, { git: true });
  const { folder, processes, descriptors } = watch();
  const before = { processes: processes(), descriptors: descriptors() };
  await using workspace = await openLocalWorkspace(root);
  const { call } = drive(codingTools(workspace));
  for (let round = 0; round < 10; round++) await hundredCalls(call);
  const warm = { processes: processes(), descriptors: descriptors(), memory: await memory() };
  for (let round = 10; round < 30; round++) await hundredCalls(call);

  await eventually(processes).toBeLessThanOrEqual(warm.processes);
  await eventually(descriptors).toBeLessThanOrEqual(warm.descriptors);
  await eventually(() => readdirSync(workspace.scratch).filter((name) => !name.endsWith('.log'))).toEqual([]);
  expect((await memory()) - warm.memory).toBeLessThan(3 * MEGABYTE);
  await workspace.dispose();
  await eventually(processes).toBeLessThanOrEqual(before.processes);
  await eventually(descriptors).toBeLessThanOrEqual(before.descriptors);
  expect(readdirSync(folder)).toEqual([]);
});

test('200 workspaces leak no process, descriptor, file or memory', { timeout: TIMEOUT_MS }, async () => {
  const { folder, processes, descriptors } = watch();
  const manager = createWorkspaceManager({ provider: localSandbox({ directory: folder }) });
  async function useWorkspace(index) {
    await using run = manager.forRun(`run-${index}`);
    await run.create();
    const { call } = drive(codingTools(run));
    await call('write_file', { path: 'a.txt', content: 'made' });
    const command = index % 10 === 0 ? 'sleep 100 & cat a.txt' : 'cat a.txt';
    expect((await call('bash', { command })).stdout).toBe('made');
  }

  const before = { processes: processes(), descriptors: descriptors() };
  let warm = 0;
  for (let start = 0; start < 200; start += 4) {
    if (start === 40) warm = await memory();
    await Promise.all([0, 1, 2, 3].map((offset) => useWorkspace(start + offset)));
  }
  await eventually(processes).toBeLessThanOrEqual(before.processes);
  await eventually(descriptors).toBeLessThanOrEqual(before.descriptors);
  expect(readdirSync(folder)).toEqual([]);
  expect((await memory()) - warm).toBeLessThan(3 * MEGABYTE);
});
