import { rulesBackend } from '@kerf/backend-rules';
import type { Worker } from './backends.ts';

/** Work by rules, with no model. */
export function rulesWorker(): Worker {
  return { backend: rulesBackend() };
}
