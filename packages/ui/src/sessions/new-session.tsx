import { FolderOpen } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { bridge } from '../app/bridge.ts';
import { shortPath } from '../app/format.ts';
import { openSession } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { TitleBar } from '../app/title-bar.tsx';
import { FirstRun } from './first-run.tsx';
import { folderOf } from './group-sessions.ts';

export function NewSession(): ReactNode {
  const { client, health, agents, sessions, reachable, refresh } = useServer();
  const known = [...new Set(sessions.map(folderOf))];
  // A terminal's folder was chosen on purpose; the desktop's was not.
  const [directory, setDirectory] = useState(shortPath((bridge && known[0]) ?? health.directory));
  const [agent, setAgent] = useState(agents[0]?.name);
  const [worktree, setWorktree] = useState(false);
  const { busy, error, run } = useAction();
  const id = useId();

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void run(async () => {
      openSession((await client.createSession({ directory: directory.trim(), agent, worktree })).id);
      await refresh();
    });
  }

  async function browse(): Promise<void> {
    setDirectory((await bridge?.selectDirectory()) ?? directory);
  }

  return (
    <>
      <TitleBar title="New session" connected={reachable}>
        <h1 className="title">New session</h1>
      </TitleBar>
      <div className="centered">
        <div className="sheet">
          {health.modelID === null && <FirstRun />}
          <form className="sheet" onSubmit={start}>
            <h2>Where should Kerf work?</h2>
            <div className="field">
              <label htmlFor={id}>Folder</label>
              <div className="row">
                <input
                  id={id}
                  className="grow mono"
                  list={`${id}-known`}
                  value={directory}
                  onChange={(event) => setDirectory(event.target.value)}
                  spellCheck={false}
                  // biome-ignore lint/a11y/noAutofocus: what had the focus has gone with the last screen
                  autoFocus={health.modelID !== null}
                  required
                />
                {bridge && (
                  <button type="button" className="button" onClick={browse}>
                    <FolderOpen /> Choose…
                  </button>
                )}
              </div>
              <datalist id={`${id}-known`}>
                {known.map((path) => (
                  <option key={path} value={shortPath(path)} />
                ))}
              </datalist>
            </div>
            <fieldset className="choices">
              <legend>Agent</legend>
              {agents.map(({ name, description }) => (
                <label key={name}>
                  <input type="radio" name="agent" checked={name === agent} onChange={() => setAgent(name)} />
                  <strong>{name}</strong>
                  <span className="muted">{description}</span>
                </label>
              ))}
            </fieldset>
            <label className="tick">
              <input type="checkbox" checked={worktree} onChange={() => setWorktree(!worktree)} />
              <strong>Work in a git worktree of its own</strong>
              <span className="muted">
                It starts from the folder as it is now, which stays untouched until you bring the changes
                back.
              </span>
            </label>
            <ErrorMessage error={error} />
            <button type="submit" className="button primary start" disabled={busy}>
              {busy && worktree ? 'Making the worktree…' : 'Start session'}
            </button>
          </form>
        </div>
      </div>
    </>
  );
}
