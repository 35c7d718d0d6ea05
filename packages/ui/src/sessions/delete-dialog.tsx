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

  async function remove(form: FormData): Promise<void> {
    // Only a loss that the person was shown is forced.
    if (form.has('worktree')) await client.removeWorktree(id, { force: Boolean(pending) });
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
          <input type="checkbox" name="worktree" defaultChecked={pending === 0} />
          <span>Remove its worktree, {branch}</span>
          <span className={pending > 0 ? 'fault' : 'muted'}>
            {pending > 0
              ? `That loses the changes to ${counted(pending, 'file')} that were not brought back.`
              : 'It has no changes left to bring back. Files that git ignores go with it.'}
          </span>
        </label>
      )}
    </Dialog>
  );
}
