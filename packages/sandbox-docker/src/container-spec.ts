import { buffer } from 'node:stream/consumers';
import { CONTAINER_HOME, CONTAINER_ROOT, CONTAINER_STATE, IDLE_COMMAND } from '@kerf/sandbox/provider';
import type { ContainerCreateOptions } from 'dockerode';
import tar from 'tar-stream';
import type { DockerSettings } from './options.ts';

const CPU_PERIOD = 100_000;

export function containerSpec({
  image,
  env,
  user,
  network,
  resources,
  runtime,
}: DockerSettings): ContainerCreateOptions {
  const memory = resources.memoryMiB * 1024 * 1024;
  return {
    Image: image,
    Entrypoint: [...IDLE_COMMAND],
    Cmd: [],
    User: `${user.uid}:${user.gid}`,
    Env: Object.entries({ HOME: CONTAINER_HOME, ...env }).map(([name, value]) => `${name}=${value}`),
    WorkingDir: CONTAINER_ROOT,
    Healthcheck: { Test: ['NONE'] },
    HostConfig: {
      CapDrop: ['ALL'],
      SecurityOpt: ['no-new-privileges'],
      NetworkMode: network ? 'bridge' : 'none',
      Memory: memory,
      MemorySwap: memory,
      // Unlike NanoCpus, a quota may be more than the machine has.
      CpuPeriod: CPU_PERIOD,
      CpuQuota: Math.round(resources.cpus * CPU_PERIOD),
      PidsLimit: resources.processes,
      Runtime: runtime,
    },
  };
}

/** Unpacking this makes the user's folders in any image, with no process running as root and no volume to leak. */
export function folderArchive({ user }: DockerSettings): Promise<Buffer> {
  const archive = tar.pack();
  for (const path of [CONTAINER_ROOT, CONTAINER_STATE]) {
    archive.entry({ name: path.slice(1), type: 'directory', mode: 0o755, ...user });
  }
  archive.finalize();
  return buffer(archive);
}
