import { randomBytes } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import type { HostParts } from './confine/confine-workspace.ts';
import { hostFiles } from './files/host-files.ts';
import type { LocalWorkspaceOptions } from './options.ts';
import { commandEnvironment } from './processes/environment.ts';
import { execProgram } from './processes/exec-program.ts';
import { createLauncher } from './processes/launcher.ts';
import { ripgrepPath } from './processes/ripgrep.ts';
import { spawnProgram } from './processes/spawn-program.ts';
import type { Scratch } from './scratch.ts';

export interface Place {
  id: string;
  root: string;
  scratch: Scratch;
  /** The folder of all the provider's workspaces, which confinement hides. The user's own folder has none. */
  store?: string;
}

export function newWorkspaceId(): string {
  return randomBytes(6).toString('hex');
}

/** A workspace on this host, confined if the options say so. After a failure, nothing of it is running. */
export async function localWorkspace(place: Place, options: LocalWorkspaceOptions): Promise<Workspace> {
  const { host, parts } = hostWorkspace(place, options);
  const { confine } = options;
  if (!confine) return host;
  try {
    const { confineWorkspace } = await import('./confine/confine-workspace.ts');
    return await confineWorkspace(host, confine === true ? {} : confine, parts);
  } catch (error) {
    await host.dispose();
    throw error;
  }
}

function hostWorkspace(
  { id, root, scratch, store }: Place,
  options: LocalWorkspaceOptions,
): { host: Workspace; parts: HostParts } {
  let disposal: Promise<void> | undefined;
  const assertOpen = (): void => {
    if (disposal) throw new SandboxError(`The workspace ${id} was disposed of. Open or create another.`);
  };
  const absolute = (path: string): string => {
    assertOpen();
    // Not `resolve`: what `link/..` means is for the file system to say.
    return path.startsWith('/') ? path : `${root}/${path}`;
  };
  const environment = commandEnvironment(process.env, options, { disposable: store !== undefined });
  const launcher = createLauncher({
    id,
    absolute,
    environment,
    removeAtEnd: scratch.temporary ? scratch.path : undefined,
  });
  const dispose = (): Promise<void> => {
    disposal ??= launcher.endAll().finally(() => scratch.release());
    return disposal;
  };

  const host: Workspace = {
    id,
    root,
    hostRoot: root,
    get scratch() {
      if (!disposal) scratch.prepare();
      return scratch.path;
    },
    get ripgrepPath() {
      return ripgrepPath();
    },
    ...hostFiles(absolute),
    exec: (argv, execOptions) => execProgram(launcher, argv, execOptions),
    spawn: (argv, spawnOptions) => spawnProgram(launcher, argv, spawnOptions),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
  return { host, parts: { scratch: scratch.path, store, environment, givenEnv: options.env, absolute } };
}
