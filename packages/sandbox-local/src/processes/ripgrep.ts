import { createRequire } from 'node:module';

let found: { rgPath?: string } | undefined;

/** The ripgrep that came with this package, or `undefined` on a platform that it has none for. */
export function ripgrepPath(): string | undefined {
  try {
    found ??= createRequire(import.meta.url)('@vscode/ripgrep');
  } catch {
    found = {};
  }
  return found?.rgPath;
}

/** Whether `program` is the path that `ripgrepPath` gave. It never looks for one. */
export function isRipgrep(program: string): boolean {
  return program === found?.rgPath;
}
