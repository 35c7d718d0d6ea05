import { ComposerPrimitive, useAui, useThreadViewport } from '@assistant-ui/react';
import { type Delivery, runningTurn } from '@kerf/schema';
import { ArrowUp, Paperclip, Square } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, use, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { focusComposer } from '../app/focus.ts';
import { useOptionList } from '../app/option-list.tsx';
import { useServer } from '../app/server.ts';
import { OutcomeContext, useCommands } from '../commands/commands.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';
import { type Completion, useCompletions } from './completion.ts';
import { useDraft } from './draft.ts';
import { TurnSettings } from './settings.tsx';
import { UploadChips, useUploads } from './uploads.tsx';
import { useSend } from './use-send.ts';

const PLACEHOLDERS = {
  idle: 'Describe a task. @ for files, / for commands',
  running: 'Type to steer it as it works',
  asking: 'Press ↑ to answer, or type to steer it',
};

export function Composer({ onSend }: { onSend(): void }): ReactNode {
  const aui = useAui();
  const { client } = useServer();
  const store = useSessionStore();
  const scrollToBottom = useThreadViewport((viewport) => viewport.scrollToBottom);
  const running = useSession(({ state }) => runningTurn(state) !== undefined);
  const asking = useSession(({ state }) => state.pendingPermissions.length > 0);
  const outcome = use(OutcomeContext);
  const { dismiss } = useCommands();
  const text = useDraft();
  const uploads = useUploads();
  const sender = useSend(uploads);
  const stopping = useAction();
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  /** How many characters follow the caret. */
  const [tailLength, setTailLength] = useState(0);
  const [closedAt, closeAt] = useState<string>();
  const head = text.slice(0, Math.max(0, text.length - tailLength));
  const options = useCompletions(closedAt === text ? '' : head);
  const completions = useOptionList({ label: 'Completions', query: head, options }, complete);
  const empty = text.trim() === '';
  const canStop = running || outcome?.busy;

  function complete(option: Completion): void {
    flushSync(() => aui.composer.setText(option.head + text.slice(head.length)));
    input.current?.setSelectionRange(option.head.length, option.head.length);
  }

  function send(event: { preventDefault(): void }, delivery: Delivery): void {
    event.preventDefault();
    if (empty) return;
    void sender.send(text, delivery);
    onSend();
    scrollToBottom({ behavior: 'instant' });
  }

  function stop(): void {
    void stopping.run(() => client.interrupt(store.id));
    focusComposer();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, shiftKey } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Enter' && altKey) send(event, 'queue');
    // What has been typed in full needs no completing.
    const isWhole = key === 'Enter' && options.some((option) => option.head === `${head} `);
    if (!isWhole && !altKey && completions.onKeyDown(event)) return;
    if (key === 'Tab' && !shiftKey && options.length > 0) {
      event.preventDefault();
      completions.chooseActive();
    }
    if (key === 'Escape') backOut();
    if (key === 'ArrowUp' && text === '') goUp(event);
  }

  function backOut(): void {
    if (options.length > 0) closeAt(text);
    else if (outcome?.error || outcome?.result?.text || outcome?.result?.diff) dismiss();
    else if (canStop) stop();
  }

  /** Focuses a pending approval, or else recalls the last message sent. */
  function goUp(event: KeyboardEvent): void {
    event.preventDefault();
    const last = store.snapshot().state.messages.findLast((sent) => sent.role === 'user');
    if (asking) document.querySelector<HTMLElement>('.approval-answers button')?.focus();
    else aui.composer.setText(last?.typed ?? last?.text ?? '');
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Text that is copied from an office program comes with a picture of itself.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    uploads.add(files);
  }

  return (
    <>
      <ErrorMessage error={sender.error ?? uploads.error ?? stopping.error} />
      <ComposerPrimitive.Root
        className="composer"
        data-dragging={uploads.dragging}
        onSubmit={(event) => send(event, 'steer')}
      >
        {completions.list}
        <UploadChips uploads={uploads} />
        <ComposerPrimitive.Input
          ref={input}
          aria-label="Message"
          aria-autocomplete="list"
          placeholder={
            uploads.dragging
              ? 'Drop to attach'
              : PLACEHOLDERS[asking ? 'asking' : running ? 'running' : 'idle']
          }
          maxRows={12}
          cancelOnEscape={false}
          addAttachmentOnPaste={false}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onSelect={({ currentTarget: { value, selectionEnd } }) =>
            setTailLength(value.length - selectionEnd)
          }
          autoFocus
          {...completions.aria}
        />
        <div className="row composer-foot">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              uploads.add(target.files ?? []);
              target.value = '';
            }}
          />
          <IconButton icon={Paperclip} label="Attach files" onClick={() => picker.current?.click()} />
          <TurnSettings />
          <span className="grow" />
          {running && !empty && (
            <button
              type="button"
              className="button quiet when-roomy"
              title="Alt+Enter"
              onClick={(event) => send(event, 'queue')}
            >
              Send after this turn
            </button>
          )}
          {canStop && (
            <button type="button" className="button" title="Escape" onClick={stop}>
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
    </>
  );
}
