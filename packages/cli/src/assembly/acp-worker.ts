import { acpBackend } from '@kerf/backend-acp';
import { requireAcpAgent } from '../settings/acp-agent.ts';
import type { Assignment, Worker } from './backends.ts';

/** Another agent, whose requests the session's rules and approvals answer. */
export function acpWorker({ settings }: Assignment): Worker {
  return { backend: acpBackend(requireAcpAgent(settings)) };
}
