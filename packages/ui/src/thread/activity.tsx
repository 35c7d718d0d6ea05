import { type Message, runningTurn, type SessionState, type Turn } from '@kerf/schema';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { formatDuration } from '../app/format.ts';
import { useServer } from '../app/server.ts';
import { useCommands } from '../commands/commands.ts';
import { waitingFiles } from '../composer/waiting-files.ts';
import { Approval } from './approval.tsx';
import { useSession, useSessionStore } from './session-store.ts';
import { Typed } from './typed.tsx';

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
      {state.pendingInputs.map((input) => (
        <Waiting key={input.inputID} input={input} />
      ))}
    </div>
  );
}

function Waiting({
  input: { inputID, text, delivery, uploads = [] },
}: {
  input: SessionState['pendingInputs'][number];
}): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const { show } = useCommands();
  const names = uploads.map(({ name }) => name).join(', ');
  const withdraw = (): unknown =>
    show('Withdraw', async () => {
      // Only the tab that sent the files has them, and only until it is reloaded.
      const note = names && !waitingFiles.has(inputID) ? `Attach ${names} again.` : undefined;
      const { withdrawn } = await client.withdraw(id, inputID);
      return withdrawn ? { draft: text, text: note } : { text: 'The turn has taken it already.' };
    });
  return (
    <Typed text={text}>
      <small>
        {names && `With ${names} · `}
        {delivery === 'queue' ? 'After this turn' : 'Before the next step'} ·{' '}
        <button type="button" className="link" onClick={withdraw}>
          Withdraw
        </button>
      </small>
    </Typed>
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
