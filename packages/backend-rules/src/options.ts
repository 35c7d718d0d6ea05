import type { ProjectOptions } from '@kerf/insight';
import { projectOptionsSchema } from '@kerf/insight';
import { parseOptions } from '@kerf/schema/utils';
import { z } from 'zod';

export interface RulesBackendOptions extends ProjectOptions {
  /** How each change is checked: `full`, the default, builds and tests, and `quick` only builds. */
  verify?: 'quick' | 'full' | 'off';
  /** Ends the answer to a request that no rule covers. It should say how to set a model in your program. */
  modelAdvice?: string;
}

export interface RulesSettings extends Required<Omit<RulesBackendOptions, keyof ProjectOptions>> {
  project: ProjectOptions;
}

const schema = z.looseObject({
  verify: z.enum(['quick', 'full', 'off']).default('full'),
  modelAdvice: z.string().default('Give one to `agentBackend` from `@kerf/agent`.'),
});

export function settingsOf(options: RulesBackendOptions): RulesSettings {
  const { verify, modelAdvice, ...project } = parseOptions('rulesBackend', schema, options);
  return { verify, modelAdvice, project: parseOptions('rulesBackend', projectOptionsSchema, project) };
}
