import { execFileSync } from 'node:child_process';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { collectInstructions } from './collect.ts';
import { formatInstructions } from './sources.ts';

async function collect(files, { script = '', context = {}, start = '.' } = {}) {
  const cwd = await temporaryProject(files);
  execFileSync(
    'sh',
    ['-c', `alias git='git -c user.name=a -c user.email=a@b -c protocol.file.allow=always'\n${script}`],
    { cwd },
  );
  await using workspace = await openLocalWorkspace(`${cwd}/${start}`);
  const found = await collectInstructions(workspace, [], context);
  const skipped = Object.fromEntries(found.diagnostics.map(({ path, reason }) => [path, reason]));
  return { ...found, paths: found.sources.map(({ path }) => path), skipped };
}

test('expands lone @ lines outside code, depth first', async () => {
  const text = '@a/one\nAsk @no\n````\n```\n@no\n````\n~~~\n@no\n~~~\n\n    @no\n`@no`\n @two \n';
  const found = await collect({ 'AGENTS.md': text, 'a/one': '@deep', 'a/deep': '', two: '@a/deep', no: '' });
  expect(found).toMatchObject({ complete: true, paths: ['AGENTS.md', 'a/one', 'a/deep', 'two'] });
  expect(found.sources[2].includedBy).toEqual(['a/one', 'two']);
});

test.each([
  ['a BOM and CRLF', Buffer.from('\uFEFF@größe.md\r\nGröße\r\n')],
  ['UTF-16', Buffer.from('\uFEFF@größe.md\nGröße\n', 'utf16le')],
])('reads them with %s', async (_, bytes) => {
  const { sources } = await collect({ 'AGENTS.md': bytes, 'größe.md': 'Included.' });
  expect(formatInstructions(sources)).toMatch(/>\n@größe.md\nGröße\n<.*Included/s);
});

test('says what it left out, and why', async () => {
  const skipped = {
    'AGENTS.md': 'cycle',
    '../outside': 'escape',
    '~/home': 'escape',
    up: 'escape',
    '.git/config': 'git',
    pipe: 'special',
    absent: 'missing',
    binary: 'unreadable',
    '.env': 'denied',
    large: 'too-large',
  };
  const text = Object.keys(skipped)
    .map((path) => `@${path}\n`)
    .join('');
  const files = {
    'AGENTS.md': text,
    '.git/config': '',
    binary: '\0',
    '.env': '',
    large: 'x'.repeat(131_073),
  };
  const context = { mayRead: (path) => path !== '.env' };
  const found = await collect(files, { script: 'mkfifo pipe; ln -s .. up', context });
  expect(found).toMatchObject({ complete: false, paths: ['AGENTS.md'], skipped });
});

test('keeps sources whole within 256 KiB, and bounds its diagnostics', async () => {
  const names = Array.from({ length: 1000 }, (_, index) => `${index}`);
  const files = Object.fromEntries(names.slice(0, 5).map((name) => [name, 'x'.repeat(65_536)]));
  const found = await collect({ ...files, 'AGENTS.md': names.map((name) => `@${name}\n`).join('') });
  expect(found).toMatchObject({ paths: ['AGENTS.md', '0', '1', '2'], skipped: { 3: 'limit' } });
  expect(found.diagnostics).toHaveLength(20);
});

test("starts at the repository's root, and never goes above it", async () => {
  const files = {
    'AGENTS.md': 'Not of this repository.',
    'repo/AGENTS.md': '@docs/style.md\n@.env\n@../AGENTS.md',
    'repo/docs/style.md': '',
    'repo/.env': '',
    'repo/packages/CLAUDE.md': '',
    'repo/packages/web/AGENTS.md': '@../shared.md',
    'repo/packages/shared.md': '',
  };
  const script = 'cd repo; git init -q; ln -s AGENTS.md CLAUDE.md';
  const context = { mayRead: (path) => path !== '.env' };
  expect(await collect(files, { script, context, start: 'repo/packages/web' })).toMatchObject({
    paths: ['../../AGENTS.md', '../../docs/style.md', '../CLAUDE.md', 'AGENTS.md', '../shared.md'],
    skipped: { '../../.env': 'denied', '../AGENTS.md': 'escape' },
  });
  expect((await collect(files, { start: 'repo/packages/web' })).paths).toEqual(['AGENTS.md']);
});

test.each([
  [
    'a submodule',
    'git submodule add -q ../library vendor',
    'vendor/src',
    ['../../AGENTS.md', '../AGENTS.md'],
  ],
  ['a worktree', 'git worktree add -q trees/one', 'trees/one/src', ['../AGENTS.md']],
  ['an unrelated clone', 'git clone -q ../library vendor', 'vendor/src', ['../AGENTS.md']],
])('finds the root from inside %s', async (_, command, start, paths) => {
  const files = { 'app/AGENTS.md': '', 'app/src/a': '', 'library/AGENTS.md': '', 'library/src/a': '' };
  const script = `for each in library app; do (cd $each; git init -q; git add .; git commit -qm first); done; cd app; ${command}`;
  expect((await collect(files, { script, start: `app/${start}` })).paths).toEqual(paths);
});
