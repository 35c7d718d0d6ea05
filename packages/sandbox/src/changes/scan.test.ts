import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openChangeStore } from './change-store.ts';
import { openDisk } from './disk.ts';
import { isFolder } from './record.ts';
import { openScan } from './scan.ts';
import { openSnapshotStore, withWork } from './snapshot-store.ts';
import { listProject, projectLister } from './snapshots.ts';

const folder = fc
  .array(fc.constantFrom('a/', 'b/', 'dist/'), { maxLength: 3 })
  .map((parts) => parts.join(''));
const file = fc.tuple(folder, fc.constantFrom('x', 'y.log')).map((parts) => parts.join(''));
const rule = fc.constantFrom('*', '*.log', 'a', '/b/', 'a/*', 'dist/', 'x', '!x', '!*/', '!a', '!.gitignore');
const project = fc.record({
  files: fc.array(file, { minLength: 3, maxLength: 10 }),
  rules: fc.dictionary(folder, fc.array(rule, { minLength: 1, maxLength: 3 }), { maxKeys: 3 }),
  place: fc.constantFrom('outside git', 'at the top', 'in a subfolder'),
  forced: fc.nat(2),
  nested: fc.option(folder, { freq: 2 }),
});

test('a first scan takes for visible just the files that git lists', async () => {
  await fc.assert(
    fc.asyncProperty(project, async ({ files, rules, place, forced, nested }) => {
      const top = temporaryFolder();
      const root = place === 'in a subfolder' ? `${top}/sub` : top;
      const git = (cwd, ...args) => execFileSync('git', args, { cwd, stdio: 'pipe' });
      writeFiles(root, Object.fromEntries(files.map((name) => [name, ''])));
      for (const [name, lines] of Object.entries(rules))
        writeFiles(root, { [`${name}.gitignore`]: lines.join('\n') });
      if (place !== 'outside git') {
        git(top, 'init');
        git(root, 'add', '--force', '--', ...files.slice(0, forced));
      }
      if (nested && existsSync(`${root}/${nested}`)) git(`${root}/${nested}`, 'init');

      await using workspace = await openLocalWorkspace(root);
      const store = openSnapshotStore(workspace, {});
      const scan = openScan(openDisk(root, openChangeStore()), projectLister(store), []);
      const [found, listed] = await withWork(store, () => Promise.all([scan.changes(), listProject(store)]));
      scan.close();
      const visible = [...found].filter(([, sighting]) => sighting.kind === 'visible' && !isFolder(sighting));
      expect(new Set(visible.map(([name]) => name))).toEqual(new Set(listed.files));
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
  );
});
