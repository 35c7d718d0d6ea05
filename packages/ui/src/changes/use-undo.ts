import { RequestError } from '@kerf/client';
import type { RouteInput } from '@kerf/protocol';
import { runningTurn, type SessionState, turnToUndo } from '@kerf/schema';
import { type MouseEvent, useState } from 'react';
import { useAction } from '../app/action.tsx';
import { useServer } from '../app/server.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';

export interface UndoRequest extends Pick<RouteInput<'undo'>, 'only' | 'keep'> {
  action: 'undo' | 'redo';
  turnID: string;
  force?: string[];
}

/** The undos and redos that one view of the changes asks for, and how the last one went. */
export interface Undo {
  /** The props of a button that makes this request. */
  button(request: UndoRequest): { disabled: boolean; onClick(event: MouseEvent): void };
  /** The files that stopped the last request. */
  conflict?: { request: UndoRequest; paths: string[] };
  error?: Error;
  notes: string[];
  forgetConflict(): void;
}

export function useUndo(): Undo {
  const { client } = useServer();
  const { id } = useSessionStore();
  const state = useSession((live) => live.state);
  const [last, setLast] = useState<UndoRequest>();
  const [notes, setNotes] = useState<string[]>([]);
  const { busy, error, run } = useAction();
  const paths = error instanceof RequestError ? error.paths : undefined;
  return {
    button: (request) => ({
      disabled: busy || obstacleTo(request, state) !== undefined,
      onClick({ detail, currentTarget }) {
        // The second click of a double click may land on a button that the first one brought up.
        if (detail > 1) return;
        // A button that is disabled or removed would drop the keyboard's focus.
        currentTarget.closest('section')?.focus();
        setLast(request);
        setNotes([]);
        const { action, ...choice } = request;
        void run(async () => setNotes((await client[action](id, choice)).notes));
      },
    }),
    conflict: paths && last && { request: last, paths },
    error: paths ? undefined : error,
    notes,
    forgetConflict: () => setLast(undefined),
  };
}

export function obstacleTo({ action, turnID }: UndoRequest, state: SessionState): string | undefined {
  if (runningTurn(state)) return 'Stop the turn that is running first.';
  if (!state.turns.findLast(({ id }) => id === turnID)?.undoable)
    return 'This turn worked on a copy, so there is nothing here to undo.';
  if (action === 'undo') return turnToUndo(state)?.id === turnID ? undefined : 'Undo the later turns first.';
  return state.undos?.at(-1)?.turnID === turnID ? undefined : 'Only the last undo can be redone.';
}
