import { hash } from 'node:crypto';
import { describeIssues } from '@kerf/schema/utils';
import { z } from 'zod';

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
  /** Of the fields, so that a task that was edited is run again. */
  hash: string;
};

/** Throws an `Error` that says what is wrong with the line. */
export function parseTask(line: string): Task {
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
