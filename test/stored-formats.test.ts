import { hash } from 'node:crypto';
import { cpSync, globSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { addToHistory, readHistory } from '../packages/cli/src/conversation/history.ts';
import { bash, setUp } from '../packages/cli/src/test-support/set-up.ts';

/** What `kerf` stored for `/project`, moved to a new project. Never change the fixture: add another beside it. */
async function stored({ script = [], version = 1 } = {}) {
  const files = {
    'a.txt': 'two\r\n',
    'dist/old.js': '',
    '.kerf/settings.json': '{"permissions":[{"action":"read","resource":".env","effect":"allow"}]}',
    '.env': 'COLOUR=teal\n',
  };
  const { kerf, cwd, ...rest } = await setUp(script, files);
  const folder = temporaryFolder();
  const data = join(folder, 'data');
  cpSync(join(import.meta.dirname, 'fixtures/version-1'), folder, { recursive: true });
  for (const file of globSync(`${folder}/**/*.{json,jsonl}`)) {
    const text = readFileSync(file, 'utf8').replaceAll('/project', cwd);
    writeFileSync(file, text.replaceAll('"version":1', `"version":${version}`));
  }
  const record = (kind) => join(data, kind, `${hash('sha256', cwd).slice(0, 32)}.json`);
  for (const kind of ['trust', 'approvals', 'history'])
    renameSync(join(data, kind, 'record.json'), record(kind));
  // Git keeps no empty folder.
  for (const name of ['indexes', 'work']) mkdirSync(join(data, 'snapshots.git', name));
  return { ...rest, folder, record, kerf: (...args) => kerf(args, { env: { KERF_DATA_DIR: data } }) };
}

const guardedCalls = [bash('cat .env'), bash('rm -rf dist'), 'Done.'];

test('a session of version 1 is shown, and its turn is undone from its snapshots', async () => {
  const { kerf, read } = await stored();
  expect((await kerf('sessions', 'show', 'a558')).stdout).toContain('It says two.');
  expect((await kerf('diff', '--raw')).stdout).toContain('-one\r\n+two');
  expect((await kerf('undo')).exitCode).toBe(0);
  expect(read('a.txt')).toBe('one\r\n');
  await kerf('redo');
  expect(read('a.txt')).toBe('two\r\n');
});

test('a turn of version 1 that a crash cut short is undone, once its later changes are forced', async () => {
  const { kerf, read, folder } = await stored();
  const [log] = globSync(`${folder}/data/sessions/*/events.jsonl`);
  const text = readFileSync(log, 'utf8');
  writeFileSync(log, text.slice(0, text.lastIndexOf('\n', text.indexOf('"turn.finished"')) + 1));
  expect((await kerf('undo', 'a.txt')).stderr).toMatch(/a\.txt.*--force/);
  await kerf('undo', '--force', 'a.txt');
  expect(read('a.txt')).toBe('one\r\n');
});

test('trust, approvals and history of version 1 still hold', async () => {
  const { kerf, read, server, record } = await stored({ script: guardedCalls });
  expect((await kerf('run', '--continue', 'Go on')).exitCode).toBe(0);
  expect(server.requests[1].last).toContain('COLOUR=teal');
  expect(() => read('dist/old.js')).toThrow(/ENOENT/);
  addToHistory(record('history'), 'Go on', []);
  expect(readHistory(record('history'))).toEqual(['Make a.txt say two', 'Go on']);
});

test('a batch of version 1 is resumed, with no finished task run again', async () => {
  const { kerf, folder, server } = await stored();
  const { stdout } = await kerf('batch', join(folder, 'tasks.jsonl'), '--sandbox', 'local');
  expect([stdout, server.requests]).toEqual([expect.stringContaining('Solved 1 of 1'), []]);
  expect(readFileSync(join(folder, 'tasks-results/predictions.jsonl'), 'utf8')).toContain('+two');
});

test('a session of version 2 is shown, redone, undone and carried on', async () => {
  const { kerf, cwd, env, read, server } = await setUp(['Done.'], { 'a.txt': 'two\r\n' });
  cpSync(join(import.meta.dirname, 'fixtures/version-2/data'), env.KERF_DATA_DIR, { recursive: true });
  for (const file of globSync(`${env.KERF_DATA_DIR}/**/*.{json,jsonl}`))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('/project', cwd));
  await kerf(['redo']);
  expect([read('a.txt'), statSync(join(cwd, 'a.txt')).mode & 0o777]).toEqual(['three\n', 0o600]);
  await kerf(['undo']);
  await kerf(['undo']);
  expect(read('a.txt')).toBe('one\r\n');
  await kerf(['run', '--continue', 'Go on']);
  expect(JSON.stringify(server.requests[0].messages)).toMatch(/Count up.*It says one.*It says three.*undid/);
});

test('what a newer Kerf stored grants nothing, and is left as it is', async () => {
  const { kerf, folder, server, record } = await stored({ script: guardedCalls, version: 99 });
  const files = globSync(`${folder}/**/*.{json,jsonl}`);
  const contents = () => files.map((file) => readFileSync(file, 'utf8'));
  const before = contents();

  expect((await kerf('undo', '--session', 'a558')).stderr).toContain('newer Kerf');
  const batch = await kerf('batch', join(folder, 'tasks.jsonl'), '--sandbox', 'local');
  expect(batch.stderr).toContain('newer Kerf');
  await kerf('run', 'Go on');
  expect(server.requests.slice(1).map(({ last }) => last)).toEqual(
    Array(2).fill(expect.stringContaining('needs approval')),
  );
  addToHistory(record('history'), 'Go on', []);
  expect(contents()).toEqual(before);
});
