import { hash } from 'node:crypto';
import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspaceManager } from '@kerf/sandbox';
import { pruneWorkspaces } from '@kerf/sandbox/provider';
import type { Choices } from '../assembly/choices.ts';
import { announceBackend, chooseBackend } from '../assembly/choose-backend.ts';
import { ignoreDataFolder } from '../assembly/ignore-data-folder.ts';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import { EXIT } from '../exit.ts';
import { abortOnInterrupt } from '../interrupts.ts';
import { log } from '../log.ts';
import { checkSandboxFlags } from '../sandbox/check-flags.ts';
import { providerFor } from '../sandbox/providers.ts';
import { abandonedPurpose, ownRunId } from '../sandbox/run-id.ts';
import { requireModel } from '../settings/choose-model.ts';
import { prepare, warnOfIgnored } from '../settings/prepare.ts';
import { resolvePath } from '../settings/resolve-path.ts';
import { counted } from '../terminal/figures.ts';
import { paintFor } from '../terminal/paint.ts';
import { jsonLine } from '../terminal/printable.ts';
import type { BatchFlags } from './command.ts';
import { planTasks } from './plan-tasks.ts';
import { readTasks } from './read-tasks.ts';
import { resultText, type Summary, summarize, summaryText } from './report.ts';
import { openResults } from './results.ts';
import { claimResultsFolder } from './results-folder.ts';
import { runTask } from './run-task.ts';

export async function batch(path: string, flags: BatchFlags): Promise<void> {
  checkSandboxFlags(flags);
  const settings = prepare(flags);
  const file = resolvePath(path, process.cwd());
  const tasks = readTasks(file, flags);
  const planned = await planTasks(file, tasks, settings.directory, flags);
  const choices: Choices = { ...flags, approvals: flags.yes ? 'approve' : 'refuse' };
  const backend = chooseBackend(settings, choices);
  announceBackend(backend, choices);
  const model = backend === 'agent' ? requireModel(settings).modelID : `kerf-${backend}`;
  warnOfIgnored(settings);
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  const provider = await providerFor(flags.sandbox, flags);

  const out = resolvePath(flags.out ?? `${file.replace(/\.\w+$/, '')}-results`, process.cwd());
  using _lock = claimResultsFolder(out);
  const results = openResults(out, tasks, model);
  const key = `batch-${hash('sha256', realpathSync(out)).slice(0, 10)}-`;
  // This also finds an engine that is down before every task does.
  const sweep = (): Promise<unknown> =>
    pruneWorkspaces(provider, {
      where: ({ labels }) => abandonedPurpose(labels.runId)?.startsWith(key) === true,
    });
  await sweep();

  const waiting = planned.filter(({ task }) => !results.of(task));
  let finished = tasks.length - waiting.length;
  log.info(
    `${counted(waiting.length, 'task')} to run, ${flags.concurrency} at a time; ${finished} finished earlier.`,
  );
  using stopping = abortOnInterrupt();
  const manager = createWorkspaceManager({ provider });
  const options = sessionsOptions({ ...settings, dataDirectory: out }, choices, stopping);
  const common = {
    options,
    directory: settings.directory,
    maxSteps: flags.maxSteps,
    signal: stopping.signal,
  };
  const queue = waiting.entries();

  async function work(): Promise<void> {
    for (const [index, { task, ...plan }] of queue) {
      if (stopping.signal.aborted) return;
      const outcome = await runTask(task, { ...common, ...plan, run: manager.forRun(ownRunId(key + index)) });
      if (stopping.signal.aborted && outcome.status === 'failed') return;
      const result = results.add(task, outcome);
      log.progress(`[${++finished}/${tasks.length}] ${resultText(result, paintFor(process.stderr))}`);
      if (flags.json) process.stdout.write(jsonLine({ type: 'result', ...result }));
    }
  }

  const workers = Array.from({ length: Math.min(flags.concurrency, waiting.length) }, work);
  // Only a result that can't be written gets here. The other tasks must still free their workspaces.
  await Promise.all(workers).catch(async (error) => {
    stopping.abort();
    await Promise.allSettled(workers);
    throw error;
  });
  // An engine may have made a container for a killed batch after the first sweep.
  await sweep().catch(() => {});
  results.writePredictions();
  const summary = summarize(
    tasks.flatMap((task) => results.of(task) ?? []),
    tasks.length,
  );
  conclude(summary, out, flags);
}

function conclude(summary: Summary, out: string, { json }: BatchFlags): void {
  writeFileSync(join(out, 'summary.json'), `${JSON.stringify(summary, undefined, 2)}\n`);
  process.stdout.write(json ? jsonLine({ type: 'summary', ...summary }) : summaryText(summary));
  log.info(`The results are in ${out}`);
  if (summary.unfinished > 0) process.exitCode = EXIT.interrupted;
  else if (summary.done < summary.tasks) process.exitCode = EXIT.failed;
}
