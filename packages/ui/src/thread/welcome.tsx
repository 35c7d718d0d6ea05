import type { ReactNode } from 'react';
import { baseName } from '../app/format.ts';
import { useServer } from '../app/server.ts';
import { useCommands } from '../commands/commands.ts';
import { useFiles } from '../composer/completion.ts';
import { useSession } from './session-store.ts';

const SOURCE = /^[\w/.-]+\.([cm]?[jt]sx?|py|go|java|rs|vue|svelte)$/;
const NOT_THE_PRODUCT = /test|spec|config|setup|__init__|\.d\.ts$|(^|\/)\./i;

/** An empty session, with requests that work in its folder. */
export function Welcome(): ReactNode {
  const hasModel = useServer().health.modelID !== null;
  const { directory } = useSession(({ state }) => state.info);
  const { draft } = useCommands();
  const file = [...useFiles('src/'), ...useFiles('')].find(
    (path) => SOURCE.test(path) && !NOT_THE_PRODUCT.test(path),
  );
  const suggestions = hasModel
    ? [
        'Explain how this project is laid out',
        'Run the tests and fix what fails',
        file && `Look for bugs in @${file}`,
      ]
    : [
        'explain this project',
        'find dead code',
        'find duplicates',
        file && `what breaks if I change ${file}?`,
      ];
  return (
    <div className="welcome">
      <h2>What should Kerf do in {baseName(directory)}?</h2>
      <p className="muted">
        {hasModel
          ? 'It asks before anything risky, and any turn can be undone.'
          : 'No model is set, so it takes requests like these.'}
      </p>
      <div className="row wrap">
        {suggestions.map(
          (text) =>
            text && (
              <button key={text} type="button" className="button" onClick={() => draft(text)}>
                <span className="clip">{text}</span>
              </button>
            ),
        )}
      </div>
    </div>
  );
}
