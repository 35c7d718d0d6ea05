import { randomUUID } from 'node:crypto';
import type { Workspace, WorkspaceProcess } from '@kerf/sandbox';
import { shellQuote } from '@kerf/sandbox/processes';
import { within } from '../within.ts';
import { DRAIN_MS, FOLLOW_PROJECT, forward, type Shell, UNATTENDED } from './shell.ts';
import { parseState } from './state.ts';

/** For a workspace whose programs take no input as they run. The state is lost when a command calls `exit`. */
export function oneShotShell(workspace: Workspace): Shell {
  const stateFile = `${workspace.scratch}/shell-${randomUUID()}`;
  let started: Promise<WorkspaceProcess> | undefined;
  const drained = Promise.withResolvers<unknown>();

  return {
    alive: true,
    drained: drained.promise,
    async run(setup, command, sinks) {
      const script = [
        FOLLOW_PROJECT,
        '_kerf_cd() { command cd "$1"; unset OLDPWD; }',
        Buffer.from(setup, 'latin1').toString(),
        `eval ${shellQuote(command)}`,
        `_kerf_status=$?; { pwd -P; printf '\\0'; export -p; } > ${shellQuote(stateFile)}; exit $_kerf_status`,
      ];
      started = workspace.spawn(['sh', '-c', script.join('\n')], { env: UNATTENDED });
      const child = await started;
      child.stdin.end();
      drained.resolve(
        Promise.all([forward(child.stdout, sinks.stdout), forward(child.stderr, sinks.stderr)]),
      );
      const exitCode = await child.exited;
      await within(DRAIN_MS, drained.promise);
      const state = await workspace.readBytes(stateFile).then(parseState, () => undefined);
      await workspace.remove(stateFile);
      return { exitCode, state, health: 'leftovers' };
    },
    keepAlive() {},
    close() {},
    kill: async () => (await started)?.kill(),
  };
}
