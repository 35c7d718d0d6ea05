import { counted } from '@kerf/schema/text';
import { MessageSquare, Pencil, Send, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { IconButton } from '../app/buttons.tsx';
import { Collapsible } from '../app/collapsible.tsx';
import { restoreFocus } from '../app/focus.ts';
import { useServer } from '../app/server.ts';
import { useStored } from '../app/use-stored.ts';
import type { LineReview } from '../code/diff-lines.tsx';
import type { DiffLine } from '../code/file-diff.ts';
import { useSessionStore } from '../thread/session-store.ts';

const QUOTE_MAX_CHARS = 300;

interface Comment {
  /** The file and the line, in words. */
  place: string;
  code: string;
  text: string;
}

export interface Comments extends Omit<LineReview, 'split'> {
  list: Comment[];
  set(list: Comment[]): void;
}

function anchorOf(path: string, { kind, number, text }: DiffLine): Omit<Comment, 'text'> {
  const place = `${path}:${number}${kind === 'removed' ? ' (a removed line)' : ''}`;
  return { place, code: text.trim().slice(0, QUOTE_MAX_CHARS) };
}

const isAt = (a: Omit<Comment, 'text'>, b: Omit<Comment, 'text'>): boolean =>
  a.place === b.place && a.code === b.code;

/** The comments that have not been sent. Each keystroke is kept, so that closing the panel or a reload loses none. */
export function useComments(): Comments {
  const [stored, store] = useStored(sessionStorage, `comments.${useSessionStore().id}`);
  const [editing, edit] = useState<string>();
  const opener = useRef<Element>(null);
  const list: Comment[] = JSON.parse(stored || '[]');
  const set = (next: Comment[]): void => store(next.length > 0 ? JSON.stringify(next) : '');
  const written = list.filter(({ text }) => text.trim() !== '');

  function open(anchor: Omit<Comment, 'text'>): void {
    opener.current = document.activeElement;
    set(written.some((each) => isAt(each, anchor)) ? written : [...written, { ...anchor, text: '' }]);
    edit(anchor.place);
  }

  function close(next: Comment[]): void {
    set(next);
    edit(undefined);
    restoreFocus(opener.current?.isConnected ? opener.current : document.querySelector('.changes'));
  }

  return {
    list: written,
    set,
    onComment: (path, line) => open(anchorOf(path, line)),
    below(path, line) {
      if (list.length === 0) return null;
      const anchor = anchorOf(path, line);
      const comment = list.find((each) => isAt(each, anchor));
      if (!comment) return null;
      const remove = (): void => close(written.filter((each) => each !== comment));
      if (editing === comment.place) {
        const change = (text: string): void =>
          set(list.map((each) => (each === comment ? { ...each, text } : each)));
        return <Editor comment={comment} onChange={change} onDone={() => close(written)} onRemove={remove} />;
      }
      return (
        comment.text.trim() && (
          <div className="comment row">
            <p className="grow">{comment.text}</p>
            <IconButton icon={Pencil} label="Edit the comment" onClick={() => open(comment)} />
            <IconButton icon={Trash2} label="Delete the comment" onClick={remove} />
          </div>
        )
      );
    },
  };
}

interface EditorProps {
  comment: Comment;
  onChange(text: string): void;
  onDone(): void;
  onRemove(): void;
}

function Editor({ comment, onChange, onDone, onRemove }: EditorProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!isDone || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // Escape would close the panel too.
    event.stopPropagation();
    onDone();
  }
  return (
    <div className="comment editing">
      <textarea
        aria-label={`Comment on ${comment.place}`}
        placeholder="What should change here?"
        rows={2}
        value={comment.text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={onKeyDown}
        // biome-ignore lint/a11y/noAutofocus: the person has just asked for it
        autoFocus
      />
      <div className="row end">
        <button type="button" className="button quiet" onClick={onRemove}>
          Discard
        </button>
        <button type="button" className="button" title="Enter" onClick={onDone}>
          Add to review
        </button>
      </div>
    </div>
  );
}

/** Sends all of the comments as one message. It lists them, since some may be on lines that are not in view. */
export function SendComments({
  comments: { list, set },
  onSent,
}: {
  comments: Comments;
  onSent(): void;
}): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const { busy, error, run } = useAction();
  const attempt = useRef({ text: '', inputID: '' });
  if (list.length === 0) return null;

  async function send(): Promise<void> {
    const parts = list.map(({ place, code, text }) => `${place}\n> ${code}\n${text.trim()}`);
    const text = ['I have reviewed the changes. Deal with each comment.', ...parts].join('\n\n');
    if (attempt.current.text !== text) attempt.current = { text, inputID: crypto.randomUUID() };
    await client.prompt(id, attempt.current);
    attempt.current = { text: '', inputID: '' };
    set([]);
    onSent();
  }

  return (
    <div className="changes-foot review-foot">
      <ErrorMessage error={error} />
      <Collapsible
        className="comment-list"
        heading={
          <>
            <MessageSquare /> Your review
          </>
        }
        actions={
          <button type="button" className="button primary" disabled={busy} onClick={() => run(send)}>
            <Send /> Send {counted(list.length, 'comment')}
          </button>
        }
      >
        <ul className="file-list">
          {list.map((comment) => (
            <li key={comment.place + comment.code} className="row">
              <span className="grow">
                <code>{comment.place}</code> {comment.text}
              </span>
              <IconButton
                icon={Trash2}
                label={`Delete the comment on ${comment.place}`}
                onClick={() => {
                  set(list.filter((each) => each !== comment));
                  restoreFocus(document.querySelector('.changes'));
                }}
              />
            </li>
          ))}
        </ul>
      </Collapsible>
    </div>
  );
}
