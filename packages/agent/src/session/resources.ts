import { isDeepStrictEqual } from 'node:util';
import { scopeMatcher } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { editorBuffers } from '@kerf/sandbox/files';
import { type TurnChanges, turnChanges } from '../changes/turn-changes.ts';
import type { ChangePlace } from '../changes/turn-record.ts';
import type { EventLog } from '../log/event-log.ts';
import { modelSettings } from '../model/model-settings.ts';
import { backendWorker } from '../turn/backend-worker.ts';
import { modelWorker } from '../turn/model-worker.ts';
import type { TurnKit } from '../turn/run-turn.ts';
import type { Delegation } from '../turn/subagents.ts';
import type { Worker } from '../turn/turn.ts';
import { AGENTS, BUILD_AGENT, hasTool, toolsFor } from './agents.ts';
import type { Equipment, ModelOptions, ModelWorker, SessionClient, SessionsOptions } from './contract.ts';
import { type Approvals, sessionGuard } from './session-guard.ts';

/** A session's workspace and equipment. Each is created when it is first needed. */
export interface SessionResources {
  place(): Promise<ChangePlace>;
  kit(): Promise<TurnKit>;
  equipment(): Promise<Equipment>;
  /** Frees the equipment if the session's agent, model or effort has changed since it was made. Call it between turns. */
  refresh(): Promise<void>;
  dispose(): Promise<void>;
}

export function sessionResources(
  log: EventLog,
  options: SessionsOptions,
  approvals: Approvals,
  { createChildLog, client }: { createChildLog: CreateChildLog; client?: SessionClient },
): SessionResources {
  const workspace = lazy(() => options.openWorkspace(log.state.info));
  const host = lazy(async () => options.openHostWorkspace?.(log.state.info));
  const equipped = lazy(async () => {
    const { info } = log.state;
    const [own, changePlace] = [await workspace.get(), await place()];
    // The editor has the folder itself, and not a copy of it.
    if (client?.files && own.hostRoot === info.directory) {
      own.buffers ??= editorBuffers(own, client.files);
      changePlace.workspace.buffers = own.buffers;
    }
    const given = await options.equip(info, own, client);
    const equipment = { ...given, agent: given.agent ?? AGENTS.find(({ name }) => name === info.agent) };
    try {
      log.hide(equipment.secrets ?? []);
      const { sandbox } = equipment;
      if (sandbox && !isDeepStrictEqual(sandbox, log.state.info.sandbox))
        log.append({ type: 'session.updated', sandbox });
      let changes: TurnChanges | undefined;
      const unrecoverable = async (paths: readonly string[]): Promise<string[]> =>
        changes?.unrecoverable(paths) ?? [];
      // The checks' copy of the old tree lies in the scratch folder of the workspace that records the changes.
      const freePaths = [
        ...(equipment.permissions.freePaths ?? []),
        ...(own.confinement ? [changePlace.workspace.scratch] : []),
      ];
      const guarded = { ...equipment, permissions: { ...equipment.permissions, freePaths } };
      const { authorize, askHost, ...rules } = sessionGuard(log, own, guarded, {
        approvals,
        unrecoverable,
      });
      equipment.useAskHost?.(askHost);
      own.confinement?.sendWarningsTo?.((text) => log.append({ type: 'notice', level: 'warn', text }));
      const worker = await workerFor(log, equipment, info.model, createChildLog);
      const { scope = [] } = equipment.permissions;
      const inScope = scope.length > 0 ? scopeMatcher(scope, own.root) : undefined;
      const kit: TurnKit = {
        workspace: own,
        hostWorkspace: changePlace.workspace,
        dataDirectory: changePlace.dataDirectory,
        recordChanges(turnID) {
          changes = withReachableCopies(turnChanges(log, turnID, changePlace, rules), own);
          // Nothing is copied ahead for an agent that can't write, or from a folder that has yet to be approved.
          return equipment.agent?.readOnly || equipment.permissions.rootConcern
            ? { ...changes, prepare() {} }
            : changes;
        },
        worker,
        authorize,
        ask: (request, signal) => approvals.ask(request, { signal, answer: equipment.answer }),
        hooks: equipment.hooks,
        expandInput: equipment.expandInput,
        verify: equipment.verify,
        inScope,
        plansFor: equipment.agent?.plansFor,
      };
      const model = ('model' in equipment && equipment.modelName) || info.model;
      return {
        kit,
        given,
        agent: info.agent,
        model,
        effort: info.effort,
        dispose: async () => given.dispose?.(),
      };
    } catch (error) {
      await given.dispose?.();
      throw error;
    }
  });

  async function place(): Promise<ChangePlace> {
    // An undo runs no command, and so need not start a sandbox.
    const own = (await workspace.peek()) ?? (await host.get()) ?? (await workspace.get());
    const outside = own.isolated && own.hostRoot !== undefined ? await host.get() : own;
    return outside && !outside.isolated
      ? { workspace: outside, dataDirectory: options.dataDirectory }
      : { workspace: own };
  }

  return {
    place,
    kit: async () => (await equipped.get()).kit,
    equipment: async () => (await equipped.get()).given,
    async refresh() {
      const current = await equipped.peek();
      const { agent, model, effort } = log.state.info;
      if (current && (current.agent !== agent || current.model !== model || current.effort !== effort))
        await equipped.dispose();
    },
    async dispose() {
      await equipped.dispose().finally(() => Promise.all([workspace.dispose(), host.dispose()]));
    },
  };
}

