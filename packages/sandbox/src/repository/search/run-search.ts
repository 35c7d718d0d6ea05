import { text } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import type { Pattern } from './pattern.ts';

export const SEARCH_TIMEOUT_MS = 60_000;
/** The rest of a longer line is dropped. */
export const LINE_MAX_BYTES: number = 16 * 1024 * 1024;
/** Filters the names on its input. A search must not follow a link, and would wait for ever on a pipe. */
export const REGULAR_FILES: string = `xargs -0 sh -c 'for f; do [ -f "$f" ] && [ ! -L "$f" ] && [ -r "$f" ] && printf "%s\\0" "$f"; done; :' sh`;

/** `grep` is the fallback for a workspace without ripgrep. */
export type SearchEngine = 'ripgrep' | 'grep';

export interface Query {
  engine: SearchEngine;
  pattern: Pattern;
  context: number;
}

/** The path and the text are raw: one byte in each character. */
export interface OutputLine {
  path: string;
  line: number;
  text: string;
  /** False for a line of context. */
  matches: boolean;
}

/** Takes one line of output, and says whether it wants more. */
export type Sink = (line: OutputLine) => boolean;

export interface SearchCommand {
  argv: string[];
  stdin?: Uint8Array;
  cwd?: string;
  signal?: AbortSignal;
}

export function searchTimedOut(): SandboxError {
  return new SandboxError('The search took over a minute. Narrow it with path or glob.');
}

/** Feeds a command's raw output to `consume`, until it ends or `consume` returns false. Says whether it ended. */
export async function runSearch(
  workspace: Workspace,
  { argv, stdin, cwd, signal }: SearchCommand,
  consume: (chunk: string) => boolean,
): Promise<boolean> {
  const child = await workspace.spawn(argv, {
    cwd,
    signal,
    env: { LC_ALL: 'C' },
    inspects: argv[0] === workspace.ripgrepPath,
  });
  const stop = (): Promise<void> => child.kill().catch(() => {});
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    void stop();
  }, SEARCH_TIMEOUT_MS);
  const ending = Promise.all([child.exited, text(child.stderr)]);
  ending.catch(() => {});
  child.stdin.end(stdin);

  try {
    for await (const chunk of child.stdout) {
      if (consume((chunk as Buffer).toString('latin1'))) continue;
      // The answer need not wait for the command to end.
      void stop();
      return false;
    }
    const [exitCode, stderr] = await ending;
    signal?.throwIfAborted();
    if (timedOut) throw searchTimedOut();
    // Exit code 1 means no match. 2 or 123 with no error output means an unreadable file.
    if (![0, 1, 2, 123].includes(exitCode) || (exitCode > 1 && stderr !== '')) {
      throw new SandboxError(`The search failed: ${stderr.trim().slice(0, 300) || `exit code ${exitCode}`}`);
    }
    return true;
  } catch (error) {
    void stop();
    throw signal?.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}
