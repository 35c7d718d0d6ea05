import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cleanEnvironment, temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { openLocalWorkspace } from '../open-local-workspace.ts';

const BUILT = new URL('../../dist/index.js', import.meta.url);
const LEAVE_TWO = 'sleep 100 >/dev/null 2>&1 & echo $!; (sleep 100 >/dev/null 2>&1 & echo $!)';

const isRunning = (pid) => /^\s*[^\sZ]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());

test.each([
  ['ends without dispose', ''],
  ['is killed', "process.kill(process.pid, 'SIGKILL')"],
])('commands and scratch go when our process %s', async (_, ending) => {
  const script = `
    const workspace = await (await import('${BUILT}')).openLocalWorkspace('.');
    const { scratch } = workspace;
    const { stdout } = await workspace.exec(['sh', '-c', '${LEAVE_TWO}']);
    process.stdout.write(stdout + scratch, () => { ${ending} });`;
  const options = { cwd: temporaryFolder(), env: cleanEnvironment() };
  const printed = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script],
    options,
  ).stdout.toString();
  expect(printed).toMatch(/^\d+\n\d+\n\//);
  const [child, orphan, scratch] = printed.split('\n');
  await expect
    .poll(() => [isRunning(child), isRunning(orphan), existsSync(scratch)], { timeout: 30_000 })
    .toEqual([false, false, false]);
});

test('workspaces disposed together end their own commands, and no others', async () => {
  const opened = await Promise.all(
    Array.from({ length: 8 }, async () => {
      const workspace = await openLocalWorkspace(temporaryFolder());
      const { stdout } = await workspace.exec(['sh', '-c', LEAVE_TWO]);
      return { workspace, pids: stdout.trim().split('\n') };
    }),
  );
  const running = () => opened.map(({ pids }) => pids.filter(isRunning).length);
  const dispose = (start, end) => opened.slice(start, end).map(({ workspace }) => workspace.dispose());

  const first = dispose(0, 3);
  // These come while the first sweep runs.
  await new Promise(setImmediate);
  await Promise.all([...first, ...dispose(3, 6)]);
  await expect.poll(running).toEqual([0, 0, 0, 0, 0, 0, 2, 2]);
  await Promise.all(dispose(6));
});

test('a dispose with no file descriptor to spare still ends the commands', async () => {
  const script = `
    import { openSync } from 'node:fs';
    import { openLocalWorkspace } from '${BUILT}';
    const workspace = await openLocalWorkspace('.');
    console.log((await workspace.exec(['sh', '-c', '${LEAVE_TWO}'])).stdout);
    try { for (;;) openSync('/dev/null'); } catch {}
    await workspace.dispose();`;
  const { stdout, status } = spawnSync(
    'sh',
    ['-c', 'ulimit -n 128; exec "$0" --input-type=module -e "$1"', process.execPath, script],
    { cwd: temporaryFolder(), env: cleanEnvironment(), encoding: 'utf8' },
  );
  const pids = stdout.trim().split('\n');
  expect([status, pids.length]).toEqual([0, 2]);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});
