import { ComposerPrimitive, useAui, useAuiState, useThreadViewport } from '@assistant-ui/react';
import { type Delivery, runningTurn } from '@kerf/schema';
import { ArrowUp, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { useServer } from '../app/server.ts';
import { useSession, useSessionStore } from './session-store.ts';

const PLACEHOLDERS = {
  idle: 'Describe a task, or ask about the code',
  running: 'Type to steer it as it works',
  asking: 'Press ↑ to answer, or type to steer it',
};

export function Composer({ onStop }: { onStop(): void }): ReactNode {
  const aui = useAui();
  const scrollToBottom = useThreadViewport((viewport) => viewport.scrollToBottom);
  const running = useSession(({ state }) => runningTurn(state) !== undefined);
  const asking = useSession(({ state }) => state.pendingPermissions.length > 0);
  const store = useSessionStore();
  const text = useSavedDraft();
  useReturnedInput();
  const empty = text.trim() === '';

  function send(event: { preventDefault(): void }, delivery: Delivery): void {
    event.preventDefault();
    if (empty) return;
    aui.composer.setRunConfig({ custom: { delivery } });
    aui.composer.send();
    scrollToBottom({ behavior: 'instant' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && event.altKey) send(event, 'queue');
    if (event.key === 'Escape' && running) onStop();
    if (event.key === 'ArrowUp' && text === '') goUp(event);
  }

  /** Focuses a pending approval, or else recalls the last message sent. */
  function goUp(event: KeyboardEvent): void {
    event.preventDefault();
    if (asking) document.querySelector<HTMLElement>('.approval-answers button')?.focus();
    else
      aui.composer.setText(
        store.snapshot().state.messages.findLast((sent) => sent.role === 'user')?.text ?? '',
      );
  }

  return (
    <ComposerPrimitive.Root className="composer" onSubmit={(event) => send(event, 'steer')}>
      <ComposerPrimitive.Input
        aria-label="Message"
        placeholder={PLACEHOLDERS[asking ? 'asking' : running ? 'running' : 'idle']}
        maxRows={12}
        cancelOnEscape={false}
        addAttachmentOnPaste={false}
        onKeyDown={onKeyDown}
        autoFocus
      />
      <div className="row">
        <AgentChoice />
        <span className="grow" />
        {running && !empty && (
          <button
            type="button"
            className="button quiet"
            title="Alt+Enter"
            onClick={(event) => send(event, 'queue')}
          >
            Send after this turn
          </button>
        )}
        {running && (
          <button type="button" className="button" title="Escape" onClick={onStop}>
            <Square className="filled" /> Stop
          </button>
        )}
        <button
          type="submit"
          className="button primary square"
          aria-label="Send"
          title="Enter"
          disabled={empty}
        >
          <ArrowUp />
        </button>
      </div>
    </ComposerPrimitive.Root>
  );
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

function AgentChoice(): ReactNode {
  const { client, agents } = useServer();
  const { id, agent } = useSession(({ state }) => state.info);
  const { error, run } = useAction();
  return (
    <>
      <select
        aria-label="Agent"
        value={agent}
        onChange={({ target }) => run(() => client.updateSession(id, { agent: target.value }))}
      >
        {agents.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <ErrorMessage error={error} />
    </>
  );
}
