import { type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { ErrorMessage, useAction } from './action.tsx';
import { restoreFocus } from './focus.ts';

interface Props {
  title: string;
  confirm: string;
  onConfirm(form: FormData): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A modal question, which stays open if carrying out the answer fails. */
export function Dialog({ title, confirm, onConfirm, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { busy, error, run } = useAction();
  const close = (): void => dialog.current?.close();
  useEffect(() => {
    dialog.current?.showModal();
    return () => restoreFocus();
  }, []);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void run(() => onConfirm(form).then(close));
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form className="sheet" onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        <ErrorMessage error={error} />
        <div className="row end">
          <button type="button" className="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" className="button primary" disabled={busy}>
            {confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}
