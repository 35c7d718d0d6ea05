import type { ChildProcess } from 'node:child_process';
import { statSync } from 'node:fs';
import type { SpawnOptions } from '@kerf/sandbox';
import { MARK_PREFIX, newMark } from '@kerf/sandbox/processes';
import { SandboxError } from '@kerf/schema';
import { attempt } from '../files/file-error.ts';
import { trackGroups } from './process-groups.ts';
import { isRipgrep } from './ripgrep.ts';
import { endGroups, endMarked, startWatchdog, type Watchdog } from './watchdog.ts';

/** How to start one program so that it can be ended later, with all that it starts. */
export interface Launch {
  file: string;
  args: string[];
  options: { cwd: string; env: Record<string, string>; detached: true };
  /** Takes the started process, and gives the function that ends it. */
  adopt(child: ChildProcess): () => Promise<void>;
}

export interface Launcher {
  prepare(argv: readonly string[], options: SpawnOptions): Launch;
  endAll(): Promise<void>;
}

interface LauncherOptions {
  id: string;
  absolute(path: string): string;
  environment: Record<string, string>;
  removeAtEnd: string | undefined;
}

/** Starts the mark of every process of a workspace, whichever of our processes started it. */
export function workspaceMark(id: string): string {
  return `${MARK_PREFIX}${id}_`;
}

export function createLauncher({ id, absolute, environment, removeAtEnd }: LauncherOptions): Launcher {
  const ownMark = `${workspaceMark(id)}${newMark().slice(-8)}_`;
  const running = new Set<ChildProcess>();
  let watchdog: Watchdog | undefined;
  let launches = 0;
  /** Whether a program has run that does more than look, and so may have left a process behind. */
  let mayHaveLeftovers = false;
  const groups = process.platform === 'darwin' ? trackGroups((ids) => watchdog?.setGroups(ids)) : undefined;

  function keepWatch(): void {
    if (!watchdog?.alive) watchdog = startWatchdog(ownMark, removeAtEnd);
  }

  return {
    prepare([file, ...args], options) {
      options.signal?.throwIfAborted();
      if (!file) throw new SandboxError('There is no program to run. Give its name first.');
      const cwd = absolute(options.cwd ?? '.');
      // Node would report a missing folder as a missing program.
      attempt('run a command in', cwd, () => statSync(`${cwd}/.`));
      const mark = `${ownMark}${++launches}_`;
      // ripgrep leaves nothing behind, so a search need not pay for a look at every process.
      const mayFork = !isRipgrep(file);
      mayHaveLeftovers ||= mayFork && !options.inspects;
      // A listing goes first, and runs while the watchdog starts.
      if (mayFork && !options.inspects) keepWatch();
      return {
        file,
        args,
        options: { cwd, env: { ...environment, ...options.env, [mark]: '1' }, detached: true },
        adopt(child) {
          running.add(child);
          if (mayFork) keepWatch();
          if (mayFork && child.pid !== undefined) groups?.add(child.pid);
          child.on('close', () => running.delete(child));
          return async () => {
            if (mayFork) {
              signalGroup(child, 'SIGSTOP');
              await (groups
                ? endGroups(groups.living().filter((group) => group === child.pid))
                : endMarked(mark));
            }
            await killGroup(child);
          };
        },
      };
    },
    async endAll() {
      if (watchdog) {
        // A sweep needs a new process, which a host at its limits refuses. The watchdog is there already.
        const sweep = (): Promise<boolean> => (groups ? endGroups(groups.living()) : endMarked(ownMark));
        const isClear = (!mayHaveLeftovers && running.size === 0) || (await sweep().catch(() => false));
        await (isClear ? watchdog.dismiss() : watchdog.release());
      }
      await Promise.all([...running].map(killGroup));
    },
  };
}

/** Once a child has been reaped, its id may be another's. */
function isRunning(child: ChildProcess): child is ChildProcess & { pid: number } {
  return child.pid !== undefined && child.exitCode === null && child.signalCode === null;
}

function signalGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (isRunning(child)) process.kill(-child.pid, signal);
  } catch {
    // It has just ended.
  }
}

async function killGroup(child: ChildProcess): Promise<void> {
  if (!isRunning(child)) return;
  child.ref();
  signalGroup(child, 'SIGKILL');
  await new Promise((resolve) => child.once('exit', resolve));
}
