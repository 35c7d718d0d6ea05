import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { SandboxProvider, WorkspaceLabels } from '@kerf/sandbox';
import {
  CONTAINER_HOME,
  CONTAINER_ROOT,
  CONTAINER_STATE,
  IDLE_COMMAND,
  remoteProvider,
} from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';

/** No variable of the host reaches a container. */
const env = { PATH: '/usr/bin:/bin', HOME: CONTAINER_HOME };
const SYSTEM = ['/usr', '/bin', '/lib', '/lib64'].flatMap((path) => ['--ro-bind-try', path, path]);
const ISOLATION = '--unshare-all --uid 0 --gid 0 --proc /proc --dev /dev --tmpfs /tmp'.split(' ');

/** Gives each workspace Linux namespaces of its own, and keeps its files in `store`. */
export function namespaceSandbox(store: string): SandboxProvider {
  const recordOf = (id: string): Promise<{ pid: number; labels: WorkspaceLabels } | undefined> =>
    readFile(`${store}/${id}/record.json`, 'utf8').then(JSON.parse, () => undefined);

  return remoteProvider('namespace', {
    network: false,

    async start(id, { labels }) {
      const mounts: string[] = [];
      for (const path of [CONTAINER_ROOT, CONTAINER_STATE]) {
        await mkdir(`${store}/${id}${path}`, { recursive: true });
        mounts.push('--bind', `${store}/${id}${path}`, path);
      }
      // The echo says that the mounts are in place. Descriptor 3 gets the id of the container's first process.
      const command = ['sh', '-c', 'echo; exec "$@" >/dev/null', 'sh', ...IDLE_COMMAND];
      const flags = [...ISOLATION, ...SYSTEM, ...mounts, '--die-with-parent', '--info-fd', '3'];
      const child = spawn('bwrap', [...flags, ...command], {
        env,
        stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      });
      const [info] = await Promise.all([
        json(child.stdio[3] as Readable),
        once(child.stdout as Readable, 'readable'),
        once(child, 'spawn'),
      ]).catch((cause) => {
        throw new SandboxError("Can't start bubblewrap. Install it, and allow user namespaces.", { cause });
      });
      const pid = (info as { 'child-pid': number })['child-pid'];
      await writeFile(`${store}/${id}/record.json`, JSON.stringify({ pid, labels }));
    },

    async find(only) {
      const ids = only ? [only] : await readdir(store);
      const records = await Promise.all(ids.map(async (id) => ({ id, ...(await recordOf(id)) })));
      return records.flatMap(({ id, labels }) => (labels ? { id, labels, network: false } : []));
    },

    async open(id, argv, listener) {
      const record = await recordOf(id);
      if (!record) throw new SandboxError(`The container ${id} was removed.`);
      const flags = ['--target', String(record.pid), '-U', '-m', '-p', '-n', '-i', '-u', '-r', '-w'];
      const child = spawn('nsenter', [...flags, '--preserve-credentials', ...argv], { env, detached: true });
      child.stdout.on('data', (chunk) => listener.output('stdout', chunk));
      child.stderr.on('data', (chunk) => listener.output('stderr', chunk));
      child.on('close', listener.closed).on('error', listener.closed);
      const streams = [child.stdin, child.stdout, child.stderr] as Socket[];
      return {
        input: child.stdin,
        pause: () => [child.stdout.pause(), child.stderr.pause()],
        resume: () => [child.stdout.resume(), child.stderr.resume()],
        keepAlive: (keep) => [child, ...streams].map((handle) => (keep ? handle.ref() : handle.unref())),
        close: () => streams.map((stream) => stream.destroy()),
      };
    },

    explain: async (id) => ((await recordOf(id)) ? undefined : `The container ${id} was removed.`),

    async remove(id) {
      const record = await recordOf(id);
      // A process id is used again in time, so a process is ended only if it is still in this container.
      const mounts = record && (await readFile(`/proc/${record.pid}/mountinfo`, 'utf8').catch(() => ''));
      if (record && mounts?.includes(id)) process.kill(record.pid, 'SIGKILL');
      await rm(`${store}/${id}`, { recursive: true, force: true, maxRetries: 3 });
    },
  });
}
