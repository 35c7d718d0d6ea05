import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { WorkspaceLabels } from '../provider.ts';

/** The workspace's root. The engine makes it, writable by the container's user. */
export const CONTAINER_ROOT = '/workspace';
/** Holds Kerf's own files. The engine makes it, writable by the container's user. */
export const CONTAINER_STATE = '/kerf';

/** The engine sets `HOME` to this. */
export const CONTAINER_HOME: string = `${CONTAINER_STATE}/home`;
export const CONTAINER_SCRATCH: string = `${CONTAINER_STATE}/scratch`;

/** The container's first process. While it waits it reaps orphans, and it outlives a command that kills all it can. */
export const IDLE_COMMAND: readonly string[] = [
  'sh',
  '-c',
  `trap 'exit 0' TERM; while :; do command eval 'sleep 2147483 & wait $!'; [ $? != 127 ] || exit 127; done`,
];

/** Its value is the workspace's id, which is also the container's name. */
export const WORKSPACE_LABEL = 'kerf.workspace';

export function newContainerId(): string {
  return `kerf-${randomBytes(6).toString('hex')}`;
}

export function isContainerId(id: string): boolean {
  return /^kerf-[0-9a-f]{12}$/.test(id);
}

/** A workspace's labels as strings, to store on its container. */
export function writeLabels(id: string, labels: WorkspaceLabels): Record<string, string> {
  return {
    [WORKSPACE_LABEL]: id,
    'kerf.owner': labels.owner,
    'kerf.run': labels.runId,
    'kerf.expires-at': String(labels.expiresAt),
  };
}

/** `undefined` when it is not ours. Labels alone don't prove that: a copy of a container inherits them. */
export function readLabels(name: string, values: Record<string, string> = {}): WorkspaceLabels | undefined {
  const { 'kerf.owner': owner, 'kerf.run': runId, 'kerf.expires-at': expiry } = values;
  if (!isContainerId(name) || values[WORKSPACE_LABEL] !== name) return undefined;
  const expiresAt = Number(expiry);
  if (owner === undefined || runId === undefined || Number.isNaN(expiresAt)) return undefined;
  return { owner, runId, expiresAt };
}

/** Built from the Dockerfile in `sandbox-docker`. It is never pulled, so no registry can supply another. */
export const DEFAULT_IMAGE = 'localhost/kerf-sandbox:latest';

/** What to tell a user who lacks the default image. */
export const DEFAULT_IMAGE_HINT: string = `Build it with \`docker build -t ${DEFAULT_IMAGE} packages/sandbox-docker\` in Kerf's checkout, or name another image.`;

/** The options that every provider of containers takes. */
export interface ContainerOptions {
  /** Any image with a POSIX shell and its usual utilities. By default, `localhost/kerf-sandbox:latest`. */
  image?: string;
  /** False by default. */
  network?: boolean;
  /** Variables to set for every command. None of the host's are passed on. */
  env?: Readonly<Record<string, string>>;
  /** The numbers of the user and group that commands run as; 1000 by default. */
  user?: { uid: number; gid?: number };
}

/** A container's limits. */
export interface ContainerResources {
  /** In MiB; 2,048 by default. */
  memoryMiB?: number;
  /** 2 by default. It may be a fraction. */
  cpus?: number;
}

export const VARIABLE_NAME: RegExp = /^[A-Za-z_]\w*$/;

/** Validates `ContainerOptions` and fills in the defaults. Extend it with your own. */
export const containerOptionsSchema = z.strictObject({
  image: z.string().regex(/^\S+$/, 'Give the name of an image').default(DEFAULT_IMAGE),
  network: z.boolean().default(false),
  env: z.record(z.string().regex(VARIABLE_NAME), z.string().regex(/^[^\0]*$/)).default({}),
  user: z
    .strictObject({ uid: z.int().nonnegative(), gid: z.int().nonnegative().optional() })
    .default({ uid: 1000 })
    .transform(({ uid, gid = uid }) => ({ uid, gid })),
});

/** Validates `ContainerResources` and fills in the defaults. */
export const resourcesSchema = z.strictObject({
  memoryMiB: z.int().min(16).default(2048),
  cpus: z.number().min(0.01).default(2),
});

/** Not `resolve`: what `link/..` means is for the file system to say. */
export function absolute(path: string): string {
  return path.startsWith('/') ? path : `${CONTAINER_ROOT}/${path}`;
}
