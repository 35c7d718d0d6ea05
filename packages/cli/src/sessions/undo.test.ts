import { existsSync, readdirSync, readFileSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { runGit, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, edit, jsonLines, setUp } from '../test-support/set-up.ts';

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
    /"second":\n {2}restored a.txt\n {2}removed {2}b.txt\nkerf redo/,
  );
  expect([read('a.txt'), existsSync(join(cwd, 'b.txt'))]).toEqual(['1\r\n', false]);
  await kerf(['undo']);
  expect(read('a.txt')).toBe('0\r\n');
  expect((await kerf(['undo'])).stderr).toContain('nothing to undo');

  await kerf(['run', '--continue', 'go on']);
  expect(JSON.stringify(server.requests.at(-1)?.messages)).toContain('undid');
});

test('undo stops at a file changed since; forced, a redo brings that back', async () => {
  const { kerf, read, cwd } = await setUp([edit('a b.txt', '0', '1'), 'Done.'], { 'a b.txt': '0\n' }, true);
  await kerf(['run', 'go']);
  writeFiles(cwd, { 'a b.txt': 'my work\n' });

  const stopped = await kerf(['undo']);
  expect([stopped.exitCode, read('a b.txt')]).toEqual([1, 'my work\n']);
  expect(stopped.stderr).toMatch(/^error: .*a b\.txt.*--force.*$/);
  await kerf(['undo', '--force']);
  expect(read('a b.txt')).toBe('0\n');
  await kerf(['redo']);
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

test('three runs at once in one folder each have their own changes', async () => {
  const { kerf, cwd } = await setUp(({ messages }) => {
    const name = /task (\w)/.exec(JSON.stringify(messages))[1];
    const wait = 'until test -f a -a -f b -a -f c; do sleep 0.1; done; make -v';
    return [bash(`echo ${name} > ${name}`), bash(wait), 'Done.'][
      messages.filter(({ role }) => role === 'tool').length
    ];
  });
  const runs = await Promise.all(['a', 'b', 'c'].map((name) => kerf(['run', '--json', `task ${name}`])));
  const results = runs.map(({ stdout }) => JSON.parse(stdout.split('\n').at(-1)));
  expect(results.map(({ files }) => files.map(({ path }) => path))).toEqual([['a'], ['b'], ['c']]);
  await kerf(['undo', '--session', results[1].sessionID]);
  expect(readdirSync(cwd)).toEqual(['a', 'c']);
});

test('a kill during an undo of 1,000 files leaves each whole, and the next undo finishes', async () => {
  const names = Array.from({ length: 1000 }, (_, index) => `f${index}`);
  const { kerf, read, cwd } = await setUp(
    [bash('sed -i s/old/new/ f*'), 'Done.'],
    Object.fromEntries(names.map((name) => [name, 'old\n'])),
  );
  await kerf(['run', 'go']);
  const undoing = kerf(['undo']);
  const watcher = watch(cwd, (_, name) => name === 'f100' && undoing.kill('SIGKILL'));
  expect((await undoing).signal).toBe('SIGKILL');
  watcher.close();
  expect(new Set(names.map(read))).toEqual(new Set(['old\n', 'new\n']));

  expect((await kerf(['undo'])).exitCode).toBe(0);
  expect([new Set(names.map(read)), readdirSync(cwd).length]).toEqual([new Set(['old\n']), 1000]);
  await kerf(['redo']);
  expect(new Set(names.map(read))).toEqual(new Set(['new\n']));
});

test('an undo marks what only a command changed, and can keep a file or take only one', async () => {
  const { kerf, read } = await setUp([edit('a', '0', '1'), bash('sh script'), 'Done.'], {
    a: '0',
    b: '0',
    c: '0',
    script: 'printf 1 > b; printf 1 > c',
  });
  const contents = () => ['a', 'b', 'c'].map(read).join('');
  await kerf(['run', 'go']);
  expect((await kerf(['undo'])).stdout).toMatch(/restored b \*\n.*restored c \*\n.*restored a\n\* Changed/);
  await kerf(['redo']);
  await kerf(['undo', 'a']);
  expect(contents()).toBe('011');
  expect((await kerf(['undo', 'nothing'])).stderr).toContain("not among the turn's changes");
  await kerf(['undo', '--keep', 'c']);
  expect(contents()).toBe('001');
});

test('a repository inside the folder is covered too', async () => {
  const { kerf, read, cwd } = await setUp(
    [bash('sh script'), 'Done.'],
    { script: 'echo new > inner/a' },
    true,
  );
  writeFiles(cwd, { 'inner/a': 'old\n' });
  await runGit(join(cwd, 'inner'), 'init');
  await kerf(['run', 'go']);
  await kerf(['undo']);
  expect(read('inner/a')).toBe('old\n');
});

test('diff --all shows the whole session, until its copies are pruned', async () => {
  const script = [edit('a', '0', '1'), 'One.', edit('a', '1', '2'), edit('b', '0', '1'), 'Two.'];
  const { kerf, read } = await setUp(script, { a: '0\n', b: '0\n' });
  await kerf(['run', 'first']);
  await kerf(['run', '--continue', 'second']);
  expect((await kerf(['diff', '--all'])).stdout).toMatch(/-0\n\+2\n[\s\S]*-0\n\+1/);

  expect((await kerf(['sessions', 'prune'])).stdout).toMatch(/^Freed [\d.]+ MiB\.$/);
  expect((await kerf(['sessions', 'prune', '--older-than', '0'])).stdout).toContain('1 session');
  expect([(await kerf(['undo'])).stderr, read('a')]).toEqual([expect.stringContaining('pruned'), '2\n']);
  expect((await kerf(['diff'])).stdout).toContain('-1\n+2');
});

test("a pruned turn does not block the undo of another session's", async () => {
  const script = [edit('a', '0', '1'), 'One.', edit('b', '0', '1'), 'Two.'];
  const { kerf, read, env } = await setUp(script, { a: '0\n', b: '0\n' });
  await kerf(['run', 'first']);
  const { stdout } = await kerf(['run', '--json', 'second']);
  const { sessionID } = jsonLines(stdout).at(-1);
  const folder = readdirSync(env.HOME, { recursive: true }).find((path) =>
    path.endsWith(`${sessionID}/changes`),
  );
  rmSync(join(env.HOME, folder), { recursive: true });
  expect((await kerf(['undo'])).stderr).toContain('A later turn was passed over');
  expect([read('a'), read('b')]).toEqual(['0\n', '1\n']);
});

const sum = (name) =>
  `export function ${name}(items) {\n  let sum = 0;\n  for (const item of items) {\n    if (item.price > 0 && item.count > 0) sum += item.price * item.count;\n  }\n  return Math.round(sum * 100) / 100;\n}\n`;

test.each([
  [['rename', 'total', 'amount']],
  [['duplicates', '--min-tokens', '20', '--merge', 'total', '--in', 'a.js']],
  [['run', '--sandbox', 'confined', '--repo', '.', '--apply', 'go']],
])('kerf %j is undone and redone like a turn', async (args) => {
  const files = { 'a.js': sum('total'), 'b.js': `${sum('add')}console.log(add([]));\n` };
  const { kerf, read } = await setUp([bash('echo >> b.js'), 'Done.'], files, true);
  const contents = () => ({ 'a.js': read('a.js'), 'b.js': read('b.js') });
  expect(await kerf(args)).toMatchObject({ exitCode: 0 });
  const changed = contents();
  expect(changed).not.toEqual(files);
  await kerf(['undo']);
  expect(contents()).toEqual(files);
  await kerf(['redo']);
  expect(contents()).toEqual(changed);
});
