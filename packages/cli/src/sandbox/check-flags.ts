import { ConfigError } from '@kerf/schema';
import type { SandboxFlags, SandboxName } from './flags.ts';

export function isContainer(sandbox: SandboxName | undefined): boolean {
  return sandbox === 'docker' || sandbox === 'k8s';
}

/** Refuses a flag that would do nothing, so that nobody believes in a sandbox that isn't there. */
export function checkSandboxFlags(flags: SandboxFlags & { apply?: boolean }): void {
  const need = (names: (keyof typeof flags)[], met: unknown, what: string): void => {
    const given = names.find((name) => flags[name] !== undefined);
    if (given && !met) throw new ConfigError(`--${given} needs ${what}.`);
  };
  need(['image', 'memory', 'cpus'], isContainer(flags.sandbox), '--sandbox docker or --sandbox k8s');
  need(['repo', 'network', 'apply'], flags.sandbox, '--sandbox');
  need(['ref'], flags.repo, '--repo');
}
