import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryProject, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gitStatus } from './git.ts';
import { globMatcher } from './listing/glob-matcher.ts';
import { listFiles } from './listing/list-files.ts';
import { filesContaining } from './search/scan.ts';
import { searchFiles } from './search/search-files.ts';
import { workingDiff } from './working-diff.ts';

/** Each run starts several processes. */
const FEWER_RUNS = { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) / 3) };

test('in a subfolder of a repository, paths start at the root and nothing above it shows', async () => {
  const top = await temporaryProject(
    { '.gitignore': '*.log', above: 'word', 'sub/a': 'word' },
    { git: true },
  );
  writeFiles(top, { above: 'changed', 'sub/a': 'sword\n', 'sub/b': 'other\n', 'sub/c.log': 'word' });
  await using workspace = await openLocalWorkspace(`${top}/sub`);
  expect((await listFiles(workspace)).files).toEqual(['a', 'b']);
  expect(await filesContaining(workspace, ['word', 'o.her'])).toEqual(['a']);
  expect(await gitStatus(workspace)).toEqual([
    { path: 'a', index: ' ', worktree: 'M' },
    { path: 'b', index: '?', worktree: '?' },
  ]);
  const { diff } = await workingDiff(workspace, { path: '.', maxBytes: 1000 });
  expect(diff.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/a', '+++ b/b']);
});

test('there is no status outside git', async () => {
  await using workspace = await openLocalWorkspace(await temporaryProject());
  expect(await gitStatus(workspace)).toBeUndefined();
});

test('ignore files mean the same to git, to ripgrep and outside git', async () => {
  const names = ['a', 'b.x', 'd/a', 'd/b.x', 'd/e/a', 'd/e/b.x', 'e/a', '[f]/a'];
  const files = Object.fromEntries(names.map((name) => [name, 'word']));
  const [plain, tracked] = [await temporaryProject(files), await temporaryProject(files)];
  await runGit(tracked, 'init', '--quiet');
  await using outside = await openLocalWorkspace(plain);
  await using inside = await openLocalWorkspace(tracked);
  const rule = fc.tuple(
    fc.constantFrom('', '', '!'),
    fc.constantFrom('a', '/a', '*.x', 'e', 'e/', '/e/', 'd/e', 'e/*', '**/a', 'd/**', '?.[xy]', '*', '*/'),
  );
  const text = fc
    .array(rule, { maxLength: 3 })
    .map((rules) => rules.map((parts) => parts.join('')).join('\n'));
  await fc.assert(
    fc.asyncProperty(text, text, async (outer, inner) => {
      for (const root of [plain, tracked]) {
        writeFiles(root, { '.gitignore': outer, 'd/.gitignore': inner, '[f]/.gitignore': inner });
      }
      const { files: expected } = await listFiles(inside);
      expect((await listFiles(outside)).files).toEqual(expected);
      expect(await filesContaining(inside, ['word'])).toEqual(
        expected.filter((name) => names.includes(name)),
      );
    }),
    FEWER_RUNS,
  );
});

test.each([
  ['is not UTF-8', { '.gitignore': Buffer.from('# Größe\n*.log\n', 'latin1') }, [], ['a']],
  ['has a class', { '.git/info/exclude': '[[:alpha:]].log\n' }, [], ['a']],
  ['has braces', { 'd/.gitignore': '*.{log,tmp}\n' }, [], ['a', 'd/b.log']],
  ['the repository names', { rules: '*.log\n' }, ['core.excludesFile', 'rules'], ['a']],
  ['ignores case', { '.gitignore': '*.LOG\n' }, ['core.ignoreCase', 'true'], ['a']],
])('a search reads as git does an ignore file that %s', async (_, rules, setting, expected) => {
  const root = await temporaryProject({ a: 'word', 'd/.gitignore': '' }, { git: true });
  writeFiles(root, { ...rules, 'd/b.log': 'word' });
  if (setting.length > 0) await runGit(root, 'config', ...setting);
  await using workspace = await openLocalWorkspace(root);
  for (const _search of ['first', 'later'])
    expect(await filesContaining(workspace, ['word'])).toEqual(expected);
});

test('a search of a folder or by a glob covers what the listing has there', async () => {
  const folders = ['s', 'src', 'src-2', 'srd', 'src/.a-b', 'src/.a', 'src/out', 'src/src', 'é'];
  const names = folders.flatMap((folder) =>
    ['.c.ts', 'a.ts', 'b.js', 'c.log'].map((name) => `${folder}/${name}`),
  );
  const root = await temporaryProject({ 'src/c.log': '', 'srd/c.log': '' }, { git: true });
  writeFiles(root, Object.fromEntries([...names, 'sr', 'a.ts'].map((name) => [name, 'word'])));
  writeFiles(root, { '.gitignore': '*.log\n/src/out\nsrc/.a/a.ts\n' });
  await using workspace = await openLocalWorkspace(root);
  const path = fc.constantFrom('.', ...folders);
  const glob = fc.constantFrom(undefined, '*.ts', '**/*.{js,log}', 'src/*.ts', 'a.ts', '*.log');
  await fc.assert(
    fc.asyncProperty(path, glob, fc.boolean(), async (path, glob, includeIgnored) => {
      const found = (glob) =>
        searchFiles(workspace, { pattern: 'word', path, glob, includeIgnored, limit: 99 });
      // A glob in braces is never left to ripgrep's walk.
      const listed = await found(`{none,${glob?.includes('/') ? '' : '**/'}${glob ?? '*'}}`);
      expect(await found(glob)).toEqual(listed);
    }),
    FEWER_RUNS,
  );
});

test('a glob that would take for ever is refused', async () => {
  const matches = await globMatcher('*a*a*a*a*a*a*b');
  expect(matches('aaaaaab')).toBe(true);
  expect(() => matches('a'.repeat(250))).toThrow('takes too long');
});
