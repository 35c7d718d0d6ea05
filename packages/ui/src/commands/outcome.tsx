import type { CommandResult } from '@kerf/schema';
import { LoaderCircle, X } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { ErrorMessage } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { focusComposer, restoreFocus } from '../app/focus.ts';
import { useOptionList } from '../app/option-list.tsx';
import { PatchView } from '../code/diff-view.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { type Outcome, OutcomeContext, useCommands } from './commands.ts';

type Choice = NonNullable<CommandResult['choice']>;

/** What the last command said, above the message box. */
export function OutcomeCard(): ReactNode {
  const { dismiss } = useCommands();
  const { line, result: { text, diff, choice } = {}, error, busy } = use(OutcomeContext) ?? {};
  const isShown = !choice && (text || diff || error || busy);
  useEffect(() => {
    if (!isShown || busy) return;
    // The message box has its own use for the key.
    const onKeyDown = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Escape' && !(target instanceof HTMLTextAreaElement) && close();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  function close(): void {
    dismiss();
    focusComposer();
  }
  return (
    <div role="status" className="outcome-place">
      {isShown && (
        <div className="outcome" data-busy={busy}>
          <div className="row">
            {busy && <LoaderCircle />}
            <span className="grow clip mono muted">{line}</span>
            <IconButton icon={X} label="Dismiss" onClick={close} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
          <div className="outcome-body" tabIndex={0}>
            <ErrorMessage error={error} />
            {text && <Said text={text} />}
            {diff && <PatchView patch={diff} />}
          </div>
        </div>
      )}
    </div>
  );
}

/** Text with runs of spaces is laid out in columns. */
function Said({ text }: { text: string }): ReactNode {
  return <p className={text.includes('  ') ? 'said mono' : 'said'}>{revealHidden(text)}</p>;
}

/** The question that the last command asked. */
export function ChoiceDialog(): ReactNode {
  const outcome = use(OutcomeContext);
  const choice = outcome?.result?.choice;
  return choice && <Question outcome={outcome} choice={choice} />;
}

function Question({ outcome, choice }: { outcome: Outcome; choice: Choice }): ReactNode {
  const { dismiss } = useCommands();
  const dialog = useRef<HTMLDialogElement>(null);
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    dialog.current?.showModal();
    return () => restoreFocus(opener);
  }, [opener]);
  return (
    <dialog ref={dialog} className="picker" aria-label={choice.title} onClose={dismiss}>
      <div className="row">
        <h2 className="grow">{revealHidden(choice.title)}</h2>
        <IconButton icon={X} label="Cancel" tabIndex={-1} onClick={dismiss} />
      </div>
      {outcome.result?.text && <Said text={outcome.result.text} />}
      <Options key={outcome.line} outcome={outcome} choice={choice} />
      <ErrorMessage error={outcome.error} />
    </dialog>
  );
}

function Options({ outcome, choice }: { outcome: Outcome; choice: Choice }): ReactNode {
  const { run } = useCommands();
  const [query, setQuery] = useState('');
  const field = useRef<HTMLInputElement>(null);
  // The dialog opens after this is drawn, and would give the focus to its first button.
  useEffect(() => queueMicrotask(() => field.current?.focus()), []);
  const words = query.toLowerCase().split(/\s+/);
  const options = choice.options.filter(({ label, description = '' }) =>
    words.every((word) => `${label} ${description}`.toLowerCase().includes(word)),
  );
  // No list has every model that a provider serves.
  const isModel = outcome.line === '/model';
  const name = query.trim();
  if (isModel && /^\S+\/\S+$/.test(name) && !options.some(({ label }) => label === name))
    options.push({ label: name, description: 'Use this name', line: `/model ${name}` });
  const ranked = options.toSorted((a, b) => Number(b.label === name) - Number(a.label === name));
  const { list, aria, onKeyDown } = useOptionList(
    { label: choice.title, query, options: ranked },
    ({ line }) => {
      if (!outcome.busy) void run(line);
    },
  );
  return (
    <>
      <input
        ref={field}
        role="combobox"
        aria-label="Filter"
        aria-expanded={options.length > 0}
        placeholder={isModel ? 'Filter, or type provider/name' : 'Filter'}
        spellCheck={false}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onKeyDown}
        {...aria}
      />
      {list ?? <p className="padded muted">Nothing matches.</p>}
    </>
  );
}
