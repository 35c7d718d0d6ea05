import { KerfError, SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import type { Workspace } from '../workspace.ts';
import type { WorkspaceRun } from '../workspace-run.ts';
import { type Redactor, redactorOf, redactText } from './redactor.ts';

/** Runs `work`, and redacts every string of its result, or its error, of the secrets known by then. */
export async function redacting<Result>(
  source: Workspace | WorkspaceRun,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    const result = await work();
    const redactor = redactorOf(source);
    return redactor ? (redactValue(redactor, result) as Result) : result;
  } catch (error) {
    throw redactError(redactorOf(source), error);
  }
}

export function redactValue(redactor: Redactor, value: unknown): unknown {
  if (typeof value === 'string') return redactText(redactor, value);
  if (Array.isArray(value)) return value.map((item) => redactValue(redactor, item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redactValue(redactor, item)]));
}

/** A new error, since the old one's stack and cause may hold the secret too. */
export function redactError(redactor: Redactor | undefined, error: unknown): unknown {
  if (!redactor) return error;
  const message = redactText(redactor, messageOf(error));
  if (!(error instanceof KerfError)) return message === messageOf(error) ? error : new SandboxError(message);
  return Object.assign(new KerfError(error.code, message), { name: error.name });
}
