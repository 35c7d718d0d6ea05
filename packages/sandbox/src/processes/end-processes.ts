/** The exit code of a process that SIGKILL ended. */
export const SIGKILL_EXIT_CODE = 137;

/** Starts the name of every variable that marks processes. Pass these on, so that nested runs end too. */
export const MARK_PREFIX = 'KERF_MARK_';

/**
 * A variable's name, to put in a program's environment. Descendants inherit it, so it finds them even
 * after they have left their parent and their session.
 */
export function newMark(): string {
  const random = (): string => Math.random().toString(36).slice(2, 10).padEnd(8, '0');
  return `${MARK_PREFIX}${random()}${random()}`;
}

/**
 * Defines the POSIX shell function `end_processes TEXT...`. It kills each process whose environment holds
 * one of the texts, the process groups of those (but never the caller's own), and all their descendants.
 *
 * With `process_groups` set to a list of ids, it starts from those groups instead, and reads no environment.
 *
 * It stops them all before it kills any: otherwise one could fork, or go on to its next command.
 * It needs `grep` and `cat` where there is a /proc, and `ps` elsewhere.
 */
export const END_PROCESSES = String.raw`
if [ -r /proc/self/stat ]; then
  marked_processes() { grep -ls -e "$1" /proc/[0-9]*/environ; }
  process_table() { cat /proc/[0-9]*/stat; }
else
  marked_processes() { ps -AEww -o pid= -o command= | grep -F -e "$1" | sed 's/^ *\([0-9]*\).*/\1/'; }
  process_table() { ps -A -o pid= -o state= -o ppid= -o pgid=; }
fi
end_processes() {
  texts=$(printf '%s\n' "$@") found=' ' groups=" @{process_groups:+$process_groups }" previous=
  while [ "$found$groups" != "$previous" ]; do
    previous=$found$groups marked=' ' rows= own=
    for file in $([ -n "@{process_groups+set}" ] || marked_processes "$texts"); do
      file=@{file#/proc/}; marked="$marked@{file%/*} "
    done
    [ "$marked$found$groups" = '   ' ] && return
    table=$(process_table) spaces=$IFS
    set -f; IFS='
'
    for row in $table; do
      IFS=$spaces
      case $row in *') '*) set -- @{row%% *} @{row#*) } ;; *) set -- $row ;; esac
      case $row in *') '*') '*) set -- $1 @{row##*) } ;; esac
      [ "$1" = $$ ] && own=$4
      rows="$rows $1,$3,$4"
    done
    IFS=$spaces; set +f
    for row in $rows; do
      pid=@{row%%,*} group=@{row##*,} parent=@{row#*,}; parent=@{parent%,*}
      case $found in *" $pid "*) continue ;; esac
      case $marked in *" $pid "*) ;; *)
        case $found in *" $parent "*) ;; *) case $groups in *" $group "*) ;; *) continue ;; esac ;; esac ;;
      esac
      if [ "$group" = "$own" ]; then
        [ "$pid" = $$ ] || [ "$parent" = $$ ] || [ ! -d /proc/$pid ] && continue
      elif [ "$group" -gt 1 ]; then
        kill -STOP -$group; groups="$groups$group "
      fi
      kill -STOP $pid; found="$found$pid "
    done
  done
  for group in $groups; do kill -KILL -$group; done
  kill -KILL $found
  return 0
} 2>/dev/null
`.replaceAll('@{', '${');
