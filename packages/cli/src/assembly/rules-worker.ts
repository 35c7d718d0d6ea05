import { rulesBackend } from '@kerf/backend-rules';
import { howToSetModel } from '../settings/choose-model.ts';
import type { Assignment, Worker } from './backends.ts';
import { projectOptions } from './project-options.ts';
import { verifyMode } from './verification.ts';

/** Work by rules, with no model. */
export function rulesWorker(assignment: Assignment): Worker {
  const { settings } = assignment;
  const { OPENAI_MODEL, ANTHROPIC_MODEL } = settings.values;
  const modelAdvice =
    (OPENAI_MODEL ?? ANTHROPIC_MODEL) ? 'One is set: leave out --backend rules.' : howToSetModel(settings);
  return {
    backend: rulesBackend({
      ...projectOptions(settings, assignment.choices),
      verify: verifyMode(assignment),
      modelAdvice,
    }),
  };
}
