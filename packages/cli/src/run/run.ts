import type { Session, SessionsOptions } from '@kerf/agent';
import type { Choices } from '../assembly/choices.ts';
import { announceBackend, chooseBackend } from '../assembly/choose-backend.ts';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import { errorField, isInterrupt, reportFailure } from '../exit.ts';
import { abortOnInterrupt, onInterrupt } from '../interrupts.ts';
import { checkSandboxFlags } from '../sandbox/check-flags.ts';
import { openStore } from '../sessions/open-store.ts';
import { planSession, startSession } from '../sessions/plan-session.ts';
import { warnOfIgnored } from '../settings/prepare.ts';
import { confirmFolder } from '../settings/wide-folder.ts';
import { canAsk } from '../terminal/paint.ts';
import { jsonLine } from '../terminal/printable.ts';
import { readTask } from './read-task.ts';
import { printResult } from './result.ts';
import { type RunFlags, runTurn } from './run-turn.ts';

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
  checkSandboxFlags(flags);
  const untilStarted = onInterrupt();
  const plan = await planSession(flags);
  const choices: Choices = { ...flags, approvals: flags.yes ? 'approve' : canAsk() ? undefined : 'refuse' };
  announceBackend(chooseBackend(plan.settings, choices, plan.earlier?.modelID), choices);
  warnOfIgnored(plan.settings);
  if (flags.repo === undefined) await confirmFolder(plan.settings.directory, flags);
  const task = await readTask(words);

  untilStarted[Symbol.dispose]();
  using stopping = abortOnInterrupt();
  const { signal } = stopping;
  const options = sessionsOptions(plan.settings, choices, stopping);
  async function start(chosen: SessionsOptions): Promise<Session> {
    signal.throwIfAborted();
    const session = await startSession(plan, chosen, flags.agent);
    if (flags.json && !plan.earlier) {
      for (const event of await openStore(plan.settings).events(session.id))
        process.stdout.write(jsonLine(event));
    }
    return session;
  }

  if (flags.sandbox) {
    const { runInSandbox } = await import('../sandbox/run-in-sandbox.ts');
    return await runInSandbox({ settings: plan.settings, task, signal, options, start }, flags);
  }
  await using session = await start(options);
  await printResult(await runTurn(session, task, flags, signal), flags.json);
}
