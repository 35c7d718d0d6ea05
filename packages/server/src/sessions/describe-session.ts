import type { SessionDetails, SessionSummary } from '@kerf/protocol';
import type { SessionState } from '@kerf/schema';
import { runningTurn } from '@kerf/schema';

export function statusOf(state: SessionState | undefined): SessionSummary['status'] {
  if (!state || !runningTurn(state)) return 'idle';
  return state.pendingPermissions.length > 0 ? 'waiting' : 'running';
}

export function detailsOf(state: SessionState): SessionDetails {
  const { info, messages: _, ...rest } = state;
  return { ...info, status: statusOf(state), ...rest };
}
