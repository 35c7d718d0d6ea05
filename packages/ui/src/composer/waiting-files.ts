import { hasInput } from '@kerf/schema';
import { useEffect, useEffectEvent } from 'react';
import { useSession, useSessionStore } from '../thread/session-store.ts';

interface Sent {
  sessionID: string;
  files: readonly File[];
  /** It has been seen in the session's state, so its absence means that it was withdrawn. */
  hasArrived?: boolean;
}

/** The files of each message that this tab has sent and no turn has taken, by its input's id. */
export const waitingFiles = new Map<string, Sent>();

/** Calls `restore` with the files of a message that is withdrawn, or that a stopped turn gives back. */
export function useReturnedFiles(restore: (files: readonly File[]) => void): void {
  const store = useSessionStore();
  const seq = useSession(({ state, loaded }) => (loaded && waitingFiles.size > 0 ? state.seq : 0));
  const settle = useEffectEvent(() => {
    const { state } = store.snapshot();
    for (const [id, sent] of waitingFiles) {
      if (sent.sessionID !== store.id) continue;
      sent.hasArrived ||= hasInput(state, id);
      if (!sent.hasArrived || state.pendingInputs.some(({ inputID }) => inputID === id)) continue;
      waitingFiles.delete(id);
      if (!state.messages.some((message) => message.id === id)) restore(sent.files);
    }
  });
  useEffect(() => {
    if (seq > 0) settle();
  }, [seq]);
}
