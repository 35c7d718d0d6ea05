import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasBubblewrap } from '../packages/testing/src/bubblewrap.ts';

/** Gives the run one temporary folder, which goes at the end even when a worker was killed. */
export default function setup(): () => void {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tests-')));
  // Some tests run commands as another user.
  chmodSync(folder, 0o1777);
  process.env.TMPDIR = folder;
  // Without confinement each command would ask. The tests of confinement itself are then skipped.
  if (process.platform === 'linux' && !hasBubblewrap()) process.env.KERF_SANDBOX = 'local';
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
