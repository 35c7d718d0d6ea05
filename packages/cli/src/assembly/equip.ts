import type { Equipment } from '@kerf/agent';
import type { PermissionAnswer } from '@kerf/schema';
import { warnOfNewGrants } from '../settings/prepare.ts';
import { type Assignment, BACKENDS } from './backends.ts';
import type { Choices } from './choices.ts';
import { chooseBackend } from './choose-backend.ts';
import { permissionOptions } from './permission-options.ts';
import { turnVerifier } from './verification.ts';

const ANSWERS: Record<NonNullable<Choices['approvals']>, PermissionAnswer> = {
  approve: { reply: 'once' },
  refuse: {
    reply: 'reject',
    feedback:
      'It needs approval, and there is no terminal to ask on. Go on without it, or tell the user to run again with --yes.',
  },
};

/** What one session works with. */
export async function equip(assignment: Assignment): Promise<Equipment> {
  const { settings, choices, info } = assignment;
  const { approvals } = choices;
  warnOfNewGrants(settings);
  return {
    ...(await BACKENDS[chooseBackend(settings, choices, info.modelID)](assignment)),
    permissions: { ...permissionOptions(settings, info.agent), scope: choices.scope },
    verify: turnVerifier(assignment),
    secrets: settings.secrets,
    answer: approvals && (() => ANSWERS[approvals]),
  };
}
