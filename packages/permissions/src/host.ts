import { realpath } from 'node:fs/promises';
import type { PermissionOptions } from './options.ts';

/** How the guard inspects the machine on which the tools work. */
export type Host = Required<Pick<PermissionOptions, 'realpath' | 'exec'>>;

const MAX_LISTING_BYTES = 64 * 1024 * 1024;

export function hostOf(options: PermissionOptions): Host {
  return {
    // A word that is not a valid path, such as one that is too long, is judged as it is written.
    realpath: (path) => (options.realpath ?? realpath)(path).catch(() => undefined),
    exec: options.exec ?? execHere,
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
