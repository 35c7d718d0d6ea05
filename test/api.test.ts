import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { RELEASED_API, readApi, unsafeChanges } from './api.ts';
import { ROOT } from './packages.ts';

test('the changesets keep every allowed mix of versions working', () => {
  const changesets = globSync(join(ROOT, '.changeset/*.md')).map((path) => readFileSync(path, 'utf8'));
  expect(unsafeChanges(JSON.parse(readFileSync(RELEASED_API, 'utf8')), readApi(), changesets)).toEqual([]);
});

const RELEASE = `interface Options { size: number }
declare function open(options: Options): void;
export { open };`;

/** The API of `low`, with these declarations, and of `high`, which depends on it. */
function apiOf(declarations, version = '0.1.0') {
  const folder = temporaryFolder();
  writeFiles(folder, { 'low/dist/index.d.ts': declarations });
  const packageOf = (name, fields) => ({
    directory: join(folder, name),
    manifest: { name: `@kerf/${name}`, version, ...fields },
  });
  return readApi([
    packageOf('low', { exports: { '.': { types: 'dist/index.d.ts' } } }),
    packageOf('high', { dependencies: { '@kerf/low': '^' } }),
  ]);
}
const changeset = (low, high = 'none') => [
  `---\r\n'@kerf/low': ${low}\r\n"@kerf/high": ${high}\r\n---\r\n\r\nWhy.`,
];

test.each([
  ['a renamed export', '{ open }', '{ open as start }', '@kerf/low open is gone'],
  ['a changed result', 'void', 'string', 'open changed'],
  ['a changed field of a type that is not exported', 'number', 'string', 'Options.size changed'],
  ['a new required field', 'number', 'number; mode: string', 'Options.mode is required'],
])('%s takes the package and its dependants out of range', (_change, from, to, reason) => {
  const [released, current] = [apiOf(RELEASE), apiOf(RELEASE.replace(from, to))];
  expect(unsafeChanges(released, current, changeset('patch'))).toEqual([
    `@kerf/low needs a minor changeset: ${reason}.`,
  ]);
  expect(unsafeChanges(released, current, changeset('minor', 'patch'))).toEqual([
    '@kerf/high needs a minor changeset: @kerf/low breaks.',
  ]);
  expect(unsafeChanges(released, current, changeset('minor', 'minor'))).toEqual([]);
});

test('from 1.0 on, a break needs a major changeset', () => {
  const [released, current] = [apiOf(RELEASE, '1.0.0'), apiOf(RELEASE.replace('void', 'string'), '1.0.0')];
  expect(unsafeChanges(released, current, changeset('minor'))).toEqual([
    '@kerf/low needs a major changeset: open changed.',
  ]);
});

test('an addition needs only a patch, and a comment nothing', () => {
  const [released, added] = [apiOf(RELEASE), apiOf(RELEASE.replace('number', 'number; mode?: string'))];
  expect(unsafeChanges(released, added, [])).toEqual(['@kerf/low needs a changeset: Options.mode? added.']);
  expect(unsafeChanges(released, added, changeset('patch'))).toEqual([]);
  expect(unsafeChanges(released, apiOf(RELEASE.replace('size', '/** In bytes. */ size')), [])).toEqual([]);
});
