import { hash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { type FolderLock, lockFolder } from '@kerf/sandbox/processes';
import {
  addUsage,
  ConfigError,
  type FileChange,
  NO_USAGE,
  type Usage,
  type Verification,
} from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import { jsonLine, messageOf } from '@kerf/schema/text';
import type { AttemptResult } from '../attempts/attempt.ts';
import type { Task } from './read-tasks.ts';

/** The format of a line of results.jsonl. */
const FORMAT_VERSION = 1;

export interface CheckResult {
  exitCode: number;
  timedOut: boolean;
  /** The end of both streams. */
  output: string;
}

export interface Outcome {
  status: 'done' | 'stuck' | 'failed';
  /** Absent when the task has no check. */
  solved?: boolean;
  summary: string;
  steps: number;
  usage: Usage;
  durationMs: number;
  files: FileChange[];
  verification?: Verification;
  /** Why the tests did not run, for a task that is done and changed files. */
  untested?: string;
  check?: CheckResult;
  warnings?: string[];
  sessionID?: string;
  /** Present when there were several. `steps` and `usage` then count them all, and the rest is the best one's. */
  attempts?: (AttemptResult & { diff: string })[];
  diff: string;
}

/** A line of results.jsonl. `patch` and each `patchFile` are paths from that file's folder. */
export type TaskResult = Omit<Outcome, 'diff' | 'attempts'> & {
  attempts?: AttemptResult[];
  version: number;
  id: string;
  patch: string;
  model: string;
  taskHash: string;
};

export interface Results {
  of(task: Task): TaskResult | undefined;
  add(task: Task, outcome: Outcome): TaskResult;
  /** In SWE-bench's format, for the tasks that have a result. */
  writePredictions(): void;
}

/** Opens the results in a folder. Results of failed or edited tasks are dropped, so that they run again. */
export function openResults(folder: string, tasks: readonly Task[], model: string): Results {
  const file = join(folder, 'results.jsonl');
  mkdirSync(join(folder, 'patches'), { recursive: true });
  const results = new Map(readResults(file).map((result) => [result.id, result]));
  if ([...results.values()].some(({ version }) => version > FORMAT_VERSION))
    throw new ConfigError(`${file} is from a newer Kerf. Update Kerf, or name another folder with --out.`);
  for (const task of tasks) {
    const { status, taskHash, patch = '' } = results.get(task.id) ?? {};
    if (status === 'failed' || taskHash !== task.hash || !existsSync(join(folder, patch)))
      results.delete(task.id);
  }
  // The share solved would be reported as this model's.
  const other = tasks.flatMap(({ id }) => results.get(id) ?? []).find((result) => result.model !== model);
  if (other)
    throw new ConfigError(
      `${folder} holds results of ${other.model}, not ${model}. Name another folder with --out.`,
    );
  replace(file, results.values());

  return {
    of: ({ id }) => results.get(id),
    add({ id, hash: taskHash }, { diff, ...outcome }) {
      const patch = `patches/${fileNameOf(id)}.patch`;
      const attempts = outcome.attempts?.map(({ diff, ...attempt }) => {
        if (!diff) return attempt;
        // No id has a name with a comma.
        const patchFile = `patches/${fileNameOf(id)},${attempt.number}.patch`;
        writeFileSync(join(folder, patchFile), diff);
        return { ...attempt, patchFile };
      });
      const result = { version: FORMAT_VERSION, id, ...outcome, attempts, patch, model, taskHash };
      // The line comes last, so that a task with a line has its whole patch.
      writeFileSync(join(folder, patch), diff);
      appendFileSync(file, jsonLine(result));
      results.set(id, result);
      return result;
    },
    writePredictions() {
      const finished = tasks.flatMap(({ id }) => results.get(id) ?? []);
      replace(join(folder, 'predictions.jsonl'), predictionsOf(folder, finished));
    },
  };
}

function* predictionsOf(folder: string, results: readonly TaskResult[]): Iterable<object> {
  for (const { id, model, patch } of results) {
    yield {
      instance_id: id,
      model_name_or_path: model,
      model_patch: readFileSync(join(folder, patch), 'utf8'),
    };
  }
}

/** A crash may have truncated the last line. Its task is then simply not finished. */
function readResults(file: string): TaskResult[] {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    const result = parseJson<TaskResult>(line.trim());
    if (typeof result?.id === 'string') return [result];
    if (line.trim() === '' || (index === lines.length - 1 && /^(\{"|\0|\{$)/.test(line))) return [];
    throw new ConfigError(
      `Line ${index + 1} of ${file} is not a result as one line of JSON in UTF-8. Mend or delete it, or name another folder with --out.`,
    );
  });
}

function replace(file: string, rows: Iterable<object>): void {
  writeFileSync(`${file}.tmp`, '');
  for (const row of rows) appendFileSync(`${file}.tmp`, jsonLine(row));
  renameSync(`${file}.tmp`, file);
}

/** Any other id gets a hash too, so that no two share a file, even where case is ignored. */
function fileNameOf(id: string): string {
  if (/^[a-z0-9][a-z0-9._-]*$/.test(id)) return id;
  return `${id.replace(/^\W|[^\w.-]/g, '_')}~${hash('sha256', id).slice(0, 8)}`;
}

/** Makes the folder for a batch's results, and keeps a second batch out of it. */
export function claimResultsFolder(folder: string): Disposable {
  let lock: FolderLock;
  try {
    mkdirSync(folder, { recursive: true });
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    // A results.jsonl alone may be another program's, and would be rewritten.
    if (names.length > 0 && !['results.jsonl', 'patches'].every((name) => names.includes(name)))
      throw new Error('it holds other files');
    // So that no task's copy of the project holds the patches of the others.
    if (!existsSync(join(folder, '.gitignore'))) writeFileSync(join(folder, '.gitignore'), '*\n');
    lock = lockFolder(folder, '.lock-');
  } catch (error) {
    throw new ConfigError(
      `Results can't be kept in ${folder}: ${messageOf(error)}. Name another folder with --out.`,
    );
  }
  if (lock.acquired) return { [Symbol.dispose]: lock.release };
  throw new ConfigError(
    `Process ${lock.pid} is running a batch in ${folder}. Wait for it; if it is no kerf, delete ${basename(lock.path)} there.`,
  );
}

/** Totals over this run and the earlier ones. `durationMs` adds up the tasks' own times. */
export interface BatchSummary extends Record<TaskResult['status'], number> {
  tasks: number;
  unfinished: number;
  checked: number;
  solved: number;
  /** The share solved among the finished tasks that have a check. Absent when none has. */
  shareSolved?: number;
  steps: number;
  usage: Usage;
  durationMs: number;
}

export function summarize(results: readonly TaskResult[], tasks: number): BatchSummary {
  const count = (test: (result: TaskResult) => unknown): number => results.filter(test).length;
  const checked = count(({ solved }) => solved !== undefined);
  const solved = count((result) => result.solved);
  return {
    tasks,
    done: count(({ status }) => status === 'done'),
    stuck: count(({ status }) => status === 'stuck'),
    failed: count(({ status }) => status === 'failed'),
    unfinished: tasks - results.length,
    checked,
    solved,
    shareSolved: checked > 0 ? solved / checked : undefined,
    steps: results.reduce((total, { steps }) => total + steps, 0),
    usage: results.reduce((total, { usage }) => addUsage(total, usage), NO_USAGE),
    durationMs: results.reduce((total, { durationMs }) => total + durationMs, 0),
  };
}
