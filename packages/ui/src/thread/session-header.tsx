import { costText } from '@kerf/schema/text';
import { Cpu, FileDiff, Pencil, Trash2 } from 'lucide-react';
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
  const [dialog, setDialog] = useState<'rename' | 'model' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const rename = (form: FormData): Promise<unknown> =>
    client.updateSession(info.id, { title: String(form.get('title')) });

  const switchModel = (form: FormData): Promise<unknown> =>
    client.updateSession(info.id, { model: String(form.get('model')).trim() });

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
      {info.model && <span className="muted clip when-wide">{info.model}</span>}
      <Gauge />
      <IconButton icon={Cpu} label="Switch model" onClick={() => setDialog('model')} />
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
      {dialog === 'model' && (
        <Dialog title="Switch this session’s model" confirm="Switch" onConfirm={switchModel} onClose={close}>
          <label className="field">
            Model, as provider/name
            <input name="model" defaultValue={info.model} spellCheck={false} required />
          </label>
          <p className="muted">
            It does the work from the next turn. <code>kerf models</code> lists those that you can use.
          </p>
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

/** How full the context is, and what has been spent so far. */
function Gauge(): ReactNode {
  const { health } = useServer();
  const contextWindow = useSession(({ state }) => state.info.contextWindow) ?? health.contextWindow;
  const used = useSession(({ state }) => state.contextTokens);
  const { inputTokens, outputTokens, cachedTokens, costUsd } = useSession(({ state }) => state.usage);
  if (used + inputTokens === 0) return null;
  return (
    <div className="gauge">
      <span className="when-wide">
        {formatTokens(inputTokens)} in{cachedTokens > 0 && ` (${formatTokens(cachedTokens)} cached)`} ·{' '}
        {formatTokens(outputTokens)} out
      </span>
      {costUsd !== undefined && <span title="The cost of this session">{costText(costUsd)}</span>}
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
