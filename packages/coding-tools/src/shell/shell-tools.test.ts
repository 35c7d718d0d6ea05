import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import { describe } from 'vitest';
import { openLocal } from '../test-support/open-local.ts';
import { shellCases } from '../test-support/shell-cases.ts';

const pathOf = (program) =>
  spawnSync('sh', ['-c', `command -v ${program}`])
    .stdout.toString()
    .trim();

/** A workspace whose only programs are BusyBox's, with `shell` as its `sh`. */
function openWithOnly(shell) {
  const PATH = temporaryFolder();
  const busybox = pathOf('busybox');
  for (const name of execFileSync(busybox, ['--list']).toString().trim().split('\n')) {
    symlinkSync(name === 'sh' ? pathOf(shell) : busybox, `${PATH}/${name}`);
  }
  return openLocalWorkspace(temporaryFolder(), { env: { PATH } });
}

describe('bash', () => shellCases(openLocal));

for (const shell of ['busybox', 'dash']) {
  describe.skipIf(!pathOf('busybox') || !pathOf(shell))(
    `${shell} alone (skipped where it is not installed)`,
    () => shellCases(() => openWithOnly(shell)),
  );
}
