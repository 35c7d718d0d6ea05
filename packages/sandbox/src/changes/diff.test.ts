import { existsSync, readFileSync } from 'node:fs';
import { runGit, temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineChanges } from '../files/unified-diff.ts';
import { openChangeStore, writeBlob } from './change-store.ts';
import { diffRecords } from './diff.ts';

const text = fc
  .array(fc.constantFrom('\ufeff', 'ö', 'a', ' ', '\n', '\r\n', '\r', '--- '))
  .map((parts) => parts.join(''));
const lines = fc.array(fc.constantFrom('a\n', 'a\n', 'a\n', 'a\n', 'b\n', 'c\n'), {
  maxLength: 60,
  size: 'max',
});
const content = fc.option(
  fc.oneof(
    fc.uint8Array({ maxLength: 200, size: 'max' }).map((bytes) => Buffer.from(bytes)),
    fc.tuple(text, fc.constantFrom('utf8', 'latin1', 'utf16le')).map((args) => Buffer.from(...args)),
    lines.map((parts) => Buffer.from(parts.join(''))),
  ),
  { nil: undefined },
);

test('git turns the old bytes into the new, whatever they are', async () => {
  const path = fc.constantFrom('a', 'new/b c', 'größe', 'x"\ty');
  await fc.assert(
    fc.asyncProperty(path, content, content, async (path, before, after) => {
      fc.pre(before && after ? !before.equals(after) : before !== after);
      const [folder, store] = [temporaryFolder(), openChangeStore()];
      const [from, to] = [before, after].map(
        (bytes) => bytes && { mode: 0o100644, id: writeBlob(store, bytes) },
      );
      const records = [
        { path: Buffer.from(path).toString('latin1'), before: from, after: to },
        { path: '.env', before: from, after: to, withheld: 'ignored' },
      ];
      writeFiles(folder, {
        patch: diffRecords(store, records, { binary: true }),
        ...(before && { [path]: before }),
      });
      await runGit(folder, 'apply', '--whitespace=nowarn', 'patch');
      expect(existsSync(`${folder}/${path}`) ? readFileSync(`${folder}/${path}`) : undefined).toEqual(after);
    }),
  );
});

test('a rewrite of thousands of lines is still shown line by line', () => {
  const before = Array.from({ length: 30_000 }, (_, index) => `line ${index}\n`);
  const after = before.map((line, index) => (index % 3 === 1 ? `new ${line}` : line));
  expect(lineChanges(before, after)).toHaveLength(10_000);
});
