import { describeAlways, type PermissionAnswer, type PermissionRequest } from '@kerf/schema';
import { ShieldQuestionMark } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { focusComposer } from '../app/focus.ts';
import { useServer } from '../app/server.ts';
import { CommandLine } from '../code/code-block.tsx';
import { PatchView } from '../code/diff-view.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { useSessionStore } from './session-store.ts';

export function Approval({ request }: { request: PermissionRequest }): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const [note, setNote] = useState('');
  const { busy, error, run } = useAction();
  const { command, diff } = request.preview ?? {};

  function answer(reply: PermissionAnswer['reply']): void {
    void run(async () => {
      await client.reply(id, request.id, { reply, feedback: note.trim() || undefined });
      // The buttons are about to go, and the keyboard would be left nowhere.
      focusComposer();
    });
  }

  function reject(event: SubmitEvent): void {
    event.preventDefault();
    answer('reject');
  }

  const scope = request.requests.map(({ action, resource }) => revealHidden(`${action} ${resource}`));
  return (
    <form className="approval" aria-label={`Approve ${request.tool}`} onSubmit={reject}>
      <p className="approval-reason">
        <ShieldQuestionMark />
        <span>
          {revealHidden(request.reason)
            .split(/`([^`]+)`/)
            .map(codeIfOdd)}
        </span>
      </p>
      {command && <CommandLine command={command} />}
      {diff && <PatchView patch={diff} />}
      {!command && !diff && <pre className="command">{scope.join('\n')}</pre>}
      <p className="padded muted approval-always">{revealHidden(describeAlways(request))}</p>
      <div className="row wrap approval-answers">
        <button type="button" className="button primary" disabled={busy} onClick={() => answer('once')}>
          Allow once
        </button>
        <button type="button" className="button" disabled={busy} onClick={() => answer('always')}>
          Always allow
        </button>
        <input
          className="grow"
          aria-label="Note for the model"
          placeholder="Or say what to do instead"
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <button type="submit" className="button" disabled={busy}>
          Reject
        </button>
      </div>
      <ErrorMessage error={error} />
    </form>
  );
}

function codeIfOdd(text: string, position: number): ReactNode {
  return position % 2 === 1 ? <code key={position}>{text}</code> : text;
}
