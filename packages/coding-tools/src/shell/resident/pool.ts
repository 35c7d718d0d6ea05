import type { Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { oneShotShell } from './one-shot-shell.ts';
import { openShell } from './resident-shell.ts';
import { DISCARD, type Shell } from './shell.ts';
import { enterFolder, LIST_DEFINITIONS, type ShellState } from './state.ts';

const IDLE_MAX_SHELLS = 4;

export interface PooledShell {
  shell: Shell;
  /** What each of its commands starts from. */
  base: ShellState;
  /** The revision of the workspace's confinement when it started. It can't reach a path that was opened later. */
  revision: number | undefined;
}

const pools = new WeakMap<Workspace, PooledShell[]>();

/** An idle shell of the workspace, or a new one, so that no command waits for another. */
export async function takeShell(workspace: Workspace): Promise<PooledShell> {
  const idle = pools.get(workspace) ?? [];
  const revision = workspace.confinement?.revision;
  for (let pooled = idle.pop(); pooled; pooled = idle.pop()) {
    if (pooled.revision !== revision) pooled.shell.close();
    if (pooled.revision !== revision || !pooled.shell.alive) continue;
    pooled.shell.keepAlive(true);
    return pooled;
  }
  const resident = workspace.liveInput !== false;
  const shell = resident ? await openShell(workspace) : oneShotShell(workspace);
  const setup = `${enterFolder(workspace.root)}\n${LIST_DEFINITIONS}`;
  const { state, exitCode } = await shell.run(setup, ':', DISCARD);
  if (state) return { shell: resident ? shell : oneShotShell(workspace), base: state, revision };
  await shell.kill();
  throw new SandboxError(
    `The shell did not start (exit code ${exitCode}). It needs sh and cat on PATH, and room in ${workspace.scratch}.`,
  );
}

export function returnShell(workspace: Workspace, pooled: PooledShell): void {
  const idle = pools.get(workspace) ?? [];
  pools.set(workspace, idle);
  pooled.shell.keepAlive(false);
  if (idle.length < IDLE_MAX_SHELLS) idle.push(pooled);
  else pooled.shell.close();
}
