import type { Ask, KerfOptions } from '@kerf/runtime';
import { ConfigError } from '@kerf/schema';
import type { AgentFlags } from './flags.ts';
import { log } from './log.ts';
export const approve: Ask = () => ({ reply: 'once' });

export const refuse: Ask = () => ({
  reply: 'reject',
  feedback:
    'It needs approval, and there is no terminal to ask on. Go on without it, or tell the user to run again with --yes.',
});

/** Turns a command's flags into options of `createKerf`. */
export function kerfOptions(flags: AgentFlags): KerfOptions {
  checkSandboxFlags(flags);
  checkModelFlags(flags);
  const { backend, model, effort, verify, verifyTimeout, selfHeal, scope } = flags;
  const {
    sandbox: kind,
    network,
    repo,
    ref,
    image,
    memory: memoryMiB,
    cpus,
    namespace,
    scheduleTimeout,
  } = flags;
  const scheduleTimeoutMs = scheduleTimeout && scheduleTimeout * 1000;
  return {
    backend,
    model,
    effort,
    verify,
    verifyTimeoutMs: verifyTimeout && verifyTimeout * 1000,
    selfHeal,
    scope,
    sandbox: kind && { kind, network, repo, ref, image, memoryMiB, cpus, namespace, scheduleTimeoutMs },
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

/** Refuses a flag that would do nothing, so that nobody believes in a sandbox that isn't there. */
function checkSandboxFlags(flags: AgentFlags): void {
  const need = (names: (keyof typeof flags)[], met: unknown, what: string): void => {
    const given = names.find((name) => flags[name] !== undefined);
    const flag = given?.replace(/[A-Z]/, '-$&').toLowerCase();
    if (flag && !met) throw new ConfigError(`--${flag} needs ${what}.`);
  };
  need(
    ['image', 'memory', 'cpus'],
    flags.sandbox === 'docker' || flags.sandbox === 'k8s',
    '--sandbox docker or --sandbox k8s',
  );
  need(['namespace', 'scheduleTimeout'], flags.sandbox === 'k8s', '--sandbox k8s');
  need(['repo', 'network', 'apply'], flags.sandbox, '--sandbox');
  need(['ref'], flags.repo, '--repo');
}
