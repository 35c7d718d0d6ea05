import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { callTool, startModelServer, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createKerf } from '../create-kerf.ts';
import { loadSettings, trustFolder } from '../settings/load.ts';

const LINES = Array.from({ length: 20 }, (_, index) => `line ${index}\r\n`).join('');
const AUTHOR = '-c user.name=T -c user.email=t@example.com';
const git = (cwd, words) => execFileSync('git', words.split(' '), { cwd, encoding: 'utf8' });
const read = (folder, path) => readFileSync(join(folder, path), 'latin1');
const edit = (folder, from, to) =>
  writeFileSync(join(folder, 'a.txt'), read(folder, 'a.txt').replace(from, to));

async function setUp(script = [], files = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const all = { 'a.txt': LINES, 'b.txt': 'b\n', '.gitignore': 'node_modules\n', ...files };
  const main = await temporaryProject(all, { git: true });
  const env = { ...server.env, HOME: temporaryFolder() };
  const kerf = await createKerf({ env, directory: main });
  onTestFinished(kerf.dispose);
  return { server, main, env, kerf, worktrees: kerf.worktrees };
}

test('a session commits in its worktree with the default sandbox, and its work comes back and is undone', async () => {
  const command = `echo new > c.txt && git add c.txt && git ${AUTHOR} commit -qm c && git status --short`;
  const rules = JSON.stringify({ permissions: [{ action: 'shell', resource: '*', effect: 'allow' }] });
  const { server, main, env, kerf, worktrees } = await setUp([callTool('bash', { command }), 'Done.'], {
    '.kerf/settings.json': rules,
  });
  trustFolder(main, true, env);
  await writeFiles(main, { 'b.txt': 'unsaved\n', 'node_modules/x/index.js': '' });
  const { directory, branch } = await worktrees.create(main);
  expect(worktrees.find(directory)).toEqual({ directory, mainDirectory: main, branch });
  expect(worktrees.find(main)).toBeUndefined();
  expect(existsSync(join(directory, 'node_modules/x/index.js'))).toBe(true);
  expect(loadSettings(directory, env).trust).toMatchObject({ trusted: true, pending: [] });

  await using session = await kerf.sessions.create({ directory });
  await session.prompt('go');
  await session.idle();
  expect(server.requests[1].last.trim()).toBe('M b.txt');
  expect(git(main, `log -1 --format=%s ${branch}`)).toBe('c\n');
  expect(existsSync(join(main, 'c.txt'))).toBe(false);

  const added = [{ path: 'c.txt', change: 'added' }];
  const { files, sessionID } = await worktrees.bringBack(directory);
  expect([files, read(main, 'c.txt')]).toEqual([added, 'new\n']);
  expect((await worktrees.changes(directory)).files).toEqual([]);
  await using landing = await kerf.sessions.open(sessionID);
  await landing.undo();
  expect(existsSync(join(main, 'c.txt'))).toBe(false);
  expect((await worktrees.changes(directory)).files).toEqual(added);

  await expect(worktrees.remove(directory)).rejects.toMatchObject({ code: 'worktree_conflict' });
  await worktrees.remove(directory, { force: true });
  expect(existsSync(directory)).toBe(false);
  expect(git(main, 'branch')).toContain(branch);
});

test('two worktrees land byte for byte, and one that clashes or changes settings touches nothing', async () => {
  const { main, worktrees } = await setUp([], { '.gitattributes': '* text=auto\n' });
  const [one, two] = [(await worktrees.create(main)).directory, (await worktrees.create(main)).directory];
  edit(one, 'line 1\r', 'one\r');
  rmSync(join(one, 'b.txt'));
  writeFileSync(join(one, 'Größen.csv'), 'Größe\n', 'latin1');
  writeFileSync(join(one, '.env'), 'KEY=private\n');
  edit(two, 'line 18', 'two');
  expect((await worktrees.changes(one)).diff).not.toContain('private');
  for (const directory of [one, two]) await worktrees.bringBack(directory);
  const merged = LINES.replace('line 1\r', 'one\r').replace('line 18', 'two');
  expect([read(main, 'a.txt'), read(main, 'Größen.csv')]).toEqual([merged, 'Größe\n']);
  expect(existsSync(join(main, 'b.txt'))).toBe(false);

  edit(two, 'line 1\r', 'clash\r');
  await writeFiles(two, { 'd.txt': '' });
  await expect(worktrees.bringBack(two)).rejects.toThrow(/Nothing was brought back.*a\.txt/);
  expect([read(main, 'a.txt'), existsSync(join(main, 'd.txt'))]).toEqual([merged, false]);
  await worktrees.remove(one);
  expect(git(main, 'branch --list kerf/*').trim().split('\n')).toHaveLength(1);
  await writeFiles(two, { '.kerf/settings.json': '{}' });
  await expect(worktrees.bringBack(two)).rejects.toThrow('sets what Kerf or git runs');
  await expect(worktrees.create(temporaryFolder())).rejects.toThrow('needs a git repository');
});

