import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { SandboxError } from '@kerf/schema';

const STDERR_MAX_CHARS = 64 * 1024;
const LINES_QUOTED = 5;

export interface HostResult {
  exitCode: number;
  /** Whole lines only, since a part of a secret would not be redacted. */
  stderr: string;
}

/** Starts a program of the host's, with no terminal and a pipe at descriptor 3. An abort ends its children too. */
export function startOnHost(
  program: string,
  args: readonly string[],
  { cwd, env, signal }: { cwd: string; env: NodeJS.ProcessEnv; signal?: AbortSignal },
): { child: ChildProcessWithoutNullStreams; result: Promise<HostResult> } {
  signal?.throwIfAborted();
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
  // The program need not read what it is offered.
  for (const stream of child.stdio) stream?.on('error', () => {});
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr += text;
    if (stderr.length > STDERR_MAX_CHARS) stderr = stderr.slice(-STDERR_MAX_CHARS).replace(/^.*/, '');
  });
  const end = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  };
  signal?.addEventListener('abort', end);
  const result = new Promise<HostResult>((resolve, reject) => {
    child.on('error', (cause) => {
      reject(new SandboxError(`Can't run ${program} on the host: ${cause.message}. Install it.`, { cause }));
    });
    child.on('exit', () => child.stdio[3]?.destroy());
    child.on('close', (code) =>
      signal?.aborted ? reject(signal.reason) : resolve({ exitCode: code ?? 1, stderr }),
    );
  });
  return { child, result: result.finally(() => signal?.removeEventListener('abort', end)) };
}

/** The end of a program's error output, as one sentence. */
export function stderrSummary(stderr: string): string {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() && line.length < 1000);
  return `${lines.slice(-LINES_QUOTED).join(' ').replace(/\.$/, '') || 'it gave no reason'}.`;
}
