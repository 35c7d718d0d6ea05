import { oneLineWord } from '@kerf/sandbox/processes';
import { FOLLOW_PROJECT } from './shell.ts';

/**
 * Each stream of a reply ends with a mark, and then these five characters: the exit code in three digits;
 * whether the state file is `n`ew, the `s`ame as before or `u`nwritten; and whether the shell is `r`eady,
 * may have `l`eftover processes, or is `d`ead.
 */
export const TRAILER_LENGTH = 5;

/**
 * Each command gets a subshell, so it can't harm the loop. The subshell is made ahead, and waits for its command.
 * This is one line, so that errors count lines from 1.
 */
const LOOP = [
  '_kerf_token=$1 _nl=$2; set --; IFS= read -r _kerf_line; eval "$_kerf_line"; eval "$_kerf_library"',
  'while :; do _kerf_call=$((_kerf_call + 1))',
  '(eval "$_kerf_enter"; eval "$_kerf_command"; { _kerf_save && :; } 2>/dev/null)',
  '_kerf_reply $? || break; done',
].join('; ');

/** Output goes through `cat`, as a command can open a pipe by a name such as /dev/stderr, but not a socket. */
const WRAPPER = String.raw`token=$1 loop=$2 newline=$3
if command -v bash >/dev/null; then set -- bash --norc; else set -- sh; fi
exec 3>&1 4>&2 2>/dev/null
relay() { trap '' HUP INT TERM; exec cat; }
serve() {
  trap : HUP INT TERM
  "$@" -c "$loop" "$1" "$token" "$newline" 3>&- 4>&-
  code=$?; printf '\300%s%03dud' "$token" $code; printf '\300%s%03dud' "$token" $code >&5
}
trap : HUP INT TERM
{ serve "$@" | relay >&3; } 5>&1 | relay >&4`;

export function startCommand(token: string): string[] {
  return ['sh', '-c', WRAPPER, 'sh', token, LOOP, '\n'];
}

// A command may replace the EXIT trap, so `exit` and a failure under `set -e` save the state too.
// The file is overwritten in place, since ext4 flushes one that was cut; the call's number shows that it is whole.
// Definitions come last, where the loop does not read. With them the number also follows the variables, so the state is new.
const STATE = String.raw`
_kerf_save() {
  _kerf_status=$?
  if [ -z "$_kerf_saved" ] && _kerf_depth && [ "$_kerf_at" = "$_kerf_top" ]; then
    _kerf_saved=1
    trap '' XFSZ
    {
      [ -d "@{PWD:-.}" ] && command pwd -P; command printf '\0'
      export -p; [ -z "$_kerf_may_define" ] || command printf '%s\n' "$_kerf_call"
      command printf '\0%s\n' "$_kerf_token.$_kerf_call" "$_kerf_first"
      [ -z "$_kerf_may_define" ] || _kerf_list_definitions
    } 1<>"$_kerf_file"
  fi
  return $_kerf_status
}
_kerf_root=$PWD
_kerf_cd() {
  command cd "$1" || { command cd "$_kerf_root"; echo "$1 is gone, so this ran in the root." >&5; }
  unset OLDPWD; export OLDPWD
}
_kerf_enter='_kerf_saved= _kerf_at= _kerf_may_define=; _kerf_depth; _kerf_top=$_kerf_at
trap "{ _kerf_save && :; } 2>/dev/null" EXIT; eval "$_kerf_watch"
IFS= read -r _kerf_line || { _kerf_saved=1; exit; }
_kerf_last_process; _kerf_first=$_kerf_last
eval "$_kerf_line"; eval "$_kerf_setup"; exec </dev/null 2>&5 5>&-'
if [ -n "$BASH_VERSION" ]; then
  _kerf_watch="trap '{ [[ \$- != *e* ]] || _kerf_save || :; } 2>/dev/null' ERR"
  _kerf_depth() { _kerf_at=$BASH_SUBSHELL; }
  _kerf_load() {
    IFS= read -r -d '' _kerf_folder; IFS= read -r -d '' _kerf_now; read -r _kerf_line
    _kerf_now=$_kerf_folder$_kerf_now
  }
  _kerf_list_definitions() {
    builtin unset _kerf_library _kerf_line _kerf_command _kerf_setup _kerf_now _kerf_before
    builtin printf '\0'; builtin declare -p
    builtin printf '\0'; builtin declare -F
    builtin printf '\0'; builtin declare -f
    builtin printf '\0'; builtin alias -p
    builtin printf '\0'; builtin shopt -p; builtin shopt -po
    builtin printf '\0%s\n\0' "$_kerf_token.$_kerf_call"
  }
  shopt -s expand_aliases
  eval 'exit() { { _kerf_save && :; } 2>/dev/null; builtin exit "$@"; }'
else
  _kerf_watch='alias exit=_kerf_exit'
  _kerf_depth() { IFS=' ' read -r _kerf_at _kerf_rest </proc/self/stat || :; }
  _kerf_load() {
    _kerf_now=
    while IFS= read -r _kerf_line && [ "$_kerf_line" != "$1" ]; do
      [ @{#_kerf_now} -lt 16384 ] && _kerf_now="$_kerf_now $_kerf_line"
    done
    [ @{#_kerf_now} -lt 16384 ] || _kerf_now=$1
  }
  _kerf_list_definitions() { :; }
  _kerf_exit() { { _kerf_save && :; } 2>/dev/null; exit "$@"; }
fi`;

