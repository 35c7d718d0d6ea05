import { FileDiff, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../app/buttons.tsx';
import { Dialog } from '../app/dialog.tsx';
import { baseName, formatTokens, shortPath } from '../app/format.ts';
import { openSession } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { titleOf } from '../sessions/group-sessions.ts';
import { useSession } from './session-store.ts';

interface Props {
  changesShown: boolean;
  onToggleChanges(): void;
}

export function SessionHeader({ changesShown, onToggleChanges }: Props): ReactNode {
  const { client, refresh } = useServer();
  const info = useSession(({ state }) => state.info);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const rename = (form: FormData): Promise<unknown> =>
    client.updateSession(info.id, { title: String(form.get('title')) });

  async function remove(): Promise<void> {
    await client.deleteSession(info.id);
    openSession(undefined);
    await refresh();
  }

  return (
    <>
      <h1 className="title clip">{titleOf(info)}</h1>
      <span className="muted clip when-wide" title={shortPath(info.directory)}>
        {baseName(info.directory)}
      </span>
      <span className="grow" />
      <Gauge />
      <IconButton icon={Pencil} label="Rename session" onClick={() => setDialog('rename')} />
      <IconButton icon={Trash2} label="Delete session" onClick={() => setDialog('delete')} />
      <IconButton icon={FileDiff} label="Changes" aria-pressed={changesShown} onClick={onToggleChanges} />
      {dialog === 'rename' && (
        <Dialog title="Rename this session" confirm="Rename" onConfirm={rename} onClose={close}>
          <label className="field">
            Title
            <input name="title" defaultValue={info.title} maxLength={200} required />
          </label>
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Dialog title="Delete this session?" confirm="Delete" onConfirm={remove} onClose={close}>
          <p className="muted">
            Its history goes for good, and its turns can’t be undone. Your files stay as they are.
          </p>
        </Dialog>
      )}
    </>
  );
}

/** How full the context is, and the tokens spent so far. */
function Gauge(): ReactNode {
  const { contextWindow } = useServer().health;
  const used = useSession(({ state }) => state.contextTokens);
  const { inputTokens, outputTokens, cachedTokens } = useSession(({ state }) => state.usage);
  if (used + inputTokens === 0) return null;
  return (
    <div className="gauge">
      <span className="when-wide">
        {formatTokens(inputTokens)} in{cachedTokens > 0 && ` (${formatTokens(cachedTokens)} cached)`} ·{' '}
        {formatTokens(outputTokens)} out
      </span>
      {contextWindow > 0 && (
        <span
          className="row"
          title={`Context: ${formatTokens(used)} of ${formatTokens(contextWindow)} tokens`}
        >
          <meter aria-label="Context used" value={used} max={contextWindow} high={0.75 * contextWindow} />
          {Math.round((100 * used) / contextWindow)}%
        </span>
      )}
    </div>
  );
}
