import type { Session } from '@kerf/agent';
import { createKerf, type SavedPatch } from '@kerf/runtime';
import { ConfigError, type Turn, type Usage, whyUntested } from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/text';
import { EXIT, errorField, interrupted, isInterrupt, onInterrupt, reportFailure } from '../exit.ts';
import type { AttemptFlags, SessionFlags } from '../flags.ts';
import { kerfOptions, refuse } from '../kerf-options.ts';
import { log } from '../log.ts';
import { approveWithinSandbox } from '../sandbox/options.ts';
import { checkPlan, planSession, startSession } from '../sessions/find-session.ts';
import { confirmFolder } from '../settings/prepare.ts';
import { diffText } from '../terminal/diff-text.ts';
import { turnFacts } from '../terminal/event-text.ts';
import { evidenceLines } from '../terminal/evidence-lines.ts';
import { canAsk, paintFor } from '../terminal/paint.ts';
import { attachedPaths } from './attached-paths.ts';
import type { OutputSchema } from './output-schema.ts';
import { reportProgress } from './progress.ts';
import { readTask } from './read-task.ts';

type RunFlags = SessionFlags & AttemptFlags & { json?: boolean; outputSchema?: string };

export async function run(words: string, flags: RunFlags): Promise<void> {
  try {
    await runInSession(words, flags);
  } catch (error) {
    if (!flags.json) throw error;
    // The last line of JSON is always a result, even after an error.
    const failure = errorField(error);
    const status = isInterrupt(error) ? 'interrupted' : 'failed';
    process.stdout.write(
      jsonLine({ type: 'result', status, summary: failure.error.message, diff: '', ...failure }),
    );
    process.exitCode = reportFailure(error);
  }
}

async function runInSession(words: string, flags: RunFlags): Promise<void> {
  const options = kerfOptions(flags);
  const areSeveral = (flags.attempts ?? 1) > 1 || flags.models !== undefined;
  const untilStarted = onInterrupt();
  const schema =
    flags.outputSchema === undefined
      ? undefined
      : await (await import('./output-schema.ts')).readOutputSchema(flags.outputSchema);
  const plan = await planSession(flags);
  const stopping = new AbortController();
  const { signal } = stopping;
  await using kerf = await createKerf({
    ...options,
    settings: plan.settings,
    hooks: schema?.hooks,
    ask: flags.yes ? approveWithinSandbox({ canAsk: canAsk() }) : canAsk() ? 'wait' : refuse,
    // `confirmFolder` asks about it below.
    allowWideFolder: true,
    signal,
  });
  const { backend } = await checkPlan(kerf, plan, flags);
  if (schema && backend === 'rules')
    throw new ConfigError('--output-schema needs a model, and the rules backend has none.');
  const attach = attachedPaths(flags, plan.settings.directory, backend);
  if (flags.repo === undefined) await confirmFolder(plan.settings.directory, flags);
  const task = await readTask(words);

  untilStarted[Symbol.dispose]();
  using _signals = onInterrupt(() => stopping.abort(interrupted()));
  if (areSeveral) {
    const { followAttempts } = await import('./attempts.ts');
    const given = { ...flags, attach, session: plan.earlier?.id };
    const { applied, attempts, ...result } = await followAttempts(kerf, task, given);
    if (signal.aborted && !applied) result.turn = { ...result.turn, status: 'interrupted' };
    return printResult(result, { json: flags.json, schema }, { applied, attempts });
  }
  await using session = await startSession(kerf, plan, flags);
  if (flags.json && !plan.earlier) {
    for (const event of await kerf.sessions.events(session.id)) process.stdout.write(jsonLine(event));
  }
  const result = await followTurn(session, task, { ...flags, attach }, signal);
  const { problem, ...patch } = (await kerf.savePatch(session, flags)) ?? ({} as Partial<SavedPatch>);
  printResult(result, { json: flags.json, schema }, patch);
  const { patchFile, applied } = patch;
  if (problem) {
    log.error(`Nothing was applied: ${problem}. The patch is kept as ${patchFile}`);
    process.exitCode ||= EXIT.failed;
  } else if (patchFile)
    log.info(applied ? `Applied ${patchFile}` : `The folder is unchanged. The patch is ${patchFile}`);
}

/** Runs one turn to its end, with its progress, its questions and Ctrl-C. */
async function followTurn(
  session: Session,
  task: string,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<RunResult> {
  const interrupt = (): void => void session.interrupt();
  signal.addEventListener('abort', interrupt);
  using _progress = reportProgress(session, flags);
  using _terminal = canAsk() ? (await import('./attend.ts')).attend(session, flags) : undefined;

  await session.prompt(task, {
    attach: flags.attach,
    budget: { maxSteps: flags.maxSteps, maxCostUsd: flags.maxCost },
  });
  // The signal arrived while the session was starting, before there was a turn to end.
  if (signal.aborted) interrupt();
  const turn = await session.idle();
  if (!turn) throw new Error('The session ran no turn.');
  const changes = turn.files.length > 0 ? await session.diff(turn.id) : undefined;
  return { sessionID: session.id, turn, sessionUsage: session.state.usage, diff: changes?.diff ?? '' };
}

interface RunResult {
  sessionID: string;
  turn: Turn;
  sessionUsage: Usage;
  diff: string;
}

/** Prints the answer and the diff, and sets the exit code. `more` adds fields to the last line of `--json`. */
function printResult(
  result: RunResult,
  { json, schema }: { json?: boolean; schema?: OutputSchema },
  more: object = {},
): void {
  const { sessionID, turn, diff, sessionUsage } = result;
  const { status, summary, files, steps, usage, verification } = turn;
  const output = status === 'done' ? schema?.jsonIn(summary) : undefined;
  if (json) {
    const details = {
      output: output && JSON.parse(output),
      sessionID,
      turnID: turn.id,
      files,
      steps,
      usage,
      sessionUsage,
      verification,
      untested: whyUntested(turn),
    };
    process.stdout.write(jsonLine({ type: 'result', status, summary, diff, ...details, ...more }));
  } else {
    // With a schema, stdout holds what fits it or nothing.
    if (!schema) printForPerson(result);
    else if (output) process.stdout.write(`${output}\n`);
    else if (status === 'stuck') log.error(summary);
    logEnding(result);
  }
  if (status === 'failed') log.error(summary);
  process.exitCode =
    status === 'done' ? EXIT.done : status === 'interrupted' ? EXIT.interrupted : EXIT.failed;
}

function printForPerson({ turn, diff }: RunResult): void {
  const { stdout } = process;
  const answer = turn.status === 'done' || turn.status === 'stuck' ? printable(turn.summary.trim()) : '';
  const parts = [answer && `${answer}\n`, diffText(diff, stdout)].filter(Boolean);
  stdout.write(stdout.isTTY && parts.length > 0 ? ['', ...parts, ''].join('\n') : parts.join('\n'));
}

function logEnding({ sessionID, turn, sessionUsage }: RunResult): void {
  // A turn that failed before its first step needs only its error line.
  if (turn.status === 'failed' && turn.steps === 0) return;
  for (const line of evidenceLines(turn.verification, paintFor(process.stderr))) log.progress(line);
  log.info(`Session ${sessionID}`);
  log.info(turnFacts(turn, Date.now(), sessionUsage));
}
