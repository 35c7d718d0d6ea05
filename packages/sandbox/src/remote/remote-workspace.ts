import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../workspace.ts';
import { type Connection, connect } from './connection.ts';
import type { Engine } from './engine.ts';
import { execProgram } from './exec-program.ts';
import { CONTAINER_HOME, CONTAINER_ROOT, CONTAINER_SCRATCH, CONTAINER_STATE } from './layout.ts';
import { watchMemory } from './memory.ts';
import { remoteFiles } from './remote-files.ts';
import { spawnProgram } from './spawn-program.ts';
import { walk } from './walk.ts';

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
export async function remoteWorkspace(
  engine: Engine,
  { id, network, isNew }: { id: string; network: boolean | undefined; isNew: boolean },
): Promise<Workspace> {
  const connection = connect(engine, id);
  const { ripgrepPath, memoryKills } = await survey(connection, id).catch((error): Survey => {
    if (!isNew) return { memoryKills: 0 };
    connection.close();
    throw error;
  });
  const checkMemory = watchMemory(connection, memoryKills);
  const runtime = { connection, checkMemory };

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
    exec: (argv, options) => execProgram(runtime, argv, options),
    spawn: (argv, options) => spawnProgram(runtime, argv, options),
    walk: (directory, options) => walk(runtime, directory, options?.skip ?? []),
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
