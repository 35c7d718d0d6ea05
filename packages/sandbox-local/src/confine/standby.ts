import type { WorkspaceProcess } from '@kerf/sandbox';
import { oneLineWord } from '@kerf/sandbox/processes';
import { isRipgrep } from '../processes/ripgrep.ts';
import type { Program } from './sandbox.ts';

/** A shell reads one byte at a time, so the rest of the input is left for the program. */
const WAIT = ['/bin/sh', '-c', `_nl='\n'; IFS= read -r line && eval "$line"`];
/** Setting up the next one takes a processor, which the search that has just ended may still need. */
const AFTER_SEARCH_MS = 20;
/** A listing is often the last thing that a run does, for its checks, and then no search follows. */
const AFTER_LISTING_MS = 500;
/** A search runs ripgrep and git side by side. */
const SHELLS = 2;

/** A confined shell that is started ahead and becomes the next search, which then does not wait for its mounts. */
export interface Standby {
  /** Gives `undefined` when none is ready, or it was started under another `revision`. */
  run(program: Program, signal: AbortSignal | undefined): WorkspaceProcess | undefined;
  /** Has the missing ones started soon after this program's end. */
  refill(ended: readonly string[]): void;
}

export function createStandby(
  start: (argv: readonly string[]) => Promise<WorkspaceProcess>,
  revision: () => number,
): Standby {
  const ready = new Set<{ child: WorkspaceProcess; revision: number }>();
  let isStarting = false;
  let due: { timer: NodeJS.Timeout; isSearch: boolean } | undefined;

  async function fill(): Promise<void> {
    const startedUnder = revision();
    const child = await start(WAIT);
    child.keepAlive?.(false);
    const shell = { child, revision: startedUnder };
    ready.add(shell);
    child.exited.then(() => ready.delete(shell));
  }

  async function fillAll(): Promise<void> {
    [due, isStarting] = [undefined, true];
    // After a failure the next search starts its own sandbox, and reports the cause.
    await Promise.allSettled(Array.from({ length: SHELLS - ready.size }, fill));
    isStarting = false;
  }

  return {
    run({ argv, cwd, env }, signal) {
      const [taken] = ready;
      if (taken) ready.delete(taken);
      if (taken?.revision !== revision()) return void taken?.child.stdin.end();
      const { child } = taken;
      const words = [...Object.entries(env).map((pair) => pair.join('=')), ...argv].map(oneLineWord);
      child.keepAlive?.(true);
      child.stdin.write(`cd ${oneLineWord(cwd)} || exit 2; exec env ${words.join(' ')}\n`);
      signal?.addEventListener('abort', child.kill, { once: true });
      child.exited.then(() => signal?.removeEventListener('abort', child.kill));
      return child;
    },
    refill([program = '']) {
      const isSearch = isRipgrep(program);
      if (isStarting || (due && (due.isSearch || !isSearch))) return;
      clearTimeout(due?.timer);
      due = { isSearch, timer: setTimeout(fillAll, isSearch ? AFTER_SEARCH_MS : AFTER_LISTING_MS).unref() };
    },
  };
}
