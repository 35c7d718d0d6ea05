import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** An absolute path, with `~` for the home folder. */
export function resolvePath(text: string, base: string): string {
  return text === '~' || text.startsWith('~/') ? join(homedir(), text.slice(1)) : resolve(base, text);
}
