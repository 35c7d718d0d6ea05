# Sourced by each script here. The first argument is the state folder: keep it short, as it holds sockets.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
STATE=$(realpath -m "${1:?Name a state folder}")
# What is slow to make and the same each time.
CACHE=${KERF_ENGINES_CACHE:-/var/tmp/kerf-engines-tools}
CGROUP=kerf-test-$(echo "$STATE" | cksum | cut -d' ' -f1)
export PATH=$CACHE/kubernetes/bin:$PATH:/usr/sbin

fail() { echo "$*" >&2; exit 1; }

# retry SECONDS COMMAND...: on giving up, shows the command's own error.
retry() {
  local until=$((SECONDS + $1)); shift
  while ((SECONDS < until)); do "$@" >/dev/null 2>&1 && return; sleep 0.25; done
  "$@" >&2
}

# Prints the id in a pid file, if that process still runs and is ours.
owned() {
  local pid; pid=$(cat "$1" 2>/dev/null) && grep -qaF "$STATE" "/proc/$pid/cmdline" 2>/dev/null && echo "$pid"
}
