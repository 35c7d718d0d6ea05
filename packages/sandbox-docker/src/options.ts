import {
  type ContainerOptions,
  type ContainerResources,
  containerOptionsSchema,
  resourcesSchema,
} from '@kerf/sandbox/provider';
import { z } from 'zod';

export interface DockerSandboxOptions extends ContainerOptions {
  resources?: ContainerResources & {
    /** Processes and threads; 512 by default. */
    processes?: number;
  };
  /** A runtime that the engine has, such as `runsc`. */
  runtime?: string;
}

export const optionsSchema = containerOptionsSchema.extend({
  resources: resourcesSchema.extend({ processes: z.int().min(16).default(512) }).prefault({}),
  runtime: z.string().min(1).optional(),
});

export type DockerSettings = z.output<typeof optionsSchema>;
