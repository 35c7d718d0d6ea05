import type { SandboxProvider, Workspace } from '@kerf/sandbox';
import type { ConfineOptions } from '@kerf/sandbox-local';
import { ConfigError, type Restriction, type Rule, type SandboxPolicy } from '@kerf/schema';
import { resolvePath } from '../settings/folders.ts';
import type { Settings } from '../settings/load.ts';

const LISTS = ['allowHosts', 'allowRead', 'allowWrite'] as const;

/**
 * Settles the policy. What is `given` comes first, then what an `earlier` run of the session chose, then
 * `KERF_SANDBOX`. With none of them, commands are confined wherever they can be.
 */
export function resolvePolicy(
  given: Partial<SandboxPolicy> = {},
  { values, directory }: Pick<Settings, 'values' | 'directory'>,
  earlier?: SandboxPolicy,
): SandboxPolicy {
  const chosen = given.kind ?? (earlier?.fallback ? undefined : earlier?.kind) ?? values.KERF_SANDBOX;
  const kept = earlier && !usesCopy(earlier) ? earlier : undefined;
  const policy = { ...kept, ...withoutUndefined(given), kind: chosen ?? 'confined' };
  // Nobody watches a clone's commands, and it is chosen because its code is not trusted.
  policy.fallback = chosen === undefined && policy.repo === undefined ? true : given.fallback;
  for (const list of LISTS) {
    const added = given[list]?.map((entry) =>
      list === 'allowHosts' ? entry : resolvePath(entry, directory),
    );
    const entries = [...new Set([...(kept?.[list] ?? []), ...(added ?? [])])];
    policy[list] = entries.length > 0 ? entries : undefined;
  }
  if (isContainer(policy) && LISTS.some((list) => policy[list]))
    throw new ConfigError(
      `Only confinement can be widened by host or by path, and not a ${policy.kind} sandbox.`,
    );
  return withoutUndefined(policy);
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

/** The policy as a session's log keeps it. A repository's address may hold a token. */
export function loggedPolicy(policy: SandboxPolicy): SandboxPolicy {
  return policy.repo ? { ...policy, repo: policy.repo.replace(/(?<=:\/\/)[^/]*@|\?.*/gs, '') } : policy;
}

function isContainer({ kind }: Partial<SandboxPolicy>): boolean {
  return kind === 'docker' || kind === 'k8s';
}

/** Whether the policy means a copy or a clone, and not the folder itself. */
export function usesCopy(policy: Partial<SandboxPolicy> = {}): boolean {
  return isContainer(policy) || policy.repo !== undefined;
}

export type Allowances = Record<(typeof LISTS)[number], string[]>;

/** All that the person has opened: in the policy, and in the settings that count. The paths are absolute. */
export function allowancesOf(policy: SandboxPolicy, { sandbox, directory }: Settings): Allowances {
  const entries = (list: keyof Allowances): string[] =>
    isContainer(policy) ? [] : [...sandbox[list], ...(policy[list] ?? [])];
  const paths = (list: keyof Allowances): string[] =>
    entries(list).map((path) => resolvePath(path, directory));
  return {
    allowHosts: entries('allowHosts'),
    allowRead: paths('allowRead'),
    allowWrite: paths('allowWrite'),
  };
}

/** Each engine's client is loaded only when it is chosen. `confine` applies to the kind `confined`. */
export async function providerFor(
  policy: SandboxPolicy,
  confine: ConfineOptions = {},
): Promise<SandboxProvider> {
  const { kind, image, network, memoryMiB, cpus, namespace, scheduleTimeoutMs } = policy;
  const options = { image, network, resources: { memoryMiB, cpus } };
  if (kind === 'docker') return (await import('@kerf/sandbox-docker')).dockerSandbox(options);
  if (kind === 'k8s')
    return (await import('@kerf/sandbox-k8s')).k8sSandbox({ ...options, namespace, scheduleTimeoutMs });
  return (await import('@kerf/sandbox-local')).localSandbox({ confine: kind === 'confined' && confine });
}

/** A workspace that was opened under a policy. Disposing of it removes a copy. */
export interface OpenedWorkspace extends AsyncDisposable {
  workspace: Workspace;
  policy: SandboxPolicy;
  /** Changes to a copy reach the folder only as a patch. */
  isCopy: boolean;
  /** The rules of the project that was copied, where that is not the folder of the settings. They only tighten. */
  projectRules?: { repositoryRules: Rule[]; restrictions: Restriction[] };
  /** Set when the policy fell back: why commands are not confined, and what to do about it. */
  confinementProblem?: string;
  /** Names who decides on a host that is not allowed. Until then, such a host is refused. */
  useAskHost(askHost: NonNullable<ConfineOptions['askHost']>): void;
}
