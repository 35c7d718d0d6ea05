import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Ask, KerfOptions } from '@kerf/runtime';
import { ConfigError, type PermissionRequest } from '@kerf/schema';
import type { AgentFlags } from '../flags.ts';
import { log } from '../log.ts';

/** What the flags say of the sandbox. The session, the settings and the default supply the rest. */
export function sandboxOptions(flags: AgentFlags): KerfOptions['sandbox'] {
  checkSandboxFlags(flags);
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
  const allowWrite = flags.addDir?.map(existingFolder);
  return { kind, network, allowWrite, repo, ref, image, memoryMiB, cpus, namespace, scheduleTimeoutMs };
}

function existingFolder(path: string): string {
  if (path !== '' && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
  throw new ConfigError(`--add-dir names "${path}", which is not a folder.`);
}

/** Refuses a flag that would do nothing, so that nobody believes in a sandbox that isn't there. */
function checkSandboxFlags(flags: AgentFlags): void {
  const need = (names: (keyof typeof flags)[], met: unknown, what: string): void => {
    const given = names.find((name) => flags[name] !== undefined);
    const flag = given?.replace(/[A-Z]/, '-$&').toLowerCase();
    if (flag && !met) throw new ConfigError(`--${flag} needs ${what}.`);
  };
  const isContainer = flags.sandbox === 'docker' || flags.sandbox === 'k8s';
  need(['image', 'memory', 'cpus'], isContainer, '--sandbox docker or --sandbox k8s');
  need(['namespace', 'scheduleTimeout'], flags.sandbox === 'k8s', '--sandbox k8s');
  need(['addDir'], !isContainer, '--sandbox confined or --sandbox local');
  need(['apply'], flags.sandbox ?? flags.repo, '--sandbox');
  need(['ref'], flags.repo, '--repo');
}

/** How to allow a request that would widen the sandbox, which `--yes` never does. `undefined` for any other. */
export function howToWiden({ requests }: PermissionRequest): string | undefined {
  const widening = requests.find(({ action }) => action === 'network' || action === 'unconfined');
  if (!widening) return undefined;
  const { action, resource } = widening;
  return action === 'network'
    ? `To allow it, add "sandbox": { "allowHosts": [${JSON.stringify(resource)}] } to settings.json, or pass --network.`
    : `To allow it, add the rule ${JSON.stringify({ action, resource, effect: 'allow' })}, or pass --sandbox local.`;
}

/** How to allow a request for a path outside the folder, which `--yes` leaves closed. `undefined` for any other. */
export function howToOpenPath({ requests }: PermissionRequest): string | undefined {
  const outside = requests.find(
    ({ action, resource }) => (action === 'read' || action === 'edit') && isAbsolute(resource),
  );
  if (!outside) return undefined;
  const rule = JSON.stringify({ action: outside.action, resource: outside.resource, effect: 'allow' });
  return `To allow it, pass its folder with --add-dir, or add the rule ${rule}.`;
}

/** What `--yes` answers. A request that would widen the sandbox is left to the person, or refused if there is none. */
export function approveWithinSandbox({ canAsk }: { canAsk: boolean }): Ask {
  return (request) => {
    const way = howToWiden(request);
    if (!way) return { reply: 'once', widen: false };
    if (canAsk) return 'wait';
    log.warn(`${request.reason} --yes does not approve that. ${way}`);
    return {
      reply: 'reject',
      feedback: `There is nobody to ask. Go on without it, or tell the user: ${way}`,
    };
  };
}
