import { SandboxError } from '@kerf/schema';
import type { SandboxProvider } from '../provider.ts';
import type { Workspace } from '../workspace.ts';
import { type Connection, connect, watchMemory } from './connection.ts';
import {
  CONTAINER_HOME,
  CONTAINER_ROOT,
  CONTAINER_SCRATCH,
  CONTAINER_STATE,
  isContainerId,
  newContainerId,
} from './container.ts';
import type { ContainerEngine } from './engine.ts';
import { execProgram } from './program.ts';
import { remoteFiles, walk } from './remote-files.ts';
import { spawnProgram } from './spawn-program.ts';

/** A provider that gives each workspace one of the engine's containers. */
export function remoteProvider(name: string, engine: ContainerEngine): SandboxProvider {
  return {
    name,
    async create({ labels, image, signal }) {
      signal?.throwIfAborted();
      const request = { labels, image, signal };
      await engine.prepare?.(request).finally(() => signal?.throwIfAborted());
      const id = newContainerId();
      try {
        await engine.start(id, request);
        const workspace = await remoteWorkspace(engine, { id, network: engine.network, isNew: true });
        if (signal?.aborted) await workspace.dispose();
        signal?.throwIfAborted();
        return workspace;
      } catch (error) {
        // Report the first failure, and not a failed clean-up.
        await engine.remove(id).catch(() => {});
        signal?.throwIfAborted();
        throw error;
      }
    },
    async list() {
      return (await engine.find()).map(({ id, labels }) => ({ id, labels }));
    },
    async attach(id) {
      const [found] = isContainerId(id) ? await engine.find(id) : [];
      if (found) return remoteWorkspace(engine, { id, network: found.network, isNew: false });
      throw new SandboxError(`There is no ${name} workspace ${id}. It may have been disposed of.`);
    },
  };
}

const UTILITIES = 'cat chmod find grep head mkdir mv readlink rm stat tail xargs';

const SURVEY = [
  `for _u in ${UTILITIES}; do command -v $_u >/dev/null || { printf 'the image has no %s.' $_u; _u=; break; }; done`,
  `[ -n "$_u" ] && mkdir -p ${CONTAINER_HOME} ${CONTAINER_SCRATCH} ${CONTAINER_STATE}/tmp 2>&1 && { command -v rg || echo; _memory_kills; :; }`,
].join('; ');

interface Survey {
  ripgrepPath?: string;
  memoryKills: number;
}

/** The workspace in a container. One that is not new may be broken, and must still be disposed of. */
async function remoteWorkspace(
  engine: ContainerEngine,
  { id, network, isNew }: { id: string; network: boolean | undefined; isNew: boolean },
): Promise<Workspace> {
  const connection = connect(engine, id);
  const { ripgrepPath, memoryKills } = await survey(connection, id).catch((error): Survey => {
    if (!isNew) return { memoryKills: 0 };
    connection.close();
    throw error;
  });
  const checkMemory = watchMemory(connection, memoryKills);
  const container = { connection, checkMemory };

  let disposal: Promise<void> | undefined;
  function dispose(): Promise<void> {
    connection.close();
    disposal ??= engine.remove(id).catch((error) => {
      disposal = undefined;
      throw error;
    });
    return disposal;
  }

  return {
    id,
    root: CONTAINER_ROOT,
    scratch: CONTAINER_SCRATCH,
    isolated: true,
    network,
    ripgrepPath,
    ...remoteFiles(connection),
    exec: (argv, options) => execProgram(container, argv, options),
    spawn: (argv, options) => spawnProgram(container, argv, options),
    walk: (directory, options) => walk(container, directory, options?.skip ?? []),
    checkMemory,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

async function survey(connection: Connection, id: string): Promise<Survey> {
  const { status, output } = await connection.ask(SURVEY);
  if (status !== 0) throw new SandboxError(`The workspace ${id} can't be used: ${output.toString().trim()}`);
  const [ripgrepPath, kills] = output.toString().split('\n');
  return { ripgrepPath: ripgrepPath || undefined, memoryKills: Number(kills ?? 0) };
}
