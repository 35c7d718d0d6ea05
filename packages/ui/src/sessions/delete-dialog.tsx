import { RequestError } from '@kerf/client';
import { counted } from '@kerf/schema/text';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../app/dialog.tsx';
import { openSession } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { useSession, useWorktree } from '../thread/session-store.ts';

export function DeleteDialog({ onClose }: { onClose(): void }): ReactNode {
  const { client, refresh, sessions } = useServer();
  const { id, directory } = useSession(({ state }) => state.info);
  // A fork goes on in the same worktree.
  const isShared = sessions.some((other) => other.directory === directory && other.id !== id);
  const worktree = useWorktree();
  const branch = isShared ? undefined : worktree?.branch;
  /** How many of the worktree's files have not been brought back. */
  const [pending, setPending] = useState<number>();
  useEffect(() => {
    if (!branch) return;
    client.worktreeChanges(id).then(
      ({ files }) => setPending(files.length),
      () => {},
    );
  }, [client, id, branch]);

  const [wasRefused, setRefused] = useState(false);
  const loss = pending
    ? `That loses the changes to ${counted(pending, 'file')} that were not brought back.`
    : wasRefused && 'That loses changes that were not brought back.';

  function noteRefusal(error: unknown): never {
    if (error instanceof RequestError && error.code === 'worktree_conflict') setRefused(true);
    throw error;
  }

  async function remove(form: FormData): Promise<void> {
    // Only a loss that the person was shown is forced.
    if (form.has('worktree')) await client.removeWorktree(id, { force: Boolean(loss) }).catch(noteRefusal);
    await client.deleteSession(id);
    openSession(undefined);
    await refresh();
  }

  return (
    <Dialog title="Delete this session?" confirm="Delete" onConfirm={remove} onClose={onClose}>
      <p className="muted">
        Its history goes for good, and its turns can’t be undone. Your files stay as they are.
      </p>
      {pending !== undefined && (
        <label className="tick">
          <input key={String(loss)} type="checkbox" name="worktree" defaultChecked={!loss} />
          <span>Remove its worktree, {branch}</span>
          <span className={loss ? 'fault' : 'muted'}>
            {loss || 'It has no changes left to bring back. Folders that git ignores go with it.'}
          </span>
        </label>
      )}
      {branch && (
        <p className="muted">
          A worktree that you keep stays in <code>{directory}</code>. Start a session there to bring its
          changes back.
        </p>
      )}
    </Dialog>
  );
}