test('undo restores a link that was changed in a worktree', async () => {
  const { main, kerf, worktrees } = await setUp();
  symlinkSync('a.txt', join(main, 'link'));
  const { directory } = await worktrees.create(main);
  rmSync(join(directory, 'link'));
  symlinkSync('b.txt', join(directory, 'link'));
  await using landing = await kerf.sessions.open((await worktrees.bringBack(directory)).sessionID);
  expect(readlinkSync(join(main, 'link'))).toBe('b.txt');
  await landing.undo();
  expect(readlinkSync(join(main, 'link'))).toBe('a.txt');
});

test('a file that is brought back keeps its permissions', async () => {
  const { main, worktrees } = await setUp();
  const [a, b] = [join(main, 'a.txt'), join(main, 'b.txt')];
  chmodSync(a, 0o600);
  chmodSync(b, 0o640);
  const { directory } = await worktrees.create(main);
  edit(directory, 'line 18', 'two');
  chmodSync(join(directory, 'b.txt'), 0o755);
  await worktrees.bringBack(directory);
  expect([a, b].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o750]);
});

test('a folder that became a link comes back, and no permissions are set through it', async () => {
  const { main, worktrees } = await setUp([], { 'lib/c.txt': 'c\n' });
  const outside = await temporaryProject({ 'c.txt': '' });
  chmodSync(join(outside, 'c.txt'), 0o600);
  const { directory } = await worktrees.create(main);
  rmSync(join(directory, 'lib'), { recursive: true });
  symlinkSync(outside, join(directory, 'lib'));
  await worktrees.bringBack(directory);
  expect(readlinkSync(join(main, 'lib'))).toBe(outside);
  expect(statSync(join(outside, 'c.txt')).mode & 0o777).toBe(0o600);
});

test("a worktree gets Claude Code's rules, even where git ignores their file", async () => {
  const file = '.claude/settings.local.json';
  const { main, worktrees } = await setUp([], { '.gitignore': `${file}\n` });
  await writeFiles(main, { [file]: '{}' });
  expect(read((await worktrees.create(main)).directory, file)).toBe('{}');
});

test('a folder inside a repository gets the same place in the worktree', async () => {
  const { main, worktrees } = await setUp([], { 'app/a.txt': 'old\n', '.gitignore': '*.toml\n' });
  await writeFiles(main, { 'same.toml': '', 'app/local.toml': '' });
  const { directory } = await worktrees.create(join(main, 'app'));
  edit(directory, 'old', 'new');
  expect((await worktrees.bringBack(directory)).files).toEqual([{ path: 'a.txt', change: 'modified' }]);
  expect(read(main, 'app/a.txt')).toBe('new\n');
  await writeFiles(directory, { '../b.txt': 'beside it\n', 'local.toml': 'port = 1' });
  await expect(worktrees.remove(directory)).rejects.toThrow('folder: b.txt, app/local.toml. Copy');
  await writeFiles(directory, { '../b.txt': 'b\n', 'local.toml': '' });
  await worktrees.remove(directory);
});

test('work in a nested repository comes back, and an undo still counts once its session is deleted', async () => {
  const { main, kerf, worktrees } = await setUp();
  const { directory } = await worktrees.create(main);
  await writeFiles(directory, { 'web/[id].js': 'id\n', 'web/.gitignore': 'out\n', 'web/out/x': '' });
  git(join(directory, 'web'), 'init -q');
  edit(directory, 'line 1\r', 'one\r');
  const { files, sessionID } = await worktrees.bringBack(directory);
  expect(files.map(({ path }) => path)).toEqual(['a.txt', 'web/.gitignore', 'web/[id].js']);

  const landing = await kerf.sessions.open(sessionID);
  await landing.undo({ only: ['a.txt', 'web/[id].js'] });
  await landing.dispose();
  await kerf.sessions.remove(sessionID);
  await expect(worktrees.remove(directory)).rejects.toThrow('changes to 2 files');
  await kerf.sessions.remove((await worktrees.bringBack(directory)).sessionID);
  expect(read(main, 'web/[id].js')).toBe('id\n');
  await worktrees.remove(directory);
});

test.runIf(process.platform === 'linux')(
  'names that are not UTF-8 go to a worktree and come back',
  async () => {
    const { main, worktrees } = await setUp([], { 'é/ü.txt': 'u\n', '.gitignore': '*.log\n' });
    const at = (folder, name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
    writeFileSync(at(main, 'café.txt'), 'old\n');
    symlinkSync('b.txt', at(main, 'lién'));
    const { directory } = await worktrees.create(main);
    expect(git(directory, 'status --short')).toBe(git(main, 'status --short'));

    writeFileSync(at(directory, 'café.txt'), 'new\n');
    writeFiles(directory, { 'é/ü.txt': 'v\n' });
    await expect(worktrees.remove(directory)).rejects.toThrow('2 files that were not brought back');
    await worktrees.bringBack(directory);
    expect([readFileSync(at(main, 'café.txt'), 'utf8'), read(main, 'é/ü.txt')]).toEqual(['new\n', 'v\n']);
    expect((await worktrees.changes(directory)).files).toEqual([]);

    writeFileSync(at(directory, 'résumé.log'), 'mine\n');
    await expect(worktrees.remove(directory)).rejects.toThrow("1 file that can't be brought back");
  },
);
