import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { findExtensions } from './find-extensions.ts';

test("personal instructions include Markdown files, and a repository's only its own", async () => {
  const [home, directory] = [temporaryFolder(), temporaryFolder()];
  writeFiles(home, {
    '.claude/CLAUDE.md': '@style.md\n@~/key\n',
    '.claude/style.md': '@~/notes.md\n@CLAUDE.md',
    'notes.md': 'Notes',
    'diary.md': 'Private',
    key: 'Private',
  });
  writeFiles(directory, { 'CLAUDE.local.md': '@~/diary.md\n@mine.md', 'mine.md': 'Mine' });
  const { instructions, leftOut } = await findExtensions({ directory, home });
  const names = (list) => list.map(({ file }) => file.split('/').at(-1));
  expect(names(instructions)).toEqual(['CLAUDE.md', 'style.md', 'notes.md', 'CLAUDE.local.md', 'mine.md']);
  expect(names(leftOut)).toEqual(['key', 'diary.md']);
});
