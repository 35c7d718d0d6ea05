import type { RouteOutput } from '@kerf/protocol';
import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { useServer } from '../app/server.ts';

type Source = RouteOutput<'modelSources'>[number];

/** Sets a first model. A key stays in its field until it is sent, and is stored nowhere in the browser. */
export function FirstRun(): ReactNode {
  const { client } = useServer();
  const [sources, setSources] = useState<Source[]>([]);
  const [error, setError] = useState<Error>();
  const [chosen, choose] = useState<string>();
  useEffect(() => void client.modelSources().then(setSources, setError), [client]);
  const source = sources.find(({ id }) => id === chosen) ?? sources[0];
  return (
    <section className="first-run" aria-label="Set a model">
      <h2>No model is set</h2>
      <p className="muted">
        Without one, Kerf can still explain a project, trace impact, rename, remove dead code and run the
        tests.
      </p>
      <ErrorMessage error={error} />
      <label className="field">
        Where does it run?
        <select value={source?.id} onChange={({ target }) => choose(target.value)}>
          {sources.map(({ id, label, foundBy }) => (
            <option key={id} value={id}>
              {foundBy ? `${label} (found ${foundBy})` : label}
            </option>
          ))}
        </select>
      </label>
      {source && <SourceForm key={source.id} source={source} />}
    </section>
  );
}

function SourceForm({ source }: { source: Source }): ReactNode {
  const { client, refresh } = useServer();
  const [listing, setListing] = useState<RouteOutput<'checkModelSource'>>();
  const { busy, error, run } = useAction();
  const id = useId();
  const { needsAddress, needsKey, defaultModel, notes } = source;
  const models = listing?.models ?? [];
  const usual =
    defaultModel && (models.length === 0 || models.includes(defaultModel)) ? defaultModel : models[0];
  const startOver = (): void => setListing(undefined);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { model = '', ...entries } = Object.fromEntries(new FormData(event.currentTarget)) as Record<
      string,
      string
    >;
    const answers = { ...entries, source: source.id };
    if (busy) return;
    void run(async () => {
      if (!listing) return setListing(await client.checkModelSource(answers));
      await client.setModel({ ...answers, model });
      await refresh();
      document.querySelector<HTMLElement>('.start')?.focus();
    });
  }

  return (
    <form onSubmit={submit}>
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {needsAddress && (
        <label className="field">
          Its address
          <input
            name="address"
            type="url"
            placeholder="http://localhost:11434/v1"
            onChange={startOver}
            required
          />
        </label>
      )}
      {needsKey !== 'no' && (
        <label className="field">
          {needsKey === 'yes' ? 'API key' : 'API key, if it needs one'}
          <input
            name="key"
            type="password"
            autoComplete="off"
            onChange={startOver}
            required={needsKey === 'yes'}
          />
        </label>
      )}
      <ErrorMessage error={listing?.problem ? new Error(`${listing.problem}.`) : undefined} />
      {listing && (
        <label className="field">
          Model
          <input name="model" list={id} defaultValue={usual} spellCheck={false} required />
          <datalist id={id}>
            {models.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </label>
      )}
      <ErrorMessage error={error} />
      <div className="row wrap">
        <button type="submit" className="button primary" aria-disabled={busy}>
          {listing ? (listing.problem ? 'Save it all the same' : 'Save') : 'Find its models'}
        </button>
        <span className="muted">It is saved in your own settings, for the terminal too.</span>
      </div>
    </form>
  );
}
