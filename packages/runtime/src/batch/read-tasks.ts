import { hash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkTask } from '@kerf/backend-contract';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError, type SandboxPolicy } from '@kerf/schema';
import { describeIssues } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { resolvePath } from '../settings/folders.ts';

const FILE_MAX_BYTES = 64 * 1024 * 1024;
/** Parsed JSON can take fifty times the room of its text. */
const LINE_MAX_CHARS = 8 * 1024 * 1024;
const MAX_TASKS = 100_000;
const ERRORS_SHOWN = 5;

/** Every task, with its paths made absolute from the file's folder. One bad line rejects the whole file. */
export function readTasks(file: string, policy: SandboxPolicy): Task[] {
  const tasks: Task[] = [];
  const errors: string[] = [];
  const lineOfId = new Map<string, number>();
  let number = 0;
  const text = readText(file);
  if (text.startsWith('['))
    throw new ConfigError(
      `In ${file}, line 1: it starts an array. Write one task a line, as jq -c '.[]' does.`,
    );
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    if (line.trim() === '') continue;
    if (errors.length === ERRORS_SHOWN) break;
    if (tasks.length === MAX_TASKS) throw new ConfigError(`${file} has over ${MAX_TASKS} tasks. Split it.`);
    try {
      if (line.length > LINE_MAX_CHARS) throw new Error('it is over 8 Mi characters');
      const task = withAbsolutePaths(parseTask(line.trim()), dirname(file), policy);
      const earlier = lineOfId.get(task.id);
      if (earlier) throw new Error(`it has the same id as line ${earlier}. Give each task an id of its own`);
      lineOfId.set(task.id, number);
      tasks.push(task);
    } catch (error) {
      // The parser counts lines too, and has seen only this one.
      const reason =
        error instanceof SyntaxError
          ? `it is not JSON (${error.message.replace(/ \(line.*/, '')})`
          : messageOf(error);
      errors.push(`line ${number}: ${reason.replace(/\.$/, '')}.`);
    }
  }
  if (errors.length > 0) throw new ConfigError(`Nothing was started. In ${file}, ${errors.join(' And ')}`);
  if (tasks.length === 0) throw new ConfigError(`${file} holds no task. Write one a line, as {"task": "…"}.`);
  return tasks;
}

function readText(file: string): string {
  try {
    const stat = statSync(file);
    if (!stat.isFile()) throw new Error('it is not a regular file');
    if (stat.size > FILE_MAX_BYTES) throw new Error('it is over 64 MiB. Split it');
    const decoded = decodeText(readFileSync(file));
    if (!decoded) throw new Error('it is not text. Save it as UTF-8');
    return decoded.text;
  } catch (error) {
    throw new ConfigError(`The tasks in ${file} can't be read: ${messageOf(error)}.`);
  }
}

function withAbsolutePaths(task: Task, base: string, policy: SandboxPolicy): Task {
  const { repo, dir, checkFiles } = task;
  checkTask(task.task);
  if (task.image && policy.kind !== 'docker' && policy.kind !== 'k8s')
    throw new Error('image needs --sandbox docker or k8s');
  if (task.ref && (dir || !(repo ?? policy.repo))) throw new Error('ref needs a repo');
  const folder = (field: string, path: string): string => {
    const absolute = resolvePath(path, base);
    if (statSync(absolute, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(absolute);
    throw new Error(`${field}: there is no folder ${absolute}`);
  };
  return {
    ...task,
    // As for git, a colon before any slash makes it an address.
    repo: repo && !/^[^/]*:/.test(repo) ? resolvePath(repo, base) : repo,
    dir: dir && folder('dir', dir),
    checkFiles: typeof checkFiles === 'string' ? folder('checkFiles', checkFiles) : checkFiles,
  };
}

/** Other names that a field goes by, SWE-bench's among them. */
const ALIASES: Record<string, string> = {
  instance_id: 'id',
  problem_statement: 'task',
  prompt: 'task',
  base_commit: 'ref',
};
const DAY_MS = 86_400_000;

const text = z.string().trim().min(1, 'must not be empty');
const milliseconds = z.int().min(1).max(DAY_MS);
const innerPath = z.string().regex(/^(?!\/)(?!(.*\/)?\.\.?(\/|$))[^\0]*[^/\0]$/s);

const fields = {
  id: z
    .union([text.max(200), z.int().transform(String)], 'must be a number, or 1 to 200 characters')
    .optional(),
  task: z.string('must say what to do').trim().min(1, 'must say what to do'),
  repo: text.optional(),
  ref: text.optional(),
  dir: text.optional(),
  image: text.optional(),
  check: text.optional(),
  checkFiles: z
    .union(
      [text, z.record(innerPath, z.string())],
      'must be a folder, or contents by paths inside the workspace',
    )
    .optional(),
  maxSteps: z.int().min(1).optional(),
  timeoutMs: milliseconds.optional(),
  checkTimeoutMs: milliseconds.optional(),
};

export const taskSchema = z
  .strictObject(fields)
  .refine(({ repo, dir }) => !(repo && dir), 'give repo or dir, not both')
  .refine(({ check, checkFiles }) => check || !checkFiles, 'checkFiles needs a check');

export type Task = Omit<z.output<typeof taskSchema>, 'id'> & {
  id: string;
  /** A hash of the fields, so that a task that was edited is run again. */
  hash: string;
};

/** Throws an `Error` that says what is wrong with the line. */
function parseTask(line: string): Task {
  const row: unknown = JSON.parse(line);
  if (typeof row !== 'object' || row === null || Array.isArray(row)) {
    throw new Error('it must be one JSON object, such as {"task": "…"}');
  }
  // A row of SWE-bench has many more fields, its solution among them. Elsewhere, an unknown one is a typo.
  const isSweBench = 'instance_id' in row;
  const entries = Object.entries(row)
    .map(([name, value]) => [Object.hasOwn(ALIASES, name) ? ALIASES[name] : name, value])
    .filter(([name, value]) => value !== null && (!isSweBench || Object.hasOwn(fields, name)));
  const { data, error } = taskSchema.safeParse(Object.fromEntries(entries));
  if (error) throw new Error(describeIssues(error));
  if (isSweBench && /^\w[\w-]*\/[\w.-]+$/.test(data.repo ?? ''))
    data.repo = `https://github.com/${data.repo}.git`;
  const digest = hash('sha256', JSON.stringify(data)).slice(0, 12);
  return { ...data, id: data.id ?? `task-${digest}`, hash: digest };
}
