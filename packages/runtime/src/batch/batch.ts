import { hash } from 'node:crypto';
import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pruneWorkspaces } from '@kerf/sandbox/provider';
import { parseOptions } from '@kerf/schema/parse';
import { counted } from '@kerf/schema/text';
import { z } from 'zod';
import { checkBackend } from '../assembly/choose-backend.ts';
import { type Entrants, entrantsSchema, modelsOf } from '../attempts/race.ts';
import { type Runtime, withoutWaiting } from '../options.ts';
import { ignoreDataFolder, resolvePath } from '../settings/folders.ts';
import { abandonedPurpose } from '../workspaces/leftovers.ts';
import { providerFor, resolvePolicy } from '../workspaces/policy.ts';
import { checkFileSources, planTasks } from './plan-tasks.ts';
import { readTasks } from './read-tasks.ts';
import { type BatchSummary, claimResultsFolder, openResults, summarize, type TaskResult } from './results.ts';
import { runBatchTask } from './run-task.ts';

export interface BatchOptions extends Entrants {
  /** The folder for results and patches. `<file>-results` by default. */
  out?: string;
  /** How many tasks run at once; 4 by default. */
  concurrency?: number;
  /** The most steps in a task that sets no limit of its own; 100 by default. */
  maxSteps?: number;
  /** The most that one task may cost over all its attempts, in US dollars. */
  maxCostUsd?: number;
  /** Called as each task finishes. `finished` includes the tasks of earlier runs. */
  onResult?(result: TaskResult, progress: { finished: number; tasks: number }): void;
}

const count = z.int().positive();
const optionsSchema = entrantsSchema.extend({
  concurrency: count.default(4),
  maxSteps: count.default(100),
  maxCostUsd: z.number().positive().optional(),
});

export async function runBatch(parent: Runtime, path: string, options: BatchOptions): Promise<BatchSummary> {
  const { concurrency, maxSteps, maxCostUsd, ...entrants } = parseOptions('runBatch', optionsSchema, options);
  const { settings, log } = parent;
  const { sandbox, ask } = parent.options;
  // Nobody watches a batch, and its check files must stay hidden, so it never falls back.
  const policy = { ...resolvePolicy(sandbox, settings), fallback: undefined };
  const file = resolvePath(path, process.cwd());
  const tasks = readTasks(file, policy);
  const planned = await planTasks(file, tasks, settings.directory, policy);
  const models = modelsOf(parent, entrants);
  const names: string[] = [];
  for (const named of new Set(models)) {
    const { backend, model } = await checkBackend(parent, { model: named });
    names.push(model?.modelID ?? `kerf-${backend}`);
  }
  // The best of several is not one model's result, and must not be mixed with those.
  const worker = models.length > 1 ? `${names.join('+')} (best of ${models.length})` : names.join();
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  const provider = await providerFor(policy);

  const out = resolvePath(options.out ?? `${file.replace(/\.\w+$/, '')}-results`, process.cwd());
  using _lock = claimResultsFolder(out);
  const results = openResults(out, tasks, worker);
  const key = `batch-${hash('sha256', realpathSync(out)).slice(0, 10)}-`;
  // This also detects an unreachable engine, before each task fails on it.
  const sweep = (): Promise<unknown> =>
    pruneWorkspaces(provider, {
      where: ({ labels }) => abandonedPurpose(labels.runId)?.startsWith(key) === true,
    });
  await sweep();

  const waiting = planned.filter(({ task }) => !results.of(task));
  let finished = tasks.length - waiting.length;
  log.info(
    `${counted(waiting.length, 'task')} to run, ${concurrency} at a time; ${finished} finished earlier.`,
  );
  const failing = new AbortController();
  const signal = AbortSignal.any([failing.signal, parent.options.signal ?? failing.signal]);
  const runtime: Runtime = {
    ...parent,
    settings: { ...settings, dataDirectory: out },
    // The caller never holds a batch's sessions, and so could not reply to a request that waited.
    options: { ...parent.options, signal, ask: typeof ask === 'function' ? withoutWaiting(ask) : undefined },
  };
  // The results, which quote the checks' output, are hidden as the batch's data folder.
  const denyRead = [...(await checkFileSources(file, tasks)), settings.dataDirectory];
  const queue = waiting.entries();

  async function work(): Promise<void> {
    for (const [index, plan] of queue) {
      if (signal.aborted) return;
      const outcome = await runBatchTask(runtime, plan, {
        policy,
        provider,
        denyRead,
        purpose: key + index,
        models,
        maxSteps,
        maxCostUsd,
        signal,
      });
      if (signal.aborted && outcome.status === 'failed') return;
      const result = results.add(plan.task, outcome);
      options.onResult?.(result, { finished: ++finished, tasks: tasks.length });
    }
  }

  const workers = Array.from({ length: Math.min(concurrency, waiting.length) }, work);
  // Only a result that can't be written or reported gets here. The other tasks must still free their workspaces.
  await Promise.all(workers).catch(async (error) => {
    failing.abort();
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
  writeFileSync(join(out, 'summary.json'), `${JSON.stringify(summary, undefined, 2)}\n`);
  log.info(`The results are in ${out}`);
  return summary;
}
