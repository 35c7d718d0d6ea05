import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runGit, runKerf, temporaryFolder } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const folder = join(import.meta.dirname, '../evaluation');
const rowsOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const tasks = rowsOf(join(folder, 'tasks.jsonl'));

async function check(task, patch) {
  const cwd = temporaryFolder();
  cpSync(join(folder, task.dir), cwd, { recursive: true });
  if (patch) await runGit(cwd, 'apply', patch);
  cpSync(join(folder, task.checkFiles), cwd, { recursive: true });
  return execa('sh', ['-c', task.check], { cwd, reject: false, all: true });
}

test.each(tasks)('$id fails as it is, and passes with its reference patch', async (task) => {
  expect((await check(task)).exitCode).toBe(1);
  const after = await check(task, join(folder, `fixtures/patches/${task.id}.patch`));
  expect(after.exitCode, after.all).toBe(0);
});

test('the rules solve what the manual says, and change nothing in the other tasks', {
  timeout: 180_000,
}, async () => {
  const out = temporaryFolder();
  const flags = ['--backend', 'rules', '--sandbox', 'local', '--concurrency', '1', '--out', out];
  const { stdout } = await runKerf(['batch', 'tasks.jsonl', ...flags], { cwd: folder });
  expect(stdout).toContain('Solved 5 of 20');
  const solved = rowsOf(join(out, 'results.jsonl')).filter((result) => result.solved);
  const patched = rowsOf(join(out, 'predictions.jsonl')).filter((row) => row.model_patch !== '');
  expect(patched.map((row) => row.instance_id)).toEqual(solved.map(({ id }) => id));
});
