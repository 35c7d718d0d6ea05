import { mkdirSync } from 'node:fs';
import type { Workspace } from '@kerf/sandbox';
import { type ContainerEngine, remoteProvider } from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';
import { attempt } from '../files/file-error.ts';
import type { ConfineOptions } from '../options.ts';
import { type Bubblewrap, startBubblewrap } from './bubblewrap.ts';
import type { Layout } from './mounts.ts';
import { openProgram } from './open-program.ts';

/**
 * The same folder, reached only from inside bubblewrap, as a container is. Files are too: a command could swap
 * a link between a check and a write on the host. Disposing of it disposes of `host`.
 */
export async function confineWorkspace(
  host: Workspace,
  { network = false, toolchains = [] }: ConfineOptions,
  hidden: readonly string[] = [],
): Promise<Workspace> {
  const { id, root, ripgrepPath } = host;
  if (process.platform !== 'linux') {
    throw new SandboxError("Can't confine commands: bubblewrap runs only on Linux. Use a container.");
  }
  if (root === '/') throw new SandboxError("Can't confine commands to /. Name the project's folder.");
  const [scratch, pipes] = [`${host.scratch}/files`, `${host.scratch}/pipes`];
  for (const path of [scratch, pipes]) attempt('make', path, () => mkdirSync(path, { recursive: true }));
  const readable = [pipes, ...toolchains, ...(ripgrepPath ? [ripgrepPath] : [])];
  const engine = engineOf(host, { root, scratch, readable, hidden, network }, pipes);
  const labels = { owner: 'local', runId: id, expiresAt: 0 };
  const inside = await remoteProvider('confined', engine).create({ labels });

  const absolute = (path = '.'): string => (path.startsWith('/') ? path : `${root}/${path}`);
  const { readMany, walk, dispose } = inside;
  return {
    id,
    root,
    scratch,
    hostRoot: root,
    ripgrepPath,
    isolated: true,
    network,
    exec: (argv, options) => inside.exec(argv, { ...options, cwd: absolute(options?.cwd) }),
    spawn: (argv, options) => inside.spawn(argv, { ...options, cwd: absolute(options?.cwd) }),
    stat: (path, options) => inside.stat(absolute(path), options),
    realpath: (path) => inside.realpath(absolute(path)),
    readBytes: (path, range) => inside.readBytes(absolute(path), range),
    writeFile: (path, data, options) => inside.writeFile(absolute(path), data, options),
    remove: (path, options) => inside.remove(absolute(path), options),
    readMany: readMany && ((paths, options) => readMany(paths.map(absolute), options)),
    walk: walk && ((directory, options) => walk(absolute(directory), options)),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function engineOf(host: Workspace, layout: Layout, pipes: string): ContainerEngine {
  let started: Promise<Bubblewrap> | undefined;
  // A command may end the sandbox that it runs in.
  const running = (): Promise<Bubblewrap> => {
    const start = (): Promise<Bubblewrap> => startBubblewrap(host, layout);
    started = started?.then((sandbox) => (sandbox.alive ? sandbox : start()), start) ?? start();
    return started;
  };
  return {
    network: layout.network,
    start: async () => void (await running()),
    find: async () => [],
    open: async (_id, argv, listener) =>
      openProgram({ host, sandbox: await running(), folder: pipes }, argv, listener),
    explain: async () => undefined,
    remove: () => host.dispose(),
  };
}
