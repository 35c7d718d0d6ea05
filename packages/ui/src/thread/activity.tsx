import { type Message, runningTurn, type SessionState, type Turn } from '@kerf/schema';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { formatDuration } from '../app/format.ts';
import { Approval } from './approval.tsx';
import { useSession } from './session-store.ts';

/** The foot of the thread: what the turn is doing now, and input that it has yet to take. */
export function Activity(): ReactNode {
  const state = useSession((live) => live.state);
  const turn = runningTurn(state);
  // The project's own checks ask too, and have no card to ask in.
  const unplaced = state.pendingPermissions.filter(({ callID }) => !hasCall(state.messages, callID));
  return (
    <div className="activity">
      {unplaced.map((request) => (
        <Approval key={request.id} request={request} />
      ))}
      <div role="status">{turn && <Progress state={state} turn={turn} />}</div>
      {state.pendingInputs.map(({ inputID, text, delivery }) => (
        <p key={inputID} className="typed pending">
          {text}
          <small>{delivery === 'queue' ? 'After this turn' : 'Before the next step'}</small>
        </p>
      ))}
    </div>
  );
}

function hasCall(messages: readonly Message[], callID: string): boolean {
  return messages.some(
    (message) =>
      'parts' in message && message.parts.some((part) => 'callID' in part && part.callID === callID),
  );
}

function Progress({ state, turn }: { state: SessionState; turn: Turn }): ReactNode {
  const now = useClock();
  const connected = useSession((live) => live.connected);
  const streaming = useSession(({ deltas }) => deltas.length > 0);
  const thinking = useSession(({ deltas }) => deltas.at(-1)?.type === 'reasoning.delta');
  const { retry, pendingPermissions } = state;
  if (!connected) return null;
  if (retry && !streaming) {
    return (
      <p className="notice" data-level="warn">
        <RefreshCw />
        <span>
          <strong>
            Retry {retry.attempt}
            {retry.maxRetries !== undefined && ` of ${retry.maxRetries}`}
            <span aria-hidden>{retry.retryAt > now && ` in ${formatDuration(retry.retryAt - now)}`}</span>.
          </strong>{' '}
          {retry.reason}
        </span>
      </p>
    );
  }
  const waiting = pendingPermissions.length > 0;
  return (
    <p className="progress">
      <span className="dot" data-status={waiting ? 'waiting' : 'running'} />
      {waiting ? 'Waiting for your answer' : thinking ? 'Thinking' : 'Working'}
      <span aria-hidden>{formatDuration(now - turn.startedAt)}</span>
    </p>
  );
}

function useClock(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
