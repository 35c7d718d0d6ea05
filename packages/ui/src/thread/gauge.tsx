import type { ReactNode } from 'react';
import { formatTokens } from '../app/format.ts';
import { useServer } from '../app/server.ts';
import { useSession } from './session-store.ts';

/** How full the context is, and the tokens spent so far. */
export function Gauge(): ReactNode {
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
