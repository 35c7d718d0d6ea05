import { text } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import type { SearchEngine } from './engines.ts';
import { type OutputLine, outputParser } from './output-parser.ts';

const SEARCH_TIMEOUT_MS = 60_000;

/** Takes one line of output, and says whether it wants more. */
export type Sink = (line: OutputLine) => boolean;

export interface EngineRun {
  engine: SearchEngine;
  argv: string[];
  stdin?: Uint8Array;
  cwd?: string;
  signal?: AbortSignal;
}

/** Runs an engine until it ends or the sink has enough. Says whether the sink wants more. */
export async function runEngine(workspace: Workspace, run: EngineRun, sink: Sink): Promise<boolean> {
  const { engine, argv, stdin, cwd, signal } = run;
  const child = await workspace.spawn(argv, { cwd, signal, env: { LC_ALL: 'C' } });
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
    const parse = outputParser(engine);
    for await (const chunk of child.stdout) {
      if (parse((chunk as Buffer).toString('latin1')).every(sink)) continue;
      // The answer need not wait for the engine to go.
      void stop();
      return false;
    }
    const [exitCode, stderr] = await ending;
    signal?.throwIfAborted();
    if (timedOut) throw new SandboxError('The search took over a minute. Narrow it with path or glob.');
    // 1 is no match, and 2 or 123 with nothing to say is a file that could not be read.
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
