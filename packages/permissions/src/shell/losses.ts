import { posix } from 'node:path';
import type { Access } from '../access.ts';
import { isFree, resourceOf } from '../folder.ts';
import { quote } from '../policy.ts';
import type { PathLookup } from './path-accesses.ts';
import type { TracedCommand } from './trace.ts';

const NAMES_SHOWN = 5;

/** What a command would destroy for good, as the end of a sentence about it. `paths` are its accesses. */
export async function lossOf(
  { cwd, overwrites }: TracedCommand,
  paths: readonly Access[],
  { site: { folder, unrecoverable }, follow }: PathLookup,
): Promise<string | undefined> {
  if (!unrecoverable) return undefined;
  const listed = (await Promise.all(overwrites.map((list) => list()))).flatMap((values) => values ?? []);
  const real = await Promise.all(listed.map(({ text }) => follow(posix.resolve(cwd, text))));
  const resources = [
    ...paths.filter(({ destroys }) => destroys).map(({ resource }) => resource),
    ...real.map((path) => resourceOf(folder, path)),
  ];
  // A path outside the project asks for that reason.
  const inside = [...new Set(resources)].filter((path) => !posix.isAbsolute(path) && !isFree(folder, path));
  const lost = inside.length > 0 ? await unrecoverable(inside) : [];
  if (lost.length === 0) return undefined;
  const more = lost.length > NAMES_SHOWN ? ' and more' : '';
  return `destroys what undo can't bring back: ${lost.slice(0, NAMES_SHOWN).map(quote).join(', ')}${more}`;
}
