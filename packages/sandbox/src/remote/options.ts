import { z } from 'zod';

/** Built from the Dockerfile in `sandbox-docker`. It is never pulled, so no registry can supply another. */
export const DEFAULT_IMAGE = 'localhost/kerf-sandbox:latest';

export const BUILD_DEFAULT_IMAGE: string = `Build it with \`docker build -t ${DEFAULT_IMAGE} packages/sandbox-docker\` in Kerf's checkout, or name another image.`;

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

export interface ContainerResources {
  /** In MiB; 2,048 by default. */
  memoryMiB?: number;
  /** 2 by default. It may be a fraction. */
  cpus?: number;
}

export const VARIABLE_NAME: RegExp = /^[A-Za-z_]\w*$/;

export const containerOptionsSchema = z.strictObject({
  image: z.string().regex(/^\S+$/, 'Give the name of an image').default(DEFAULT_IMAGE),
  network: z.boolean().default(false),
  env: z.record(z.string().regex(VARIABLE_NAME), z.string().regex(/^[^\0]*$/)).default({}),
  user: z
    .strictObject({ uid: z.int().nonnegative(), gid: z.int().nonnegative().optional() })
    .default({ uid: 1000 })
    .transform(({ uid, gid = uid }) => ({ uid, gid })),
});

export const resourcesSchema = z.strictObject({
  memoryMiB: z.int().min(16).default(2048),
  cpus: z.number().min(0.01).default(2),
});
