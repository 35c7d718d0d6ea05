import { ConfigError } from '@kerf/schema';
import { expandVariables } from './expand-variables.ts';
import type { Settings } from './load.ts';

/** The agent that `--backend acp` drives. */
export function requireAcpAgent({ acp, files }: Settings): NonNullable<Settings['acp']> {
  if (acp) return expandVariables(acp);
  const example = '"acp": { "command": "opencode", "args": ["acp"] }';
  throw new ConfigError(
    `--backend acp needs an agent. Name one in ${files.userJson}, such as ${example}. A repository's own counts only with --trust.`,
  );
}
