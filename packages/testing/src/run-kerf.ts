import { dirname, join } from 'node:path';
import { execa, type ResultPromise } from 'execa';
import { temporaryFolder } from './temporary-project.ts';

/** The built command. */
export const KERF_PATH: string = join(import.meta.dirname, '../../cli/dist/kerf.js');

export interface KerfOptions {
  cwd: string;
  /** Laid over a clean environment. Pass the same `HOME` to share sessions and settings between runs. */
  env?: Record<string, string | undefined>;
  /** Piped in. Without it, there is no input. */
  input?: string | Uint8Array;
}

/** An environment that holds nothing of the machine's but its `PATH`, with a new home folder. */
export function cleanEnvironment(): Record<string, string> {
  return {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: temporaryFolder(),
    TMPDIR: temporaryFolder(),
    LANG: 'C.UTF-8',
    // The test run sets it on a machine that can't confine commands.
    ...(process.env.KERF_SANDBOX && { KERF_SANDBOX: process.env.KERF_SANDBOX }),
  };
}

/** Starts `kerf`. Awaiting it gives `exitCode`, `stdout` and `stderr`, and never throws. */
export function runKerf(args: readonly string[], options: KerfOptions): ResultPromise<{ reject: false }> {
  const { cwd, env, input } = options;
  return execa(process.execPath, [KERF_PATH, ...args], {
    cwd,
    env: { ...cleanEnvironment(), ...env },
    extendEnv: false,
    reject: false,
    ...(input === undefined ? { stdin: 'ignore' } : { input }),
  }) as ResultPromise<{ reject: false }>;
}
