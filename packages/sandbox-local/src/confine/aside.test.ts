import {
  closeSync,
  existsSync,
  globSync,
  linkSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { temporaryFolder } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createAside } from './aside.ts';

const hasOtherFileSystem = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev;

test.runIf(hasOtherFileSystem)(
  'a file that is still being written loses nothing on its way to another file system',
  () => {
    const folder = mkdtempSync('/dev/shm/aside-');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = `${temporaryFolder()}/.mcp.json`;
    const aside = createAside(folder, () => {});
    const file = openSync(path, 'w');
    writeSync(file, 'first ');
    aside.take(path);
    writeSync(file, 'last');
    closeSync(file);
    aside.close();
    expect(globSync(`${folder}/*/.mcp.json`).map((copy) => readFileSync(copy, 'utf8'))).toEqual([
      'first last',
    ]);
  },
);

test('a file that is linked into place again does not count as put back', () => {
  const [root, folder] = [temporaryFolder(), temporaryFolder()];
  const aside = createAside(folder, () => {});
  writeFileSync(`${root}/twin`, '');
  linkSync(`${root}/twin`, `${root}/hook`);
  aside.take(`${root}/hook`);
  rmSync(folder, { recursive: true });
  linkSync(`${root}/twin`, `${root}/hook`);
  rmSync(`${root}/twin`);
  expect(aside.isPutBack(`${root}/hook`)).toBe(false);
});
