import type { Session } from '@kerf/agent';
import type { SavedPatch } from '@kerf/runtime';
import { createKerf } from '@kerf/runtime';
import { jsonLine } from '@kerf/schema/utils';
import { EXIT, errorField, isInterrupt, reportFailure } from '../exit.ts';
import type { SessionFlags } from '../flags.ts';
import { interrupted, onInterrupt } from '../interrupts.ts';
import { approve, kerfOptions, refuse } from '../kerf-options.ts';
import { log } from '../log.ts';
import { checkAgent, planSession, startSession } from '../sessions/plan-session.ts';
import { confirmFolder } from '../settings/prepare.ts';
import { canAsk } from '../terminal/paint.ts';
import { explainRefusals, followAsJSON, followAsText } from './progress.ts';
import { readTask } from './read-task.ts';
import type { RunResult } from './result.ts';
import { printResult } from './result.ts';

type RunFlags = SessionFlags & { json?: boolean };

export async function run(words: string, flags: RunFlags): Promise<void> {
  try {
    await runTask(words, flags);
  } catch (error) {
    if (!flags.json) throw error;
    // Whoever reads the last line finds a result there, whatever went wrong.
    const failure = errorField(error);
    const status = isInterrupt(error) ? 'interrupted' : 'failed';
    process.stdout.write(
      jsonLine({ type: 'result', status, summary: failure.error.message, diff: '', ...failure }),
    );
    process.exitCode = reportFailure(error);
  }
}

async function runTask(words: string, flags: RunFlags): Promise<void> {
  const options = kerfOptions(flags);
  const untilStarted = onInterrupt();
  const plan = await planSession(flags);
  const stopping = new AbortController();
  const { signal } = stopping;
  await using kerf = await createKerf({
    ...options,
    settings: plan.settings,
    ask: flags.yes ? approve : canAsk() ? 'wait' : refuse,
    // `confirmFolder` asks about it below.
    allowWideFolder: true,
    signal,
  });
  checkAgent(kerf, flags.agent);
  kerf.check(plan.earlier?.modelID);
  if (flags.repo === undefined) await confirmFolder(plan.settings.directory, flags);
  const task = await readTask(words);

  untilStarted[Symbol.dispose]();
  using _signals = onInterrupt(() => stopping.abort(interrupted()));
  await using session = await startSession(kerf, plan, flags.agent);
  if (flags.json && !plan.earlier) {
    for (const event of await kerf.sessions.events(session.id)) process.stdout.write(jsonLine(event));
  }
  const result = await runTurn(session, task, flags, signal);
  const { problem, ...patch } = (await kerf.savePatch(session, flags)) ?? ({} as Partial<SavedPatch>);
  await printResult(result, flags.json, patch);
  const { patchFile, applied } = patch;
  if (problem) {
    log.error(`Nothing was applied: ${problem}. The patch is kept as ${patchFile}`);
    process.exitCode ||= EXIT.failed;
  } else if (patchFile)
    log.info(applied ? `Applied ${patchFile}` : `The folder is unchanged. The patch is ${patchFile}`);
}

/** Runs one turn to its end, with its progress, its questions and Ctrl-C. */
async function runTurn(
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
  // The signal came while the session was starting, before there was a turn to end.
  if (signal.aborted) interrupt();
  const turn = await session.idle();
  if (!turn) throw new Error('The session ran no turn.');
  const changes = turn.files.length > 0 ? await session.diff(turn.id) : undefined;
  return { sessionID: session.id, turn, diff: changes?.diff ?? '' };
}
