import { randomUUID } from 'node:crypto';
import { type BackendEvent, type CodingBackend, checkTask, REPORTED_EVENTS } from '@kerf/backend-contract';
import type { Verifier, Workspace } from '@kerf/sandbox';
import { type Authorize, type CallContext, ConfigError } from '@kerf/schema';
import type { ToolSet } from 'ai';
import { turnChanges } from './changes/turn-changes.ts';
import { type EventLog, startEventLog } from './log/event-log.ts';
import { memoryStore } from './log/memory-store.ts';
import { modelSettings } from './model/model-settings.ts';
import type { ModelOptions } from './session/contract.ts';
import { modelWorker } from './turn/model-worker.ts';
import { runTurn, type TurnKit } from './turn/run-turn.ts';

export interface AgentBackendOptions extends ModelOptions {
  /** The tools, or a function that makes them for each task's workspace, such as `codingTools`. */
  tools: ToolSet | ((workspace: Workspace) => ToolSet | Promise<ToolSet>);
  /** Runs when the model has changed files and says that it is done. */
  verify?: Verifier;
}

const allowAll: Authorize = async () => ({ allowed: true });

/** A backend made of a model and tools. Each task is one turn, with a log that is kept in memory only. */
export function agentBackend(options: AgentBackendOptions): CodingBackend {
  const settings = modelSettings('agentBackend', options);
  const { tools, verify } = options;
  if (!tools || !['object', 'function'].includes(typeof tools)) {
    throw new ConfigError(
      'Invalid options for agentBackend: tools must be a ToolSet, or a function that makes one.',
    );
  }

  return {
    async code({ workspace, task, budget, signal, onEvent, authorize = allowAll }) {
      checkTask(task, budget);
      signal?.throwIfAborted();
      const log = logFor(task, workspace);
      log.subscribe((event) => {
        if (REPORTED_EVENTS.has(event.type) || event.type.endsWith('.delta'))
          onEvent?.(event as BackendEvent);
      });
      const worker = await modelWorker(
        log,
        settings,
        typeof tools === 'function' ? await tools(workspace) : tools,
      );
      // The caller's rules are known only from its decisions.
      let mayRead: CallContext['mayRead'];
      const rules = { mayRead: (path: string): boolean => mayRead?.(path) ?? true, privatePaths: [] };
      const kit: TurnKit = {
        workspace,
        worker,
        verify,
        recordChanges: (turnID) => turnChanges(log, turnID, { workspace }, rules),
        async authorize(call) {
          const decision = await authorize(call);
          if (decision.allowed) mayRead ??= decision.context?.mayRead;
          return decision;
        },
      };
      const { status, summary, diff, note, verification } = await runTurn(log, kit, { budget, signal });
      signal?.throwIfAborted();
      return {
        status: status === 'done' ? 'done' : 'stuck',
        summary: note ? `${summary}\n\n${note}` : summary,
        diff,
        ...(verification && { verification }),
      };
    },
  };
}

function logFor(task: string, { root }: Workspace): EventLog {
  const log = startEventLog(memoryStore(), randomUUID(), { directory: root, agent: 'build' });
  log.append({ type: 'input.received', inputID: randomUUID(), text: task.toWellFormed(), delivery: 'steer' });
  return log;
}
