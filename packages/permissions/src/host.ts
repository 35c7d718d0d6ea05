import { lstatSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { posix } from 'node:path';
import { unlessThrown } from '@kerf/schema/parse';
import type { PermissionOptions } from './options.ts';

/** How the guard inspects the machine on which the tools work. */
export interface Host extends Required<Pick<PermissionOptions, 'realpath' | 'exec'>> {
  /** Whether this process can see that nothing has this absolute path, not even a link. It spares an `exec`. */
  isVacant(path: string): boolean;
}

const MAX_LISTING_BYTES = 64 * 1024 * 1024;

export function hostOf(options: PermissionOptions): Host {
  return {
    // A word that is not a valid path, such as one that is too long, is judged as it is written.
    realpath: (path) => (options.realpath ?? realpath)(path).catch(() => undefined),
    exec: options.exec ?? execHere,
    isVacant(path) {
      const name = posix.relative(options.root, path);
      if (!options.hostRoot || name.startsWith('..')) return false;
      return (
        unlessThrown(() => !lstatSync(`${options.hostRoot}/${name}`, { throwIfNoEntry: false })) ?? false
      );
    },
  };
}

const execHere: Host['exec'] = async ([program = '', ...args], { cwd, timeoutMs }) => {
  const { execFile } = await import('node:child_process');
  return new Promise((resolve) => {
    execFile(program, args, { cwd, timeout: timeoutMs, maxBuffer: MAX_LISTING_BYTES }, (error, stdout) =>
      resolve({
        exitCode: error ? 1 : 0,
        stdout,
        timedOut: error?.killed,
        truncated: error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER',
      }),
    );
  });
};
