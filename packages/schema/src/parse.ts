import { z } from 'zod';
import { ConfigError, ValidationError } from './errors.ts';

/** A timer that is set for longer fires at once. */
export const TIMER_MAX_MS: number = 2 ** 31 - 1;

/** Zod compiles a schema at its first use, which costs more than a few checks save. */
const ONCE = { jitless: true };

/** An option that is a function. */
export function callback<Callback>(): z.ZodType<Callback> {
  return z.custom<Callback>((value) => typeof value === 'function', 'must be a function');
}

/** One line that names each field at fault. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(innermost)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/** A union says only "Invalid input". Where one of its choices has the value's shape, that one's fault is the cause. */
function innermost(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string } {
  const faults =
    issue.code === 'invalid_union'
      ? issue.errors.flatMap(([first]) => (first?.path.length ? first : []))
      : [];
  const [fault] = faults;
  if (!fault || faults.length > 1) return issue;
  const { path, message } = innermost(fault);
  return { path: [...issue.path, ...path], message };
}

/** Checks a factory's options, and throws a `ConfigError` that names `owner` and the field. */
export function parseOptions<T>(owner: string, schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options, ONCE);
  if (result.success) return result.data;
  throw new ConfigError(`Invalid options for ${owner}: ${describeIssues(result.error)}`);
}

/** Checks a tool's input, and throws a `ValidationError` that names the field. */
export function parseInput<T>(tool: string, schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, ONCE);
  if (result.success) return result.data;
  throw new ValidationError(`Invalid input for ${tool}: ${describeIssues(result.error)}`);
}

/** What `work` returns, or `undefined` if it throws. */
export function unlessThrown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The value of a JSON text, or `undefined` when it is not JSON. */
export function parseJson<Value = unknown>(text: string): Value | undefined {
  return unlessThrown(() => JSON.parse(text));
}
