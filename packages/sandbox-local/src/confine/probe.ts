import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { isWithin } from '@kerf/sandbox/files';

/** Why commands can't be confined on this machine, and what would change that. Each is a whole sentence. */
export interface ConfinementProblem {
  reason: string;
  remedy: string;
}

const SEATBELT = '/usr/bin/sandbox-exec';

const probes = new Map<string, Promise<ConfinementProblem | undefined>>();

/**
 * Gives `undefined` when commands in `root` can be confined. The first call starts one short process, and later
 * calls share its answer.
 */
export async function probeConfinement(root: string): Promise<ConfinementProblem | undefined> {
  if (root === '/') return { reason: 'The folder is /.', remedy: "Start in the project's folder." };
  if (process.platform === 'darwin') {
    return tryOnce(SEATBELT, ['-p', '(version 1)(allow default)', '/usr/bin/true']);
  }
  if (process.platform !== 'linux') {
    return { reason: 'Confinement needs Linux or macOS.', remedy: 'Use a container.' };
  }
  const bwrap = findProgram('bwrap', root);
  if (!bwrap) return { reason: 'bwrap is not on PATH.', remedy: 'Install bubblewrap.' };
  if (!findProgram('nsenter', root))
    return { reason: 'nsenter is not on PATH.', remedy: 'Install util-linux.' };
  const mounts = ['--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev'];
  return tryOnce(bwrap, ['--unshare-all', '--unshare-user', ...mounts, '/bin/sh', '-c', ':']);
}

/** A program that is run outside the sandbox, and so is never taken from the root, where commands can write. */
export function findProgram(name: string, root: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(':')
    .map((folder) => `${folder}/${name}`)
    .find((path) => path.startsWith('/') && existsSync(path) && !isWithin(root, realpathSync.native(path)));
}

function tryOnce(program: string, args: string[]): Promise<ConfinementProblem | undefined> {
  const probe =
    probes.get(program) ??
    new Promise<ConfinementProblem | undefined>((resolve) => {
      execFile(program, args, { cwd: '/', env: {}, timeout: 10_000 }, (error, _stdout, stderr) => {
        resolve(error ? problemOf(stderr.trim() || error.message) : undefined);
      });
    });
  probes.set(program, probe);
  return probe;
}

function problemOf(complaint: string): ConfinementProblem {
  const reason = complaint.replace(/\s*\n\s*/g, ' ').replace(/\.?$/, '.');
  if (process.platform === 'darwin') return { reason, remedy: 'Start Kerf outside any other sandbox.' };
  return {
    reason,
    remedy: 'Allow user namespaces for bwrap (on Ubuntu, with an AppArmor profile), or use a container.',
  };
}
