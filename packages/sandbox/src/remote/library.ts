import { END_PROCESSES } from '../processes/end-processes.ts';
import { CONTAINER_STATE } from './container.ts';

/** What the statuses of the functions below mean. */
export const CAUSES: Record<number, string> = {
  90: 'it does not exist. Check the path.',
  91: 'it is a folder.',
  92: 'it is a pipe, socket or device, not a regular file.',
  93: 'permission denied. Check its mode and its owner.',
  94: 'its links form a loop. Mend or remove the link.',
};
export const MISSING = 90;

/**
 * Shell functions that each channel defines. Paths are absolute. A fork costs more than all the rest of a call,
 * so they use builtins where they can. `_nl` holds a line break.
 */
export const LIBRARY: string =
  END_PROCESSES +
  String.raw`
_setsid=$(command -v setsid)
[ -w /tmp ] || export TMPDIR="@{TMPDIR:-${CONTAINER_STATE}/tmp}"
_regular() { [ -e "$1" ] || return 90; [ -d "$1" ] && return 91; [ -f "$1" ] || return 92; [ "$2" "$1" ] || return 93; }
_stat() { [ -e "$1" ] || [ -z "$2" -a -L "$1" ] || return 90; stat $2 -c '%f %s %Y %y' "$1" 2>&1; }
_realpath() {
  [ -e "$1" ] || return 90
  if [ -d "$1" ] && cd -P "$1"; then printf '%s\n' "$PWD"
  elif [ ! -L "$1" ] && cd -P "@{1%/*}/"; then printf '%s\n' "@{PWD%/}/@{1##*/}"
  else readlink -f "$1" 2>&1; fi
}
_read() {
  _regular "$1" -r || return
  if [ "$2" != 1 ]; then tail -c "+$2" "$1" | head -c "$3"; else head -c "$3" "$1"; fi
}
_remove() { [ -z "$2" -a -d "$1" ] && [ ! -L "$1" ] && return 91; [ -e "$1" ] || [ -L "$1" ] || return 0
  rm -f $2 "$1" || { [ -n "$2" ] && [ ! -L "$1" ] && chmod -R u+rwX "$1"; rm -f $2 "$1" 2>&1; }
}
_write() {
  file=$1 size=$2 mode=$3 links=0 draft=
  while [ -L "$file" ]; do
    [ $((links += 1)) -le 40 ] || return 94
    next=$(readlink "$file"; echo .); next=@{next%?.}
    case $next in /*) file=$next ;; *) file=@{file%/*}/$next ;; esac
  done
  folder=@{file%/*}/ links=1
  if [ -e "$file" ]; then
    _regular "$file" -w || return
    set -- $(stat -c '%a %h' "$file"); mode=@{mode:-$1} links=$2
    [ -O "$file" ] && [ -G "$file" ] && [ -w "$folder" ] || links=
  else [ -d "$folder" ] || mkdir -p "$folder" || return; fi
  [ "$links" = 1 ] || folder=${CONTAINER_STATE}/
  draft=$folder.kerf-$_name.tmp
  # Input that ends early, because the connection dropped, must not become the file.
  head -c "$size" >"$draft" && [ "$(stat -c %s "$draft")" = "$size" ] || { rm -f "$draft"; return 1; }
  if [ "$links" = 1 ]; then
    # Only GNU's cp can hand on extended attributes, and with the mode an access list.
    [ -e "$file" ] && cp --attributes-only --preserve=mode,xattr "$file" "$draft" 2>/dev/null && [ "$mode" = "$1" ] && mode=
    { [ -z "$mode" ] || chmod "$mode" "$draft"; } && mv -f "$draft" "$file" && return
    rm -f "$draft"; return 1
  fi
  cat "$file" >"$draft.old" && { cat "$draft" >"$file" || { cat "$draft.old" >"$file"; false; }; } &&
    { [ "$mode" = "$1" ] || chmod "$mode" "$file"; }
  failed=$?; rm -f "$draft" "$draft.old"; return $failed
}
_read_many() {
  _end=${CONTAINER_STATE}/.end-$$
  printf '\300%s1' "$1" >"$_end-1" && printf '\300%s0' "$1" >"$_end-0" || return
  xargs -0 sh -c 'for f; do [ -f "$f" ] && [ -r "$f" ] && printf "%s\0" "$f" "$0-1" || printf "%s\0" "$0-0"; done' "$_end" |
    xargs -0 head -q -c "$2"
}
_find_left() {
  for _f in /proc/[0-9]*/fd/[0-9]; do
    case $_f in /proc/$$/*) continue ;; esac
    [ $_f -ef /proc/$$/fd/1 ] || [ $_f -ef /proc/$$/fd/3 ] || [ $_f -ef /proc/$$/fd/0 ] && _left=1
  done
}
_memory_kills() {
  for _f in /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control; do
    [ -r $_f ] && while read -r _k _v; do [ "$_k" = oom_kill ] && echo "$_v"; done <$_f
  done
}
`.replaceAll('@{', '${');
