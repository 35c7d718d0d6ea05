import type { Session } from '@kerf/agent';
import { createKerf, type SavedPatch } from '@kerf/runtime';
import { type EventOf, type Turn, type Usage, whyUntested } from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/text';
import { EXIT, errorField, interrupted, isInterrupt, onInterrupt, reportFailure } from '../exit.ts';
import type { SessionFlags } from '../flags.ts';
import { kerfOptions, refuse } from '../kerf-options.ts';
import { log } from '../log.ts';
import { approveWithinSandbox, howToOpenPath, howToWiden } from '../sandbox/options.ts';
import { checkPlan, planSession, startSession } from '../sessions/find-session.ts';
import { confirmFolder } from '../settings/prepare.ts';
import { diffText } from '../terminal/diff-text.ts';
import { eventText, logEvent, turnFacts } from '../terminal/event-text.ts';
import { canAsk, type Paint, paintFor } from '../terminal/paint.ts';
import { attachedPaths } from './attached-paths.ts';
import { readTask } from './read-task.ts';

type RunFlags = SessionFlags & { json?: boolean };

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
  const untilStarted = onInterrupt();
  const plan = await planSession(flags);
  const stopping = new AbortController();
  const { signal } = stopping;
  await using kerf = await createKerf({
    ...options,
    settings: plan.settings,
    ask: flags.yes ? approveWithinSandbox({ canAsk: canAsk() }) : canAsk() ? 'wait' : refuse,
    // `confirmFolder` asks about it below.
    allowWideFolder: true,
    signal,
  });
  const { backend } = await checkPlan(kerf, plan, flags);
  const attach = attachedPaths(flags, plan.settings.directory, backend);
  if (flags.repo === undefined) await confirmFolder(plan.settings.directory, flags);
  const task = await readTask(words);

  untilStarted[Symbol.dispose]();
  using _signals = onInterrupt(() => stopping.abort(interrupted()));
  await using session = await startSession(kerf, plan, flags);
  if (flags.json && !plan.earlier) {
    for (const event of await kerf.sessions.events(session.id)) process.stdout.write(jsonLine(event));
  }
  const result = await followTurn(session, task, { ...flags, attach }, signal);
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
async function followTurn(
  session: Session,
  task: string,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<RunResult> {
  const interrupt = (): void => void session.interrupt();
  signal.addEventListener('abort', interrupt);
  using _progress = reportProgress(session, flags);
  using _terminal = canAsk() ? (await import('./attend.ts')).attend(session, flags, interrupt) : undefined;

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
async function printResult(result: RunResult, json: boolean | undefined, more: object = {}): Promise<void> {
  const { sessionID, turn, diff, sessionUsage } = result;
  const { status, summary, files, steps, usage, verification } = turn;
  if (json) {
    const details = {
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
  } else await printForPerson(result);
  if (status === 'failed') log.error(summary);
  process.exitCode =
    status === 'done' ? EXIT.done : status === 'interrupted' ? EXIT.interrupted : EXIT.failed;
}

async function printForPerson({ sessionID, turn, sessionUsage, diff }: RunResult): Promise<void> {
  const { stdout } = process;
  const prose = stdout.isTTY ? (await import('../terminal/markdown.ts')).markdownFor(stdout) : printable;
  const answer = turn.status === 'done' || turn.status === 'stuck' ? prose(turn.summary.trim()) : '';
  const parts = [answer && `${answer}\n`, diffText(diff, stdout)].filter(Boolean);
  stdout.write(stdout.isTTY && parts.length > 0 ? ['', ...parts, ''].join('\n') : parts.join('\n'));
  // A turn that failed before its first step needs only its error line.
  if (turn.status === 'failed' && turn.steps === 0) return;
  log.info(`Session ${sessionID}`);
  log.info(turnFacts(turn, Date.now(), sessionUsage));
}

/** Tells of each step on stderr, which leaves stdout for the answer. With `json`, it prints each event on stdout. */
function reportProgress(
  session: Session,
  { json, yes, reasoning = false }: { json?: boolean; yes?: boolean; reasoning?: boolean },
): Disposable {
  const paint = paintFor(process.stderr);
  let thinkingIn: string | undefined;
  const stop = session.subscribe((event) => {
    // A model that hides its thinking can be silent for minutes. A terminal shows that in its status line.
    const isHidden = event.type === 'reasoning.delta' && event.text === '';
    if (isHidden && event.messageID !== thinkingIn && !json && !canAsk()) {
      thinkingIn = event.messageID;
      log.progress(paint('dim', 'Thinking…'));
    }
    if (!('seq' in event)) return;
    logEvent(event);
    if (event.type === 'permission.asked' && !yes && !canAsk()) {
      const way = howToWiden(event.request) ?? howToOpenPath(event.request);
      const next = way ? `. ${way}` : ': pass --yes to approve such calls.';
      log.warn(`${event.request.reason} There is no terminal to ask on${next}`);
    }
    if (json) return void process.stdout.write(jsonLine(event));
    const text =
      event.type === 'step.finished'
        ? stepText(event, reasoning, paint)
        : eventText(event, session.state, paint);
    if (text) log.progress(text);
  });
  return { [Symbol.dispose]: stop };
}

function stepText(
  { parts, interrupted }: EventOf<'step.finished'>,
  reasoning: boolean,
  paint: Paint,
): string {
  const isAnswer = !interrupted && parts.every(({ type }) => type !== 'tool-call');
  const texts = parts.map((part) => {
    if (part.type === 'reasoning') return reasoning && paint('dim', printable(part.text.trim()));
    return part.type === 'text' && !isAnswer && printable(part.text.trim());
  });
  return texts.filter(Boolean).join('\n');
}
