import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { FileStat, Workspace } from '../workspace.ts';
import { type Site, temporaryPath } from './session.ts';

type Files = Pick<Workspace, 'stat' | 'realpath' | 'readBytes' | 'writeFile' | 'remove' | 'walk'>;

/** A larger file is cut inside the sandbox when only a part is wanted. */
const WHOLE_READ_BYTES = 1024 * 1024;

// These keep to what a simulated shell has too: no `stat -L`, `readlink -f` or `find -type l`.
const FOLLOW = `p=$1 n=0
while [ -L "$p" ]; do
  n=$((n + 1)); [ $n -le 40 ] || { echo 'its links form a loop.' >&2; exit 1; }
  t=$(readlink "$p"); case $t in /*) p=$t ;; *) p="\${p%/*}/$t" ;; esac
done`;

const STAT = `if [ -L "$p" ]; then echo symlink; elif [ -d "$p" ]; then echo directory
elif [ -f "$p" ]; then echo file; elif [ -e "$p" ]; then echo other; else exit 0; fi
stat -c '%s %a %Y' "$p" 2>/dev/null || stat -f '%z %Lp %m' "$p" 2>/dev/null || [ -L "$p" ]`;

const REALPATH = `[ -e "$1" ] || exit 0; ${FOLLOW}
if [ -d "$p" ]; then cd -P "$p" && pwd -P; else cd -P "\${p%/*}/" && d=$(pwd -P) && printf '%s\\n' "\${d%/}/\${p##*/}"; fi`;

const WRITE = `${FOLLOW}
[ -f "$p" ] || [ ! -e "$p" ] || { echo 'it is not a regular file.' >&2; exit 1; }
mode=$3 links=1 draft="\${p%/*}/.kerf-\${2##*/}"
[ -f "$p" ] && set -- "$p" "$2" $(stat -c '%a %h' "$p" 2>/dev/null || stat -f '%Lp %l' "$p") && mode=\${mode:-$3} links=$4
case $links in [2-9]|[1-9][0-9]*)
  cp "$p" "$2.old" && { cat "$2" > "$p" && chmod "$mode" "$p" || { cat "$2.old" > "$p"; false; }; } ;;
*) mkdir -p "\${p%/*}/" && cp "$2" "$draft" && { [ -z "$mode" ] || chmod "$mode" "$draft"; } && mv "$draft" "$p" ;;
esac`;

const WALK = 'cd "$1" && shift && { find . "$@" ! -type d -print0; :; }';

export function sessionFiles(site: Site): Files {
  const { session, absolute } = site;

  async function attempt(verb: string, path: string, script: string, ...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await site.sh(script, absolute(path), ...args);
    if (exitCode !== 0) throw new SandboxError(`Can't ${verb} ${path}: ${stderr.trim()}`);
    return stdout;
  }

  const failure = (verb: string, path: string) => (cause: unknown) => {
    throw new SandboxError(`Can't ${verb} ${path}: ${messageOf(cause)}`, { cause });
  };

  async function stat(path: string, options?: { followLinks?: boolean }): Promise<FileStat | undefined> {
    const start = options?.followLinks === false ? 'p=$1' : `[ -e "$1" ] || exit 0; ${FOLLOW}`;
    const [type, size, mode = '0', seconds] = (await attempt('look at', path, `${start}\n${STAT}`)).split(
      /\s/,
    );
    if (!type) return undefined;
    const mtimeMs = Number(seconds) * 1000 || 0;
    return { type: type as FileStat['type'], size: Number(size), mode: Number.parseInt(mode, 8), mtimeMs };
  }

  async function fetch(path: string): Promise<Uint8Array> {
    const bytes = await session
      .readBinaryFile({ path: absolute(path) })
      .then(undefined, failure('read', path));
    return bytes ?? failure('read', path)('it does not exist. Check the path.');
  }

  return {
    stat,
    realpath: async (path) => (await attempt('resolve', path, REALPATH)).slice(0, -1) || undefined,
    async readBytes(path, { offset = 0, length = Infinity } = {}) {
      const found = await stat(path);
      if (found && found.type !== 'file')
        throw new SandboxError(`Can't read ${path}: it is not a regular file.`);
      if (!found || found.size <= Math.max(length, WHOLE_READ_BYTES)) {
        return (await fetch(path)).subarray(offset, offset + length);
      }
      const part = temporaryPath(site);
      await attempt(
        'read',
        path,
        'tail -c "+$2" "$1" | head -c "$3" > "$4"',
        `${offset + 1}`,
        `${length}`,
        part,
      );
      return fetch(part).finally(() => site.sh('rm -f "$1"', part));
    },
    async writeFile(path, data, options) {
      const draft = absolute(temporaryPath(site));
      const content = typeof data === 'string' ? Buffer.from(data) : data;
      await session.writeBinaryFile({ path: draft, content }).then(undefined, failure('write', path));
      const script = `(${WRITE}\nfailed=$?; rm -f "$draft"; exit $failed); failed=$?; rm -f "$2" "$2.old"; exit $failed`;
      await attempt('write', path, script, draft, options?.mode?.toString(8) ?? '');
    },
    async remove(path, options) {
      await attempt('remove', path, options?.recursive ? 'rm -rf "$1"' : 'rm -f "$1"');
    },
    async *walk(directory, options) {
      const skipped = (options?.skip ?? []).flatMap((name) => ['-type', 'd', '-name', name, '-prune', '-o']);
      const names = await attempt('list', directory, WALK, ...skipped);
      for (const name of names.split('\0').slice(0, -1)) {
        // A simulated `find` also prints the folders that it prunes.
        const mayBePruned = options?.skip?.includes(posix.basename(name));
        const found = mayBePruned ? await stat(`${directory}/${name}`, { followLinks: false }) : undefined;
        if (found?.type !== 'directory') yield name.slice(2);
      }
    },
  };
}
