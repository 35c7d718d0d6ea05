import { realpath } from 'node:fs/promises';
import type { Folder } from './folder.ts';
import type { PermissionOptions } from './options.ts';
import type { Policy } from './policy.ts';

const MAX_LISTING_BYTES = 64 * 1024 * 1024;

/** What the policy needs to know about the place where the tools work. */
export interface ToolEnvironment {
  folder: Folder;
  host: Host;
  policy: Policy;
  /** The absolute paths that `ask` and `deny` rules name. */
  rulePaths: readonly string[];
  unrecoverable: PermissionOptions['unrecoverable'];
  /** Why work in this folder needs approval. It is cleared once that is given. */
  rootConcern: string | undefined;
  /** What the run knows of git's stashes: those from before it, and the files of any of those that it popped. */
  stashes: { older?: Promise<string[] | undefined>; poppedFiles: Set<string> };
}

/** How the guard inspects the machine on which the tools work. */
export type Host = Required<Pick<PermissionOptions, 'realpath' | 'exec'>>;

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
