import type { Workspace } from '@kerf/sandbox';
import { SIGKILL_EXIT_CODE, shellQuote } from '@kerf/sandbox/processes';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import { watchConfinement } from './confinement-note.ts';
import { capture } from './output/capture.ts';
import { logPath, newLogName } from './output/log-path.ts';
import { keepDefinitions, mayDefine } from './resident/definitions.ts';
import { returnShell, takeShell } from './resident/pool.ts';
import { keepChanges, LIST_DEFINITIONS } from './resident/state.ts';
import type { BashResult } from './results.ts';
import { type ShellMemory, setupFor } from './shell-memory.ts';
import { type Limits, supervise } from './supervise.ts';

export interface Command extends Limits {
  command: string;
  cwd: string;
  /** Where it runs: the call's workspace, or the same folder unconfined. Its logs go to the call's. */
  host: Workspace;
  mergeOutput?: boolean;
}

/** Runs a command to its end, and keeps its folder, variables and definitions in `memory`. */
export async function runCommand(
  call: WorkspaceCall,
  memory: ShellMemory,
  request: Command,
): Promise<BashResult> {
  const { signal } = call;
  const { host: workspace } = request;
  const started = performance.now();
  const cwdBefore = memory.cwd;
  const given = {
    cwd: request.cwd,
    exports: new Map(memory.exports),
    definitions: new Map(memory.definitions),
  };
  const restore = await setupFor(workspace, given);
  const setup = mayDefine(request.command, given.definitions) ? `${restore}\n${LIST_DEFINITIONS}` : restore;
  const pooled = await takeShell(workspace);
  if (signal?.aborted) returnShell(workspace, pooled);
  signal?.throwIfAborted();

  const name = newLogName('bash');
  const streams = [
    capture(call, logPath(call, `${name}-out`)),
    capture(call, logPath(call, `${name}-err`)),
  ] as const;
  const explain = watchConfinement(workspace, call.context);
  let listening = true;
  const run = supervise(
    pooled.shell,
    // The order of two pipes can't be told afterwards.
    {
      setup,
      command: request.mergeOutput ? `exec 2>&1; eval ${shellQuote(request.command)}` : request.command,
    },
    {
      stdout: (chunk) => (listening ? streams[0].write(chunk) : undefined),
      stderr: (chunk) => (listening ? streams[1].write(chunk) : undefined),
    },
    request,
  );
  const abort = (): unknown => run.stop('request');
  signal?.addEventListener('abort', abort);
  const [settled] = await Promise.allSettled([run.ending]);
  signal?.removeEventListener('abort', abort);
  listening = false;
  const { stopped } = run;
  const [stdout, stderr] = await Promise.all([streams[0].finish(!stopped), streams[1].finish(!stopped)]);

  const ending = settled.status === 'fulfilled' ? settled.value : undefined;
  const confinement = explain(stopped ? undefined : ending?.exitCode, `${stdout.text}\n${stderr.text}`);
  if (ending?.health === 'ready') returnShell(workspace, pooled);
  else {
    pooled.shell.close();
    pooled.shell.keepAlive(false);
  }
  if (stopped === 'request') throw signal?.reason;
  if (settled.status === 'rejected') throw settled.reason;

  const { exitCode, state } = settled.value;
  if (exitCode === SIGKILL_EXIT_CODE && !stopped) await workspace.checkMemory?.();
  if (state) {
    keepChanges(memory.exports, pooled.base, given.exports, state);
    if (state.definitions && pooled.base.definitions) {
      keepDefinitions(memory.definitions, pooled.base.definitions, given.definitions, state.definitions);
    }
    if (state.cwd !== cwdBefore) memory.cwd = state.cwd ?? workspace.root;
  }
  return {
    ...(confinement && { confinement }),
    exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    stdoutTruncated: stdout.truncated,
    stderrTruncated: stderr.truncated,
    stdoutBytes: stdout.bytes,
    stderrBytes: stderr.bytes,
    stdoutLog: stdout.log,
    stderrLog: stderr.log,
    cwd: memory.cwd,
    outputCapped: stopped === 'cap',
    timedOut: stopped === 'timeout',
    durationMs: Math.round(performance.now() - started),
  };
}
