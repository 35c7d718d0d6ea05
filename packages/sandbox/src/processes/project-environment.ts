/**
 * Permissions judge these programs by their names, and let some of them run where nothing else may. A project's
 * folder that holds a namesake is left off PATH, so that it can't stand in for the system's own.
 */
const SYSTEM_PROGRAMS =
  `ag arch awk base32 base64 basename bash bzcat cat chmod cksum cmp column comm cp cut dash date df
diff dirname du egrep env expand expr fgrep file find fmt fold free getconf git grep groups head hexdump hostname iconv id
join jq less ln locale ls md5 md5sum mkdir more mv nice nl nohup nproc od paste pgrep printenv ps readlink realpath rev rg
rm sed seq sh sha1sum sha256sum sha512sum shasum sleep sort stat strings tac tail tee timeout touch tr tree tty uname
unexpand uniq uptime wc which whoami xargs xxd xzcat yes yq zcat zgrep zsh`.replaceAll('\n', ' ');

/** Poetry names an environment after a hash of its project's path. Poetry itself would load the project's plugins. */
const POETRY_HASH =
  'import base64,hashlib,os,sys;' +
  'print(base64.urlsafe_b64encode(hashlib.sha256(os.path.realpath(sys.argv[1]).encode()).digest()).decode()[:8])';

/**
 * POSIX shell source that defines `_kerf_use_project`. That function gives the shell the environment of the project
 * that holds the current folder: the nearest Python environment, each `node_modules/.bin`, and `mvnw` and `gradlew`
 * in place of `mvn` and `gradle`. It looks from the current folder up to `$_kerf_root`, or on to the top of the
 * repository where the root lies inside one.
 *
 * It starts no process unless it meets a Poetry project for the first time, and it changes PATH only when the
 * project differs from the last, so an environment that a command activates stays in front. It does nothing where
 * `KERF_PROJECT_ENVIRONMENT` is `off`.
 */
export const PROJECT_ENVIRONMENT: string = String.raw`
_kerf_use_project() {
  [ "@{KERF_PROJECT_ENVIRONMENT-}" != off ] || return 0
  [ -n "@{_kerf_last_folder-}" ] || _kerf_find_last_folder
  _kerf_folder=$PWD _kerf_python= _kerf_node=
  case $PWD/ in "@{_kerf_last_folder%/}"/*) ;; *) return 0 ;; esac
  while :; do
    if [ -n "$_kerf_python" ]; then :
    elif [ -f "$_kerf_folder/.venv/pyvenv.cfg" ]; then _kerf_python=$_kerf_folder/.venv
    elif [ -f "$_kerf_folder/venv/pyvenv.cfg" ]; then _kerf_python=$_kerf_folder/venv
    elif [ -f "$_kerf_folder/poetry.lock" ]; then _kerf_python=$_kerf_folder/poetry.lock
    fi
    if [ -d "$_kerf_folder/node_modules/.bin" ]; then _kerf_node=$_kerf_node$_kerf_folder/node_modules/.bin:; fi
    if [ -x "$_kerf_folder/mvnw" ]; then mvn() { _kerf_run_wrapper mvn "$@"; }; fi
    if [ -x "$_kerf_folder/gradlew" ]; then gradle() { _kerf_run_wrapper gradle "$@"; }; fi
    [ @{#_kerf_folder} -gt @{#_kerf_last_folder} ] || break
    _kerf_folder=@{_kerf_folder%/*}
  done
  [ "$_kerf_python:$_kerf_node" = "@{KERF_PROJECT_FOUND-:}" ] || _kerf_switch_project
}
_kerf_find_last_folder() {
  _kerf_folder=$_kerf_root
  while [ -n "$_kerf_folder" ] && [ ! -e "$_kerf_folder/.git" ]; do _kerf_folder=@{_kerf_folder%/*}; done
  _kerf_last_folder=@{_kerf_folder:-$_kerf_root}
}
_kerf_switch_project() {
  export KERF_PROJECT_FOUND="$_kerf_python:$_kerf_node"
  _kerf_folders=@{KERF_PROJECT_PATH-} KERF_PROJECT_PATH= _kerf_front= PATH=:$PATH:
  while _kerf_next_folder; do
    case $PATH in *":$_kerf_folder:"*) PATH=@{PATH%%":$_kerf_folder:"*}:@{PATH#*":$_kerf_folder:"} ;; esac
    if [ "$_kerf_folder" = "@{VIRTUAL_ENV-}/bin" ]; then unset VIRTUAL_ENV; fi
  done
  PATH=@{PATH#:}; PATH=@{PATH%:}
  case $_kerf_python in */poetry.lock) _kerf_find_poetry ;; esac
  # An environment inside the project that someone has activated is the one that they mean.
  case @{VIRTUAL_ENV-} in "$_kerf_last_folder"/*) _kerf_python= ;; esac
  if [ -n "$_kerf_python" ]; then export VIRTUAL_ENV="$_kerf_python"; fi
  _kerf_folders=@{_kerf_python:+$_kerf_python/bin:}$_kerf_node
  # PATH has no way to name a folder with a colon in it.
  case $PWD in *:*) _kerf_folders= ;; esac
  export KERF_PROJECT_PATH="$_kerf_folders"
  while _kerf_next_folder; do
    _kerf_has_system_name || _kerf_front=$_kerf_front$_kerf_folder:
  done
  export PATH="$_kerf_front$PATH"
}
_kerf_next_folder() {
  [ -n "$_kerf_folders" ] || return 1
  _kerf_folder=@{_kerf_folders%%:*} _kerf_folders=@{_kerf_folders#*:}
}
_kerf_has_system_name() {
  for _kerf_name in ${SYSTEM_PROGRAMS}; do
    if [ -e "$_kerf_folder/$_kerf_name" ]; then return 0; fi
  done
  return 1
}
_kerf_find_poetry() {
  _kerf_name=$(python3 -I -c '${POETRY_HASH}' "@{_kerf_python%/*}" 2>/dev/null) || _kerf_name=/
  _kerf_python=
  for _kerf_folders in "@{HOME-}/Library/Caches/pypoetry/virtualenvs" \
    "@{POETRY_VIRTUALENVS_PATH:-@{POETRY_CACHE_DIR:-@{XDG_CACHE_HOME:-@{HOME-}/.cache}/pypoetry}/virtualenvs}"; do
    for _kerf_folder in "$_kerf_folders"/*-"$_kerf_name"-py*; do
      if [ -f "$_kerf_folder/pyvenv.cfg" ]; then _kerf_python=$_kerf_folder; fi
    done
  done
}
_kerf_run_wrapper() {
  _kerf_folder=$PWD _kerf_name=$1; shift
  while [ @{#_kerf_folder} -ge @{#_kerf_last_folder} ] && [ -n "$_kerf_folder" ]; do
    if [ -x "$_kerf_folder/@{_kerf_name}w" ]; then "$_kerf_folder/@{_kerf_name}w" "$@"; return; fi
    _kerf_folder=@{_kerf_folder%/*}
  done
  command "$_kerf_name" "$@"
}`.replaceAll('@{', '${');
