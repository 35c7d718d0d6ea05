import { ThreadPrimitive } from '@assistant-ui/react';
import type { ReactNode } from 'react';
import { baseName } from '../app/format.ts';
import { useServer } from '../app/server.ts';
import { WITHOUT_A_MODEL } from '../sessions/first-run.tsx';
import { useSession } from './session-store.ts';

const WITH_A_MODEL = [
  'Explain how this project is laid out',
  'Run the tests and fix what fails',
  'Review my uncommitted changes',
];

export function Welcome(): ReactNode {
  const hasModel = useServer().health.modelID !== null;
  const directory = useSession(({ state }) => state.info.directory);
  return (
    <div className="welcome">
      <h2>What should Kerf do in {baseName(directory)}?</h2>
      <p className="muted">
        {hasModel
          ? 'It asks before anything risky, and any turn can be undone.'
          : 'No model is set, so it takes requests like these.'}
      </p>
      <div className="row wrap">
        {(hasModel ? WITH_A_MODEL : Object.values(WITHOUT_A_MODEL)).map((prompt) => (
          <ThreadPrimitive.Suggestion key={prompt} className="button" prompt={prompt}>
            {prompt}
          </ThreadPrimitive.Suggestion>
        ))}
      </div>
    </div>
  );
}
