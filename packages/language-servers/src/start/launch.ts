import { randomUUID } from 'node:crypto';
import type { Workspace, WorkspaceProcess } from '@kerf/sandbox';
import { PROJECT_ENVIRONMENT } from '@kerf/sandbox/processes';
import type { ServerProgram } from './catalogue.ts';

const TOO_LARGE = 'kerf: too large';
const STDERR_KEPT_CHARS = 2000;
const MEMORY_CHECK_SECONDS = 2;

/** Prints the processes below `top` once they hold more than `limit` KiB together. */
const OVER_LIMIT = `{ parent[$1] = $2; size[$1] = $3 }
END {
  for (each in size) {
    for (up = each; up > 1 && up != top; up = parent[up]);
    if (up == top) { sum += size[each]; all = all " " each }
  }
  if (sum > limit) print all
}`;

/**
 * Runs a server in the project's environment, beside a loop that watches its memory. Without the proxy's variables, a
 * confined server has no network, and so can't put a question about a host to the person.
 */
const SCRIPT = `${PROJECT_ENVIRONMENT}
_kerf_root=$1 limit=$2; mkdir -p "$3"; shift 3
_kerf_use_project; cd "$_kerf_root" || exit
unset http_proxy https_proxy all_proxy HTTP_PROXY HTTPS_PROXY ALL_PROXY
while sleep ${MEMORY_CHECK_SECONDS} && kill -0 $$ 2>/dev/null; do
  over=$(ps -A -o pid= -o ppid= -o rss= 2>/dev/null | awk -v top=$$ -v limit="$limit" '${OVER_LIMIT}' 2>/dev/null)
  [ -z "$over" ] || { echo '${TOO_LARGE}' >&2; kill -9 $$ $over; }
done >/dev/null &
exec "$@"`;

export interface ServerProcess extends Pick<WorkspaceProcess, 'stdin' | 'stdout' | 'kill'> {
  /** Why it has ended, in words that follow its name. */
  ended: Promise<string>;
}

export async function launch(
  workspace: Workspace,
  { command, args = [], env = {} }: ServerProgram,
  { folder, maxMemoryMiB }: { folder: string; maxMemoryMiB: number },
): Promise<ServerProcess> {
  const scratch = `${workspace.scratch}/language-server-${randomUUID()}`;
  const fill = (text: string): string => text.replaceAll('{scratch}', scratch);
  const child = await workspace.spawn(
    [
      '/bin/sh',
      '-c',
      SCRIPT,
      'sh',
      workspace.root,
      `${maxMemoryMiB * 1024}`,
      scratch,
      command,
      ...args.map(fill),
    ],
    { cwd: folder, env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)])) },
  );
  child.keepAlive?.(false);
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
  });
  const explain = (code: number): string => {
    if (stderr.includes(TOO_LARGE)) return `grew past ${maxMemoryMiB} MiB`;
    const lastLine = stderr.trim().split('\n').at(-1)?.slice(0, 200);
    return `ended with code ${code}${lastLine ? ` (${lastLine})` : ''}`;
  };
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    kill: () => child.kill(),
    ended: child.exited.then(explain, () => 'lost its workspace'),
  };
}