// Process ids are given out in order, so whatever a command left running has one between `first` and `last`.
// One in an older session than that is another program's. A wrong "yes" only costs a new shell.
const LEFTOVERS = `
_kerf_last_process() { read -r _kerf_rest _kerf_rest _kerf_rest _kerf_rest _kerf_last </proc/loadavg; }
_kerf_session_of() { read -r _kerf_rest </proc/$1/stat && set -- @{_kerf_rest##*) } && _kerf_session=$4; }
_kerf_own_forks=0
_kerf_last_process; _kerf_first=$_kerf_last; (:); _kerf_last_process
if [ "$_kerf_last" = "$_kerf_first" ]; then
  _kerf_last_process() { : & _kerf_last=$!; wait; }
  _kerf_own_forks=1
fi
_kerf_session_of $$; _kerf_own_session=$_kerf_session
_kerf_has_leftovers() {
  _kerf_seen=$_kerf_first
  while _kerf_last_process; [ $((_kerf_last - _kerf_own_forks)) != $_kerf_seen ]; do
    [ $_kerf_last -gt $_kerf_seen ] && [ $((_kerf_last - _kerf_first)) -lt 200 ] || return 0
    while [ $_kerf_seen -lt $_kerf_last ]; do
      _kerf_seen=$((_kerf_seen + 1))
      kill -0 $_kerf_seen || [ -d /proc/$_kerf_seen ] || continue
      _kerf_session_of $_kerf_seen && [ $_kerf_session != "$_kerf_own_session" ] && [ $_kerf_session -le $_kerf_first ] || return 0
    done
  done
  return 1
}`;

// The first call is our own, and only asks for the state.
const REPLY = String.raw`
_kerf_reply() {
  _kerf_line= _kerf_state=u _kerf_health=l
  { _kerf_load "$_kerf_token.$_kerf_call"; read -r _kerf_first; } <"$_kerf_file"
  if [ "$_kerf_line" = "$_kerf_token.$_kerf_call" ]; then
    if [ "$_kerf_now" = "$_kerf_before" ]; then _kerf_state=s; else _kerf_state=n _kerf_before=$_kerf_now; fi
    [ $_kerf_call != 1 ] && _kerf_has_leftovers || _kerf_health=r
  fi
  set -- '\300%s%03d%s' "$_kerf_token" "$1" $_kerf_state$_kerf_health
  printf "$@"; printf "$@" >&5
  [ $_kerf_health = r ]
}`;

/** The first line that the loop reads. As input, it gives a command that kills by name nothing to match. */
export function libraryLine(stateFile: string): string {
  const library = (STATE + LEFTOVERS + REPLY).replaceAll('@{', '${') + FOLLOW_PROJECT;
  return `_kerf_file=${oneLineWord(stateFile)} _kerf_library=${oneLineWord(library)}\n`;
}

/** `setup` is shell source that restores the state, with a character for each byte. */
export function requestLine(setup: string, command: string): Buffer {
  return Buffer.concat([
    Buffer.from(`_kerf_setup=${oneLineWord(setup)} `, 'latin1'),
    Buffer.from(`_kerf_command=${oneLineWord(command)}\n`),
  ]);
}
