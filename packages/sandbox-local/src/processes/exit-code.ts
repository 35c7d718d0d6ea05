import { constants } from 'node:os';
import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { codeOf } from '../files/file-error.ts';

export function exitCodeOf(code: number | null | undefined, signal: string | null | undefined): number {
  return code ?? 128 + constants.signals[signal as NodeJS.Signals];
}

/** What a shell would say of a program that it can't start. Any other cause is thrown. */
export function failedStart(file: string, error: unknown): { exitCode: number; stderr: string } {
  if (codeOf(error) === 'ENOENT') return { exitCode: 127, stderr: `${file}: not found\n` };
  if (codeOf(error) === 'EACCES') return { exitCode: 126, stderr: `${file}: permission denied\n` };
  const cause = codeOf(error) === 'E2BIG' ? 'its arguments are too long. Pass less.' : messageOf(error);
  throw new SandboxError(`Can't start ${file}: ${cause}`, { cause: error });
}
