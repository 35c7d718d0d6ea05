import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runGit, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, edit, setUp } from '../test-support/set-up.ts';

test('sessions are listed newest first, shown and removed', async () => {
  const { kerf, cwd } = await setUp([bash('echo hello'), 'First \x1b[2J answer.', 'Second answer.']);
  await kerf(['run', 'first task']);
  await kerf(['run', 'second task']);

  const listed = JSON.parse(String((await kerf(['sessions', '--json'])).stdout));
  expect(listed).toMatchObject([{ title: 'second task', directory: cwd }, { title: 'first task' }]);
  const { id } = listed[1];
  expect((await kerf(['sessions'])).stdout).toMatch(new RegExp(`\n${id}  first task   \\d{4}-.* ${cwd}$`));
  expect((await kerf(['sessions', 'show', id])).stdout).toContain(
    '> first task\n\n✓ bash echo hello\nFirst ␛[2J answer.',
  );

  expect((await kerf(['sessions', 'rm', 'missing', id])).exitCode).toBe(2);
  expect(JSON.parse(String((await kerf(['sessions', '--json'])).stdout))).toEqual([listed[0]]);
});

test("undo walks back through this folder's turns, whichever session made them", async () => {
  const script = [
    edit('a.txt', '0', '1'),
    'One.',
    bash('echo 2 > a.txt; echo new > b.txt'),
    'Two.',
    'No change.',
    'Told.',
  ];
  const { kerf, read, cwd, server } = await setUp(script, { 'a.txt': '0\r\n' });
  for (const task of ['first', 'second', 'a question']) await kerf(['run', task]);
  expect((await kerf(['undo'], { cwd: temporaryFolder() })).exitCode).toBe(1);
  expect((await kerf(['diff'])).stdout).toMatch(/-1\r\n\+2\n[\s\S]*\+new/);

  expect((await kerf(['undo'])).stdout).toMatch(
    /"second":\n {2}restored a.txt\n {2}removed {2}b.txt\n[\s\S]*ignored files/,
  );
  expect([read('a.txt'), existsSync(join(cwd, 'b.txt'))]).toEqual(['1\r\n', false]);
  await kerf(['undo']);
  expect(read('a.txt')).toBe('0\r\n');
  expect((await kerf(['undo'])).stderr).toContain('nothing to undo');

  await kerf(['run', '--continue', 'go on']);
  expect(JSON.stringify(server.requests.at(-1)?.messages)).toContain('undid');
});

test('undo stops at a file changed since; forced, it says how to get that back', async () => {
  const { kerf, read, cwd } = await setUp([edit('a b.txt', '0', '1'), 'Done.'], { 'a b.txt': '0\n' }, true);
  await kerf(['run', 'go']);
  writeFiles(cwd, { 'a b.txt': 'my work\n' });

  const stopped = await kerf(['undo']);
  expect([stopped.exitCode, read('a b.txt')]).toEqual([1, 'my work\n']);
  expect(stopped.stderr).toMatch(/^error: .*a b\.txt.*--force.*$/);
  const { stdout } = await kerf(['undo', '--force']);
  expect(read('a b.txt')).toBe('0\n');
  execSync(/cp .*/.exec(String(stdout))?.[0] ?? 'false');
  expect(read('a b.txt')).toBe('my work\n');
});

test('a turn whose process was killed can be undone', async () => {
  const { kerf, read, cwd } = await setUp(
    [edit('a.txt', '0', '1'), bash('echo > started; sleep 60')],
    { 'a.txt': '0', '.gitignore': 'started' },
    true,
  );
  const running = kerf(['run', 'go']);
  await expect.poll(() => existsSync(join(cwd, 'started')), { timeout: 40_000 }).toBe(true);
  expect([(await kerf(['undo'])).exitCode, read('a.txt')]).toEqual([1, '1']);
  running.kill('SIGKILL');
  await running;
  expect([(await kerf(['undo'])).exitCode, read('a.txt')]).toEqual([0, '0']);
});

test('diff --raw is a patch that git applies, binary files too', async () => {
  const { kerf, cwd } = await setUp(
    [bash(String.raw`printf '\033[1m\n' > a.txt; printf '\0\1' > b.bin`), 'Done.'],
    {},
    true,
  );
  await kerf(['run', 'go']);
  const copy = temporaryFolder();
  writeFiles(copy, { 'change.patch': `${(await kerf(['diff', '--raw'])).stdout}\n` });
  await runGit(copy, 'apply', 'change.patch');
  for (const name of ['a.txt', 'b.bin'])
    expect(readFileSync(join(copy, name))).toEqual(readFileSync(join(cwd, name)));
});
