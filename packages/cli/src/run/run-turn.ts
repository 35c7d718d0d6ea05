import type { Session } from '@kerf/agent';
import type { SessionFlags } from '../flags.ts';
import type { SandboxFlags } from '../sandbox/flags.ts';
import { canAsk } from '../terminal/paint.ts';
import { explainRefusals, followAsJSON, followAsText } from './progress.ts';
import type { RunResult } from './result.ts';

export interface RunFlags extends SessionFlags, SandboxFlags {
  json?: boolean;
  apply?: boolean;
}

/** Runs one turn to its end, with its progress, its questions and Ctrl-C. */
export async function runTurn(
  session: Session,
  task: string,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<RunResult> {
  const interrupt = (): void => void session.interrupt();
  signal.addEventListener('abort', interrupt);
  using _progress = flags.json ? followAsJSON(session) : followAsText(session, flags);
  using _terminal = canAsk() ? (await import('./attend.ts')).attend(session, flags, interrupt) : undefined;
  using _refusals = flags.yes || canAsk() ? undefined : explainRefusals(session);

  await session.prompt(task, { budget: { maxSteps: flags.maxSteps } });
  // The signal came while the session was being equipped, before there was a turn to end.
  if (signal.aborted) interrupt();
  const turn = await session.idle();
  if (!turn) throw new Error('The session ran no turn.');
  const changes = turn.files.length > 0 ? await session.diff(turn.id) : undefined;
  return { sessionID: session.id, turn, diff: changes?.diff ?? '' };
}
