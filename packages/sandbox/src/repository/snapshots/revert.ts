import { type FileChange, KerfError } from '@kerf/schema';
import { splitNames } from '../git.ts';
import { presentFiles } from '../listing/present-files.ts';
import { fromRaw, namesInput } from '../raw-names.ts';
import { named, rawChanges } from './compare.ts';
import { nameFiles } from './name-files.ts';
import { type Store, type Work, withWork } from './store.ts';

const ACTION = 'undo the changes';

/** Files where a folder has to be, and files in a folder where a file has to be. */
const IN_THE_WAY = `for name; do
  found= above=./$name
  while above=\${above%/*}; [ "$above" != . ]; do
    if [ -L "$above" ] || [ -f "$above" ]; then found=$above; fi
  done
  if [ -n "$found" ]; then printf '%s\\0' "$found"
  elif [ -d "./$name" ] && [ ! -L "./$name" ]; then find "./$name" ! -type d -print0; fi
done`;

const REMOVE = `for name; do
  rm -f "./$name"
  case $name in */*) rmdir -p -- "\${name%/*}" 2>/dev/null || true ;; esac
done`;

// Writing into a file keeps its mode, owner and hard links.
const RESTORE = `for name; do
  old=$WORK/before/$name file=./$name
  if [ -f "$file" ] && [ -w "$file" ] && [ ! -L "$file" ] && [ ! -L "$old" ]; then
    cat "$old" >"$file"
    if [ ! -x "$old" ]; then [ ! -x "$file" ] || chmod a-x "$file"; else [ -x "$file" ] || chmod +x "$file"; fi
  else
    if [ -d "$file" ] && [ ! -L "$file" ]; then find "$file" -depth -type d -exec rmdir {} +; fi
    rm -f "$file"
    mkdir -p "\${file%/*}"
    mv "$old" "$file"
  fi
done`;

export interface RevertOptions {
  before: string;
  after: string;
  /** Goes on where files have changed since `after`. */
  force?: boolean;
  /** A new folder for what is replaced or removed, as the workspace sees it. */
  saveTo: string;
}

export interface Reverted {
  /** The changes that were taken back. */
  files: FileChange[];
  /** `saveTo`, when there was anything to save. */
  saved: string | undefined;
}

export async function revert(
  store: Store,
  { before, after, force, saveTo }: RevertOptions,
): Promise<Reverted> {
  const changes = await rawChanges(store, before, after);
  if (changes.length === 0) return { files: [], saved: undefined };
  const touched = changes.map(({ path }) => path);
  const restored = changes.filter(({ change }) => change !== 'added').map(({ path }) => path);

  return withWork(store, async (work) => {
    const inTheWay = splitNames(await forEach(work, IN_THE_WAY, restored)).map((name) => name.slice(2));
    const affected = [...new Set([...touched, ...inTheWay])];
    const present = await presentFiles(store.workspace, affected, {});
    const record = 'git update-index --add -z --stdin; git write-tree';
    const now = (await work.run(ACTION, record, [], { stdin: namesInput(present) })).trim();
    if (!force) await refuseConflicts(store, { before, after, now }, touched, inTheWay);

    // All is fetched and saved before the first file is changed.
    const fetch = `export GIT_INDEX_FILE="$WORK/old"; git read-tree "$1"
      git checkout-index --prefix="$WORK/before/" -z --stdin`;
    await work.run(ACTION, fetch, [before], { stdin: namesInput(restored) });
    if (present.length > 0) {
      const save = '(umask 077; mkdir -p -- "$1"); git checkout-index --all --prefix="$1/"';
      await work.run('save the files that an undo replaces', save, [saveTo]);
    }
    const action = `${ACTION} (the files as they were are in ${saveTo})`;
    const kept = new Set(restored);
    await forEach(
      work,
      REMOVE,
      present.filter((name) => !kept.has(name)),
      action,
    );
    await forEach(work, RESTORE, restored, action);
    return { files: named(changes), saved: present.length > 0 ? saveTo : undefined };
  });
}

/** A file that is already as it was before is no conflict, so an undo that was cut short can be run again. */
async function refuseConflicts(
  store: Store,
  { before, after, now }: Record<'before' | 'after' | 'now', string>,
  touched: string[],
  inTheWay: string[],
): Promise<void> {
  const differing = async (id: string): Promise<Set<string>> =>
    new Set((await rawChanges(store, id, now)).map(({ path }) => path));
  const [fromBefore, fromAfter] = await Promise.all([differing(before), differing(after)]);
  const own = new Set(touched);
  const conflicts = touched
    .filter((name) => fromBefore.has(name) && fromAfter.has(name))
    .concat([...new Set(inTheWay)].filter((name) => !own.has(name)));
  if (conflicts.length === 0) return;
  throw new KerfError(
    'undo_conflict',
    `Nothing was undone, because these have changed since: ${nameFiles(conflicts.map(fromRaw))}.`,
  );
}

async function forEach(work: Work, script: string, names: string[], action = ACTION): Promise<string> {
  if (names.length === 0) return '';
  return work.run(action, 'xargs -0 sh -ec "$1" sh', [script], { stdin: namesInput(names) });
}
