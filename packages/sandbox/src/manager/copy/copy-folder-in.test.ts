import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { hasBubblewrap, runGit, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { distantProvider, setUp, sh } from '../test-support/set-up.ts';
import { copyFolderIn } from './send-files.ts';

async function copy(directory: string, { env = undefined, before = '' } = {}) {
  const target = await setUp({ provider: distantProvider() }).run.create();
  await sh(target, before);
  await using source = await openLocalWorkspace(directory);
  await copyFolderIn(source, { ...target, exec: (argv, options) => target.exec(argv, { ...options, env }) });
  return target;
}

function pathWithoutTar() {
  const folder = temporaryFolder();
  execFileSync('sh', ['-c', 'for name in sh mkdir ln; do ln -s "$(command -v $name)" .; done'], {
    cwd: folder,
  });
  return { PATH: folder };
}

test.each([
  ['with tar', () => undefined],
  ['without tar', pathWithoutTar],
])('copies uncommitted work and leaves ignored files out, %s', async (_, env) => {
  const files = { '.gitignore': '.env\n', changed: 'old', deleted: '', 'bin/run': '', 'back\\nslash': '' };
  const directory = await temporaryProject(files, { git: true });
  await runGit(directory, 'remote', 'add', 'origin', 'https://robot:hunter2@example.com/a');
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  writeFiles(directory, { changed: 'new', '.env': 'KEY=hunter2', '--größe\n.bin': bytes });
  rmSync(`${directory}/deleted`);
  chmodSync(`${directory}/bin/run`, 0o755);
  symlinkSync('../.env', `${directory}/bin/link`);

  const target = await copy(directory, { env: env() });
  expect((await sh(target, 'git status --short')).trimEnd()).toBe(
    await runGit(directory, 'status', '--short'),
  );
  expect(await target.readBytes('--größe\n.bin')).toEqual(bytes);
  expect(await sh(target, 'readlink bin/link; grep -rs hunter2 .; git log --format=%s')).toBe(
    '../.env\nStart\n',
  );
});

test('copies a folder outside git, and a repository with no commit', async () => {
  const directory = await temporaryProject({ 'a.txt': '', 'node_modules/b.js': '' });
  expect(await sh(await copy(directory), 'ls -A')).toBe('a.txt\n');
  await runGit(directory, 'init');
  expect(await sh(await copy(directory), 'git status --short a.txt')).toBe('?? a.txt\n');
});

test('a folder of a larger repository keeps what that tracks and ignores, and gets none of its other files', async () => {
  const files = {
    'other/a': 'elsewhere',
    'apps/web/build/kept': '',
    'apps/web/kept.log': '',
    'apps/web/a': '',
  };
  const directory = await temporaryProject(files, { git: true });
  writeFiles(directory, {
    '.gitignore': '*.log\r\n/top\r\napps/*/out\r\nother/x\r\n',
    'apps/.gitignore': '!wanted.log\n/web/cache/\n',
    '.git/info/exclude': 'mine\n',
    'apps/web/a': 'changed',
  });
  const target = await copy(`${directory}/apps/web`);
  await sh(target, 'mkdir cache; touch cache/a new.log wanted.log top out x mine build/out');
  expect(
    await sh(
      target,
      'git ls-files; git status --short; git cat-file --batch-all-objects --batch | grep -a else',
    ),
  ).toBe('a\nbuild/kept\nkept.log\n M a\n?? build/out\n?? top\n?? wanted.log\n?? x\n');
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 keeps its bytes', async () => {
  const directory = await temporaryProject({ a: '' }, { git: true });
  writeFileSync(Buffer.from(`${directory}/gro\xdf`, 'latin1'), '');
  expect(await sh(await copy(directory), 'git status --short')).toBe('?? "gro\\337"\n');
});

test('copies a linked worktree, and a sparse clone that lacks objects', async () => {
  const directory = await temporaryProject({ a: 'top', 'far/b': 'below' }, { git: true });
  const [linked, sparse] = [temporaryFolder(), temporaryFolder()];
  await runGit(directory, 'worktree', 'add', '--detach', linked);
  await runGit(directory, 'config', 'uploadpack.allowFilter', 'true');
  await runGit(sparse, 'clone', '--sparse', '--filter=blob:none', `file://${directory}`, '.');
  for (const folder of [linked, sparse]) expect(await sh(await copy(folder), 'git show HEAD:a')).toBe('top');
});

test('a clean checkout is clean in the copy, though it is sparse, converts line ends or ignores modes', async () => {
  const directory = await temporaryProject({ a: 'one\n', b: '', 'far/c': '' }, { git: true });
  await runGit(directory, 'config', 'core.autocrlf', 'true');
  await runGit(directory, 'config', 'core.fileMode', 'false');
  await runGit(directory, 'sparse-checkout', 'init', '--cone');
  writeFiles(directory, { a: 'one\r\n' });
  chmodSync(`${directory}/b`, 0o755);
  expect(await sh(await copy(directory), 'ls; git diff --name-only; git fsck 2>&1')).toBe('a\nb\n');
});

test('says why a copy failed', async () => {
  const directory = await temporaryProject({ taken: Buffer.alloc(1 << 20) });
  await expect(copy(directory, { before: 'mkdir -p taken/inside' })).rejects.toThrow(/Can't copy.*taken/);
});

test.skipIf(!hasBubblewrap())('a confined copy gets its protected paths, and then guards them', async () => {
  const directory = await temporaryProject({ a: '', '.kerf/settings.json': '{}' }, { git: true });
  await using source = await openLocalWorkspace(directory);
  await using target = await openLocalWorkspace(temporaryFolder(), { confine: true });
  await copyFolderIn(source, target);
  const report = target.confinement.watch();
  const script =
    'echo x | tee .git/config .kerf/settings.json >/dev/null 2>&1; git status --short; cat .kerf/*';
  const { stdout } = await target.exec(['sh', '-c', script]);
  expect([stdout, report({ exitCode: 0, output: '' }).explanation]).toEqual(['{}', undefined]);
});
