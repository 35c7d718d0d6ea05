import { acpBackend } from '@kerf/backend-acp';
import { requireAcpAgent } from '../settings/acp-agent.ts';
import type { Assignment, Worker } from './backends.ts';
import { selfHealAttempts } from './verification.ts';

/** Another agent, whose requests the session's rules and approvals answer. */
export function acpWorker(assignment: Assignment): Worker {
  return {
    backend: acpBackend(requireAcpAgent(assignment.settings)),
    selfHealAttempts: selfHealAttempts(assignment),
  };
}
