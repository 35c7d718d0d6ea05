/** Outside git nothing says what is generated, so folders with these names count as ignored. */
export const GENERATED_FOLDERS: readonly string[] = `
  node_modules bower_components dist build target coverage __pycache__ venv .venv .tox .mypy_cache .pytest_cache
  .ruff_cache .cache .next .nuxt .svelte-kit .turbo .gradle .terraform .hg .svn`
  .trim()
  .split(/\s+/);

/** Whether a path is a `.git` folder or lies in one. */
export function isInGitFolder(path: string): boolean {
  return /(^|\/)\.git(\/|$)/.test(path);
}

/** Whether a path lies among installed packages, where a hard link leads into a package manager's store. */
export function isInstalledFile(path: string): boolean {
  return /(^|\/)(node_modules|site-packages)\//.test(path);
}

/** The command that prints each file and link below `top`, and enters no folder named in `skip`. */
export function findCommand(top: string, skip: readonly string[]): string[] {
  const names = skip.map((name) => name.replace(/[\\*?[]/g, '\\$&'));
  const pruned = names.flatMap((name) => ['-type', 'd', '-name', name, '-prune', '-o']);
  return ['find', top, ...pruned, '(', '-type', 'f', '-o', '-type', 'l', ')', '-print0'];
}
