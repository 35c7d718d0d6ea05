import type { Verifier } from '@kerf/sandbox';
import { parseOptions } from '@kerf/schema/parse';
import { z } from 'zod';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';

/** The options of `verifier`. */
export interface VerifierOptions extends ProjectOptions {
  /** `full`, the default, builds and tests; `quick` only builds. */
  mode?: 'quick' | 'full';
}

const modeSchema = z.object({ mode: z.enum(['quick', 'full']).default('full') });

/** For the `verify` option of `agentBackend`: runs the project's own checks after a change. */
export function verifier({ mode: given, ...options }: VerifierOptions = {}): Verifier {
  const { mode } = parseOptions('verifier', modeSchema, { mode: given });
  const projectOf = lazyProjects('verifier', options);
  return async ({ workspace, files, wholeProject, ...change }) =>
    (await projectOf(workspace)).verify({ mode, ...change, files: wholeProject ? undefined : files });
}
