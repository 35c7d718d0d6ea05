import { hash } from 'node:crypto';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { unlessThrown } from '@kerf/schema/parse';
import type { HookSettings } from './settings.ts';

const PROJECT_FOLDER =
  /\$\{(?:(?:CLAUDE|KERF)_PROJECT_DIR|PWD)\b[^}]*\}|\$(?:(?:CLAUDE|KERF)_PROJECT_DIR|PWD)\b|\$\(git rev-parse --show-toplevel\)/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s;&|<>()"'])+/g;
const SCRIPT = /\.(sh|bash|zsh|py|rb|pl|php|[cm]?[jt]s)$/;
/** A pattern or an option names no one file, and installed packages are for their installer to replace. */
const NOT_A_SCRIPT = /[*?$\\=\0]|^[-~]|(^|\/)(node_modules|\.?venv)\//;
const HOOKS_FOLDER = /^(\.[^/]+\/)?hooks(?=\/)/;
const HASHED_MAX_BYTES = 16 * 1024 * 1024;

/**
 * The scripts in a project that hooks' commands name, as absolute paths, whether or not they exist. For one in a folder
 * such as `.claude/hooks`, this gives the folder, since a script loads those beside it. Hooks run unconfined, so
 * whoever can write these can run anything.
 */
export function hookScripts(settings: HookSettings, directory: string): string[] {
  const commands = Object.values(settings)
    .flat()
    .flatMap(({ hooks }) => hooks.flatMap(({ command }) => command?.replace(PROJECT_FOLDER, '.') ?? []));
  const paths = commands.flatMap(wordsIn).flatMap((word) => {
    const path = resolve(directory, word);
    if (NOT_A_SCRIPT.test(word) || !isWithin(directory, path)) return [];
    const folder = word.includes('/') && HOOKS_FOLDER.exec(relative(directory, path))?.[0];
    if (folder) return join(directory, folder);
    return SCRIPT.test(word) || (word.includes('/') && isProgram(path)) ? path : [];
  });
  return [...new Set(paths)].sort();
}

/** A hash of the code in `hookScripts`, or `undefined` if there are none. Logs beside a script do not count. */
export function hashHookScripts(settings: HookSettings, directory: string): string | undefined {
  const paths = hookScripts(settings, directory);
  if (paths.length === 0) return undefined;
  const files = paths.flatMap((path) => [
    path,
    ...globSync('**', { cwd: path, exclude: ['**/node_modules'] })
      .map((name) => join(path, name))
      .filter((file) => SCRIPT.test(file) || isProgram(file))
      .sort(),
  ]);
  return hash('sha256', JSON.stringify(files.map((file) => [relative(directory, file), hashFile(file)])));
}

/** A quoted word may be a path with spaces, or a command for another shell. */
function wordsIn(command: string): string[] {
  return (command.match(WORD) ?? []).flatMap((quoted) => {
    const word = quoted.replace(/["']/g, '');
    return /\s/.test(word) ? [word, ...wordsIn(word)] : word;
  });
}

function isProgram(path: string): boolean {
  const stats = unlessThrown(() => statSync(path));
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}

function hashFile(path: string): string | undefined {
  return unlessThrown(() => {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    return stats.size > HASHED_MAX_BYTES
      ? `${stats.size} ${stats.ctimeMs}`
      : hash('sha256', readFileSync(path));
  });
}
