import { spawnSync } from 'node:child_process';

/** Whether bubblewrap is installed, and this machine lets it make a sandbox. */
export function hasBubblewrap(): boolean {
  return spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status === 0;
}
