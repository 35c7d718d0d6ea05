import { existsSync, readFileSync } from 'node:fs';
import { runGit, temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactPatch } from './exact-patch.ts';

const text = fc
  .array(fc.constantFrom('\ufeff', 'ö', 'a', ' ', '\n', '\r\n', '\r', '--- '))
  .map((parts) => parts.join(''));
const content = fc.option(
  fc.oneof(
    fc.uint8Array({ maxLength: 200, size: 'max' }).map((bytes) => Buffer.from(bytes)),
    fc.tuple(text, fc.constantFrom('utf8', 'latin1', 'utf16le')).map((args) => Buffer.from(...args)),
  ),
  { nil: undefined },
);

test('git turns the old bytes into the new, whatever they are', async () => {
  const path = fc.constantFrom('a', 'new/b c', 'größe', 'x"\ty');
  await fc.assert(
    fc.asyncProperty(path, content, content, async (path, before, after) => {
      fc.pre(before && after ? !before.equals(after) : before !== after);
      const folder = temporaryFolder();
      writeFiles(folder, { patch: exactPatch(path, before, after), ...(before && { [path]: before }) });
      await runGit(folder, 'apply', '--whitespace=nowarn', 'patch');
      expect(existsSync(`${folder}/${path}`) ? readFileSync(`${folder}/${path}`) : undefined).toEqual(after);
    }),
  );
});
