import type { Equipment } from '@kerf/agent';
import type { CodingBackend } from '@kerf/backend-contract';
import { configuredModel } from '@kerf/models';
import type { PermissionAnswer, SessionInfo } from '@kerf/schema';
import { howToSetModel, namedModel, providerOptions } from '../models/choose-model.ts';
import { type BackendName, findAgent, type Runtime } from '../options.ts';
import { DEFAULTS } from '../settings/variables.ts';
import { loggedPolicy, type OpenedWorkspace } from '../workspaces/policy.ts';
import { chooseBackend, requireAcpAgent } from './choose-backend.ts';
import { commandExpander, withExtensions } from './extensions.ts';
import { openHooks } from './hooks.ts';
import { openLanguageServers, withStandingErrors } from './language-servers.ts';
import { permissionOptions } from './permission-options.ts';
import { projectOptions, turnVerifier, verifyMode } from './verification.ts';

const SELF_HEAL_ATTEMPTS = 3;
const NOBODY_TO_ASK: PermissionAnswer = {
  reply: 'reject',
  feedback:
    'It needs approval, and there is nobody to ask. Go on without it, or tell the user what it needs.',
};

/** Gives a session its backend, rules and checks. A new part of the agent is added here. */
export async function equip(given: Runtime, info: SessionInfo, opened: OpenedWorkspace): Promise<Equipment> {
  const { workspace, policy, useAskHost } = opened;
  const runtime = await withExtensions(given);
  const { settings, options, extensions } = runtime;
  const { ask = () => NOBODY_TO_ASK } = options;
  const agent = findAgent(runtime, info.agent);
  const { backend, model } = await chooseBackend(runtime, info, agent);
  runtime.warnOfIgnored(settings, extensions);
  const selfHeal = options.selfHeal ?? settings.values.KERF_SELF_HEAL ?? DEFAULTS.KERF_SELF_HEAL;
  const servers = model && openLanguageServers(runtime, opened, agent);
  const worker = model
    ? await (await import('./model-backend.ts')).modelBackend(runtime, model, agent, workspace, servers)
    : { backend: await otherBackend(runtime, backend, opened), dispose: undefined, expandInput: undefined };
  const { hooks, dispose } = await openHooks(runtime, workspace);
  const expandCommand = commandExpander(extensions.commands);
  const permissions = permissionOptions(runtime, opened);
  // A file needs no trust, so the rules of its agent can only tighten.
  const fileRules = extensions.agents.some(({ name }) => name === agent.name) ? agent.rules : undefined;
  return {
    ...worker,
    hooks,
    expandInput: async (...input) => (await expandCommand?.(...input)) ?? worker.expandInput?.(...input),
    dispose: async () => void (await Promise.all([worker.dispose?.(), dispose?.(), servers?.dispose()])),
    agent: fileRules ? { ...agent, rules: undefined } : agent,
    permissions: {
      ...permissions,
      repositoryRules: [...(fileRules ?? []), ...(permissions.repositoryRules ?? [])],
    },
    sandbox: loggedPolicy(policy),
    useAskHost,
    answer: ask === 'wait' ? undefined : ask,
    verify: withStandingErrors(turnVerifier(runtime), servers),
    selfHealAttempts: selfHeal && backend !== 'rules' ? SELF_HEAL_ATTEMPTS : 0,
    secrets: settings.secrets,
  };
}

async function otherBackend(
  runtime: Runtime,
  backend: BackendName,
  { policy }: OpenedWorkspace,
): Promise<CodingBackend> {
  const { settings } = runtime;
  if (backend === 'acp') {
    // Another agent needs its own login and its model, so it is confined only where that was demanded.
    const options = { ...requireAcpAgent(settings), unconfined: policy.fallback };
    return (await import('@kerf/backend-acp')).acpBackend(options);
  }
  const hasModel = namedModel(settings) ?? configuredModel(providerOptions(settings));
  return (await import('@kerf/backend-rules')).rulesBackend({
    ...projectOptions(runtime),
    verify: verifyMode(runtime),
    modelAdvice: hasModel ? 'One is set: leave out --backend rules.' : howToSetModel(settings),
  });
}
