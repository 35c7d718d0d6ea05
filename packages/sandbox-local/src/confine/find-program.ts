import { existsSync, realpathSync } from 'node:fs';
import { isWithin } from '@kerf/sandbox/files';
import { SandboxError } from '@kerf/schema';

/** A program that is run outside the sandbox, and so is never taken from the root, where commands can write. */
export function findProgram(name: string, root: string, remedy: string): string {
  const found = (process.env.PATH ?? '')
    .split(':')
    .filter((folder) => folder.startsWith('/') && existsSync(`${folder}/${name}`))
    .find((folder) => !isWithin(root, realpathSync.native(folder)));
  if (found) return `${found}/${name}`;
  throw new SandboxError(`Can't confine commands: ${name} is not on PATH. ${remedy}`);
}
