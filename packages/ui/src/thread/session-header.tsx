import { costText } from '@kerf/schema/text';
import {
  Archive,
  Download,
  FileDiff,
  GitBranch,
  GitFork,
  History,
  Pencil,
  Plug,
  ShieldCheck,
  Trash2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../app/buttons.tsx';
import { Dialog } from '../app/dialog.tsx';
import { baseName, formatTokens, shortPath } from '../app/format.ts';
import { Menu } from '../app/menu.tsx';
import { useServer } from '../app/server.ts';
import { useCommands } from '../commands/commands.ts';
import { DeleteDialog } from '../sessions/delete-dialog.tsx';
import { titleOf } from '../sessions/group-sessions.ts';
import { useSession, useSessionStore, useWorktree } from './session-store.ts';

interface Props {
  changesShown: boolean;
  onToggleChanges(): void;
}

export function SessionHeader({ changesShown, onToggleChanges }: Props): ReactNode {
  const info = useSession(({ state }) => state.info);
  const worktree = useWorktree();
  const folder = worktree?.mainDirectory ?? info.directory;
  return (
    <>
      <h1 className="title clip">{titleOf(info)}</h1>
      <span className="muted clip when-wide" title={shortPath(folder)}>
        {baseName(folder)}
      </span>
      {worktree && (
        <span className="badge branch when-wide" title={shortPath(info.directory)}>
          <GitBranch /> {worktree.branch}
        </span>
      )}
      <span className="grow" />
      <Gauge />
      <IconButton icon={FileDiff} label="Changes" aria-pressed={changesShown} onClick={onToggleChanges} />
      <SessionMenu />
    </>
  );
}

function SessionMenu(): ReactNode {
  const { client } = useServer();
  const { run, show } = useCommands();
  const { id, title } = useSession(({ state }) => state.info);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const rename = (form: FormData): Promise<unknown> =>
    client.updateSession(id, { title: String(form.get('title')) });
  // Unlike `/export`, this works while a terminal holds the session.
  const save = (format: 'markdown' | 'html', extension: string): unknown =>
    show(`/export ${format}`, async () => ({
      file: {
        name: `kerf-${id}.${extension}`,
        mediaType: `text/${format}`,
        ...(await client.export(id, { format })),
      },
    }));
  const groups = [
    [
      { icon: History, label: 'Rewind…', onChoose: () => run('/rewind') },
      { icon: GitFork, label: 'Fork', onChoose: () => run('/fork') },
      { icon: Archive, label: 'Compact the history', onChoose: () => run('/compact') },
    ],
    [
      { icon: ShieldCheck, label: 'Permissions…', onChoose: () => run('/permissions') },
      { icon: Plug, label: 'MCP servers', onChoose: () => run('/mcp') },
    ],
    [
      { icon: Download, label: 'Export as Markdown', onChoose: () => save('markdown', 'md') },
      { icon: Download, label: 'Export as HTML', onChoose: () => save('html', 'html') },
    ],
    [
      { icon: Pencil, label: 'Rename…', onChoose: () => setDialog('rename') },
      { icon: Trash2, label: 'Delete…', onChoose: () => setDialog('delete') },
    ],
  ];
  return (
    <>
      <Menu label="Session menu" groups={groups} />
      {dialog === 'rename' && (
        <Dialog title="Rename this session" confirm="Rename" onConfirm={rename} onClose={close}>
          <label className="field">
            Title
            <input name="title" defaultValue={title} maxLength={200} required />
          </label>
        </Dialog>
      )}
      {dialog === 'delete' && <DeleteDialog onClose={close} />}
    </>
  );
}

/** How full the context is, and what has been spent so far. */
function Gauge(): ReactNode {
  const { client, health } = useServer();
  const { id } = useSessionStore();
  const { show } = useCommands();
  const contextWindow = useSession(({ state }) => state.info.contextWindow) ?? health.contextWindow;
  const used = useSession(({ state }) => state.contextTokens);
  const { inputTokens, outputTokens, costUsd } = useSession(({ state }) => state.usage);
  if (used + inputTokens === 0) return null;
  const textOf = async (line: string): Promise<unknown> => (await client.command(id, { line })).result?.text;
  const explain = (): unknown =>
    show('/cost, /context', async () => ({
      text: `${await textOf('/cost')}\n\n${await textOf('/context')}`,
    }));
  return (
    <button
      type="button"
      className="gauge"
      title="Show the cost, and what fills the context"
      onClick={explain}
    >
      <span className="when-wide">
        {formatTokens(inputTokens)} in · {formatTokens(outputTokens)} out
      </span>
      {costUsd !== undefined && <span title="The cost of this session">{costText(costUsd)}</span>}
      {contextWindow > 0 && (
        <span className="row">
          <meter aria-label="Context used" value={used} max={contextWindow} high={0.75 * contextWindow} />
          {Math.round((100 * used) / contextWindow)}%
        </span>
      )}
    </button>
  );
}
