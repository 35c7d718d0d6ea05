import type { Verifier } from '@kerf/sandbox';
import { DEFAULTS } from '../settings/variables.ts';
import type { Assignment } from './backends.ts';
import type { Choices } from './choices.ts';
import { projectOptions } from './project-options.ts';

const SELF_HEAL_ATTEMPTS = 3;

export function verifyMode({ settings, choices }: Assignment): NonNullable<Choices['verify']> {
  return choices.verify ?? settings.values.KERF_VERIFY ?? DEFAULTS.KERF_VERIFY;
}

/** What checks a turn that says it is done. */
export function turnVerifier(assignment: Assignment): Verifier | undefined {
  const mode = verifyMode(assignment);
  if (mode === 'off') return undefined;
  return async (change) =>
    (await import('@kerf/insight')).verifier({
      ...projectOptions(assignment.settings, assignment.choices),
      mode,
    })(change);
}

export function selfHealAttempts({ settings, choices }: Assignment): number {
  return (choices.selfHeal ?? settings.values.KERF_SELF_HEAL ?? DEFAULTS.KERF_SELF_HEAL)
    ? SELF_HEAL_ATTEMPTS
    : 0;
}
