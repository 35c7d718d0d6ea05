import { useAui, useAuiState } from '@assistant-ui/react';
import { useEffect, useState } from 'react';
import { focusComposer } from '../app/focus.ts';
import { useCommands } from '../commands/commands.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';

/** The text in the message box. What a command or a stopped turn gives back is put before it. */
export function useDraft(): string {
  const aui = useAui();
  const { onDraft } = useCommands();
  const text = useSavedDraft();
  useReturnedInput();
  useEffect(
    () =>
      onDraft((given) => {
        aui.composer.setText([given, aui.composer.getState().text].filter(Boolean).join('\n\n'));
        focusComposer();
      }),
    [aui, onDraft],
  );
  return text;
}

/** The unsent text, saved so that it survives a reload or a visit to another session. */
function useSavedDraft(): string {
  const aui = useAui();
  const key = `kerf.draft.${useSessionStore().id}`;
  const text = useAuiState(({ composer }) => composer.text);
  const [kept] = useState(() => sessionStorage.getItem(key) ?? '');
  // Only once, as it would overwrite later typing.
  useEffect(() => aui.composer.setText(kept), []);
  useEffect(() => {
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // A paste past the storage quota stays in the box all the same.
    }
  }, [key, text]);
  return text;
}

/** Puts messages that an interrupt or a failure left unsent back in the box, before what has been typed since. */
function useReturnedInput(): void {
  const aui = useAui();
  const key = `kerf.returned.${useSessionStore().id}`;
  const turns = useSession(({ state }) => state.turns);
  // What came back before the last turn has been passed over since.
  const [firstTurn] = useState(Math.max(0, turns.length - 1));
  useEffect(() => {
    const returned = turns.slice(firstTurn).flatMap(({ returnedInputs = [] }) => returnedInputs);
    const lastRestored = sessionStorage.getItem(key);
    const fresh = returned.slice(returned.findIndex(({ inputID }) => inputID === lastRestored) + 1);
    const last = fresh.at(-1);
    if (!last) return;
    sessionStorage.setItem(key, last.inputID);
    const texts = [...fresh.map(({ text }) => text), aui.composer.getState().text];
    aui.composer.setText(texts.filter(Boolean).join('\n\n'));
  }, [aui, key, turns, firstTurn]);
}
