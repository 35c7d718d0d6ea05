import { KerfError, SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

export function statusOf(error: unknown): number | undefined {
  return (error as { statusCode?: number }).statusCode;
}

/** The engine's own words, without the client's. */
export function reasonOf(error: unknown): string {
  return messageOf(error)
    .replace(/^\(HTTP code \d+\) .*? - /, '')
    .trim();
}

export function engineError(address: string, action: string, cause: unknown): KerfError {
  if (cause instanceof KerfError) return cause;
  if (statusOf(cause)) return new SandboxError(`Docker could not ${action}: ${reasonOf(cause)}`, { cause });
  const { name, code } = cause as NodeJS.ErrnoException;
  const reason = name === 'AbortError' ? 'it does not answer' : messageOf(cause) || code;
  const advice =
    code === 'EACCES' ? 'Give this user access to its socket' : 'Start it, or correct DOCKER_HOST';
  return new SandboxError(`The Docker engine at ${address} can't be reached: ${reason}. ${advice}.`, {
    cause,
  });
}
