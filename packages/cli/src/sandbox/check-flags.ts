import { ConfigError } from '@kerf/schema';
import type { SandboxFlags, SandboxName } from './flags.ts';

export function isContainer(sandbox: SandboxName | undefined): boolean {
  return sandbox === 'docker' || sandbox === 'k8s';
}

/** Refuses a flag that would do nothing, so that nobody believes in a sandbox that isn't there. */
export function checkSandboxFlags(flags: SandboxFlags & { apply?: boolean }): void {
  const need = (names: (keyof typeof flags)[], met: unknown, what: string): void => {
    const given = names.find((name) => flags[name] !== undefined);
    const flag = given?.replace(/[A-Z]/, '-$&').toLowerCase();
    if (flag && !met) throw new ConfigError(`--${flag} needs ${what}.`);
  };
  need(['image', 'memory', 'cpus'], isContainer(flags.sandbox), '--sandbox docker or --sandbox k8s');
  need(['namespace', 'scheduleTimeout'], flags.sandbox === 'k8s', '--sandbox k8s');
  need(['repo', 'network', 'apply'], flags.sandbox, '--sandbox');
  need(['ref'], flags.repo, '--repo');
}
