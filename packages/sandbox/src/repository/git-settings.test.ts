import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { git } from './git.ts';
import { listFiles } from './listing/list-files.ts';
import { filesContaining } from './search/scan.ts';
import { workingDiff } from './working-diff.ts';

const repository = () =>
  temporaryProject({ a: 'one\n\nword\n', 'd/b': 'word\n', 'd/e/c': '' }, { git: true });

async function open(root: string, home = temporaryFolder()) {
  const env = { HOME: home, XDG_CONFIG_HOME: '', GIT_CONFIG_GLOBAL: `${home}/.gitconfig` };
  const workspace = await openLocalWorkspace(root, { env });
  onTestFinished(() => workspace.dispose());
  return workspace;
}

async function diffOf(root: string, mayRead = undefined) {
  return (await workingDiff(await open(root), { path: '.', maxBytes: 10_000, mayRead })).diff;
}

test("a diff has one form, whatever the user's settings, and while git holds its lock", async () => {
  const root = await repository();
  writeFiles(root, { a: 'one\n\nchanged\n', fresh: 'new\n' });
  const plain = await diffOf(root);
  const settings = `diff.context=0 diff.suppressBlankEmpty=true diff.orderFile=missing diff.noPrefix=true
    color.diff=always status.showUntrackedFiles=no status.branch=true`;
  for (const setting of settings.split(/\s+/)) await runGit(root, 'config', ...setting.split('='));
  writeFiles(root, { '.git/index.lock': '' });
  expect(await diffOf(root)).toBe(plain);
});

test('a file in Git LFS shows as changed only when its bytes have', async () => {
  const root = await repository();
  const pointer = `bytes=$(cat); printf 'version https://git-lfs.github.com/spec/v1\\noid sha256:%s\\nsize 3\\n' $(printf $bytes | sha256sum | cut -c-64)`;
  await runGit(root, 'config', 'filter.lfs.clean', pointer);
  writeFiles(root, { '.gitattributes': '*.bin filter=lfs\n', 'd/same.bin': 'one', 'd/other.bin': 'one' });
  await runGit(root, 'add', '.');
  await runGit(root, 'commit', '-m', 'Add');
  writeFiles(root, { 'd/other.bin': 'two' });
  utimesSync(`${root}/d/same.bin`, 1, 1);
  for (const [folder, path] of [
    [root, 'd/other.bin'],
    [`${root}/d`, 'other.bin'],
  ]) {
    const { status, diff } = await workingDiff(await open(folder), { path: '.', maxBytes: 10_000 });
    expect([status.map((entry) => entry.path), diff.match(/^\+\+\+.*/gm)]).toEqual([
      [path],
      [`+++ b/${path}`],
    ]);
  }
});

test('a sparse index does not keep new files out of a diff', async () => {
  const root = await repository();
  await runGit(root, 'config', 'index.sparse', 'true');
  await runGit(root, 'sparse-checkout', 'init', '--cone');
  writeFiles(root, { 'd/fresh': 'new\n' });
  expect(await diffOf(root)).toContain('+++ b/d/fresh');
});

test('a conflict is a unified diff, with paths from the root', async () => {
  const root = await repository();
  for (const branch of ['theirs', 'ours']) {
    await runGit(root, 'checkout', '-b', branch, 'main');
    writeFiles(root, { 'd/b': `${branch}\n` });
    await runGit(root, 'commit', '-am', branch);
  }
  await expect(runGit(root, 'merge', 'theirs')).rejects.toThrow('CONFLICT');
  expect(await diffOf(`${root}/d`)).toContain('+++ b/b\n@@ -1 +1,5 @@\n+<<<<<<< HEAD\n ours\n');
});

test.runIf(process.platform === 'linux')('a diff hides what may not be read, by any name', async () => {
  const root = await repository();
  for (const name of ['gro\xdf', '[a]']) writeFileSync(Buffer.from(`${root}/${name}`, 'latin1'), 'KEY');
  await runGit(root, 'add', '--intent-to-add', '.');
  writeFiles(root, { a: 'shown\n' });
  const diff = await diffOf(root, (path) => path === 'a');
  expect([diff.includes('+shown'), diff.includes('KEY')]).toEqual([true, false]);
});

test('git grep names files plainly, from the root', async () => {
  const root = await repository();
  await runGit(root, 'config', 'grep.fullName', 'true');
  await runGit(root, 'config', 'color.grep', 'always');
  expect((await git(await open(`${root}/d`), ['grep', '-l', 'word', '..'])).stdout).toBe('../a\nb\n');
});

test('a copy of a commit is whole in a sparse checkout, and leaves submodules as they are', async () => {
  const root = await repository();
  await runGit(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', await repository(), 'inner');
  await runGit(root, 'commit', '-m', 'Add');
  await runGit(root, 'sparse-checkout', 'init', '--cone');
  await runGit(root, 'config', 'submodule.recurse', 'true');
  const state = () => ['HEAD', 'config'].map((name) => readFileSync(`${root}/.git/modules/inner/${name}`));
  const [before, copy] = [state(), temporaryFolder()];
  const env = { GIT_INDEX_FILE: `${copy}.index`, GIT_WORK_TREE: copy };
  await git(await open(root), ['read-tree', '--reset', '-u', 'HEAD'], { env });
  expect(state()).toEqual(before);
  expect(readFileSync(`${copy}/d/b`, 'utf8')).toBe('word\n');
});

test.each([
  ['has a space in its path', { '.gitconfig': '[core]\nexcludesFile = ~/my rules', 'my rules': '/x.log' }],
  [
    'an included file names',
    {
      '.gitconfig': '[include]\npath = more',
      more: '[core]\nexcludesFile = ~/rules',
      rules: '*.log',
      '.config/git/ignore': '*.tmp',
    },
  ],
  ['has braces', { '.config/git/ignore': '*.log\n*.{tmp,bak}' }],
  ['ignores case', { '.gitconfig': '[core]\nignoreCase = yes', '.config/git/ignore': '*.LOG' }],
])("a search reads as git does a user's ignore file that %s", async (_, home) => {
  const root = await temporaryProject({}, { git: true });
  writeFiles(root, { 'x.log': 'word', 'y.tmp': 'word' });
  const workspace = await open(root, await temporaryProject(home));
  expect((await listFiles(workspace)).files).toEqual(['y.tmp']);
  expect(await filesContaining(workspace, ['word'])).toEqual(['y.tmp']);
});

test('a search heeds info/exclude of a repository that is kept elsewhere, as a submodule is', async () => {
  const [root, store] = [await temporaryProject({ 'x.log': 'word', y: 'word' }), temporaryFolder()];
  await runGit(root, 'init', `--separate-git-dir=${store}`);
  writeFiles(store, { 'info/exclude': '*.log' });
  expect(await filesContaining(await open(root), ['word'])).toEqual(['y']);
});
