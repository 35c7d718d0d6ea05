import type { Ask, KerfOptions } from '@kerf/runtime';
import { ConfigError } from '@kerf/schema';
import type { AgentFlags } from './flags.ts';
import { log } from './log.ts';
import { howToOpenPath, howToWiden, sandboxOptions } from './sandbox/options.ts';

export const refuse: Ask = (request) => {
  const way = howToWiden(request) ?? howToOpenPath(request) ?? 'To allow it, run again with --yes.';
  const feedback = `It needs approval, and there is no terminal to ask on. Go on without it, or tell the user: ${way}`;
  return { reply: 'reject', feedback };
};

/** Turns a command's flags into options of `createKerf`. */
export function kerfOptions(flags: AgentFlags): KerfOptions {
  checkModelFlags(flags);
  const { backend, model, effort, verify, verifyTimeout, selfHeal, scope } = flags;
  return {
    backend,
    model,
    effort,
    verify,
    verifyTimeoutMs: verifyTimeout && verifyTimeout * 1000,
    selfHeal,
    scope,
    sandbox: sandboxOptions(flags),
    log,
  };
}

/** Another agent chooses its own model and reports no cost, so a limit would not be kept. */
function checkModelFlags({ backend = 'agent', model, effort, maxCost }: AgentFlags): void {
  if (backend === 'agent') return;
  if (maxCost && backend === 'acp')
    throw new ConfigError(
      "--max-cost can't be kept with --backend acp, since that agent's cost is not known.",
    );
  const flag = model ? '--model' : effort && '--effort';
  if (flag) throw new ConfigError(`${flag} has no effect with --backend ${backend}. Leave out one of them.`);
}
