import type { CompilerError } from '../drivers/driver.ts';
import type { TextChange } from '../types.ts';

/** As TypeScript says it, pyright in two ways, and ty. */
const NOT_FOUND =
  /^Cannot find module '(.+?)(?:\.[cm]?jsx?)?'|^Import "(.+?)" could not|^"(.+?)" is unknown import|imported module `(.+?)`/;
/** The steps of a relative path, or an alias. */
const PREFIX = /^([.@~#]*\/)+/;

/**
 * Tells the failed imports of the files that the changes removed. Pyright and tsserver look for a module on disk, so
 * they find these among the earlier texts too.
 */
export function importsOfRemoved(changes: readonly TextChange[]): (error: CompilerError) => boolean {
  const modules = changes
    .filter(({ before, after }) => before !== undefined && after === undefined)
    .map(({ path }) => `/${path.replace(/(\.d)?\.\w+$/, '')}`)
    .flatMap((path) => [path, path.replace(/\/(index|__init__)$/, '')]);
  return ({ message }) => {
    const [, file, ...dotted] = NOT_FOUND.exec(message) ?? [];
    const name = (file ?? dotted.find(Boolean)?.replaceAll('.', '/'))?.replace(PREFIX, '');
    return name !== undefined && modules.some((path) => path.endsWith(`/${name}`));
  };
}
