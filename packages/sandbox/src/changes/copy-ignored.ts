import { posix } from 'node:path';
import { splitNames } from '../repository/git.ts';
import { GENERATED_FOLDERS } from '../repository/listing/generated-folders.ts';
import { fromRaw } from '../repository/raw-names.ts';
import type { RecorderContext } from './recorder.ts';
import { listProject } from './snapshots.ts';

const MAX_FILES = 1000;
const MAX_KIB = 1024;

const PRUNED = GENERATED_FOLDERS.map((name) => `-name ${name}`).join(' -o ');
/** A `.tsbuildinfo` would tell tsc that a build folder is up to date, and the copy has none. */
const FIND = `xargs -0 sh -c 'find "$@" \\( ${PRUNED} \\) -prune -o -type f -size -${MAX_KIB + 1}k ! -newer "$0" ! -name "*.tsbuildinfo" -print0' "$1" || true`;
const COPY = `xargs -0 sh -c 'for name; do [ -e "$0/$name" ] || { mkdir -p "$0/\${name%/*}" && cp -p "$name" "$0/$name"; }; done' "$1"`;

/**
 * Adds the small ignored files to a copy of the old tree, by commands in the workspace. Those written after `marker`
 * may come from the changed code, and are left out.
 */
export async function copyIgnoredFiles(
  { snapshots, mayRead }: RecorderContext,
  marker: string,
  folder: string,
): Promise<void> {
  const run = (script: string, argument: string, names: readonly string[]): Promise<string> =>
    snapshots.run('copy the ignored files', script, [argument], {
      stdin: Buffer.from(names.map((name) => `./${posix.normalize(name)}\0`).join(''), 'latin1'),
    });
  const { ignored } = await listProject(snapshots);
  if (ignored.length === 0) return;
  const names = splitNames(await run(FIND, marker, ignored))
    .map(posix.normalize)
    .filter((name) => mayRead(fromRaw(name)))
    // The generated modules and settings that code needs lie nearer the top than caches do.
    .sort((a, b) => a.split('/').length - b.split('/').length);
  if (names.length > 0) await run(COPY, folder, names.slice(0, MAX_FILES));
}