/** The copy of the old tree is made outside the sandbox, and the checks run in it from inside. */
function withReachableCopies(changes: TurnChanges, { confinement }: Workspace): TurnChanges {
  if (!confinement) return changes;
  return {
    ...changes,
    async copyBefore() {
      const copy = await changes.copyBefore();
      if (copy) await confinement.allow(copy, 'write');
      return copy;
    },
  };
}

async function workerFor(
  log: EventLog,
  equipment: Equipment,
  requested: string | undefined,
  createChildLog: CreateChildLog,
): Promise<Worker> {
  if ('backend' in equipment) return backendWorker(log, equipment.backend, equipment.selfHealAttempts);
  const { agent = BUILD_AGENT } = equipment;
  const settings = { ...modelSettings('the session', equipment), agentPrompt: agent.prompt };
  const tools = toolsFor(agent, equipment.tools);
  const { changingTools: all } = equipment;
  const changingTools: typeof all = all && (async () => toolsFor(agent, await all()));
  const { modelId: modelID } = settings.model;
  const { info } = log.state;
  // A model that was chosen while the equipment was being made stays chosen, for the next turn.
  const model = (info.model === requested && settings.modelName) || info.model;
  const { contextWindow } = settings;
  if (
    modelID !== info.modelID ||
    model !== info.model ||
    contextWindow !== (info.contextWindow ?? contextWindow)
  )
    log.append({ type: 'session.updated', modelID, model, contextWindow });
  const delegation = hasTool(agent, 'task')
    ? delegationOf({ ...equipment, tools, changingTools }, createChildLog)
    : undefined;
  return modelWorker(log, settings, tools, { delegation, changingTools });
}

/** Makes the log of a subagent of the session. */
export type CreateChildLog = Delegation['createLog'];

function delegationOf(
  equipment: ModelWorker & Pick<Equipment, 'secrets'>,
  createLog: CreateChildLog,
): Delegation | undefined {
  const { subagents, tools, notes, instructions, repositoryInstructions, secrets = [] } = equipment;
  if (!subagents?.agents.length) return undefined;
  const {
    agents,
    modelFor,
    catalogue = agents.map(({ name, description }) => `- ${name}: ${description}`).join('\n'),
  } = subagents;
  return {
    agents,
    catalogue,
    tools,
    changingTools: equipment.changingTools,
    createLog(details) {
      const log = createLog(details);
      log.hide(secrets);
      return log;
    },
    async createWorker(log, agent, offered, changingTools) {
      const model = (await modelFor?.(agent)) ?? equipment;
      const settings = modelSettings('a subagent', {
        notes,
        instructions,
        repositoryInstructions,
        ...model,
        readAttachment: undefined,
      } as ModelOptions);
      return modelWorker(log, { ...settings, agentPrompt: agent.prompt }, offered, { changingTools });
    },
  };
}

interface Lazy<Value> {
  /** Creates the value on first use. A failure is not cached. */
  get(): Promise<Value>;
  peek(): Promise<Value | undefined>;
  dispose(): Promise<void>;
}

function lazy<Value extends Pick<Workspace, 'dispose'> | undefined>(make: () => Promise<Value>): Lazy<Value> {
  let made: Promise<Value> | undefined;
  const peek = async (): Promise<Value | undefined> => made?.catch(() => undefined);
  return {
    get() {
      made ??= make().catch((error: unknown) => {
        made = undefined;
        throw error;
      });
      return made;
    },
    peek,
    async dispose() {
      const value = peek();
      made = undefined;
      await (await value)?.dispose();
    },
  };
}
