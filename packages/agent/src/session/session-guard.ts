import { editedPaths } from '@kerf/backend-contract';
import { createGuard, type Guard, type PermissionOptions } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { REDACTED } from '@kerf/sandbox/secrets';
import {
  type Authorize,
  type PermissionAnswer,
  type PermissionRequest,
  type ProposedCall,
  permissionAnswerSchema,
  runningTurn,
} from '@kerf/schema';
import { parseInput } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import type { FileRules } from '../changes/turn-changes.ts';
import type { EventLog } from '../log/event-log.ts';
import { outputDirectoryOf } from '../tools/tool-result.ts';
import { holdToPlan } from '../turn/plan.ts';
import type { Equipment } from './contract.ts';

/** Authorises a session's calls, by its rules, its taint and the person's approvals. */
export function sessionGuard(
  log: EventLog,
  workspace: Workspace,
  { permissions, answer, agent }: Equipment,
  { approvals, unrecoverable }: { approvals: Approvals } & Pick<PermissionOptions, 'unrecoverable'>,
): FileRules & Pick<Guard, 'authorize' | 'askHost'> {
  const outputDirectory = outputDirectoryOf(log, workspace);
  /** The calls that the person is judging for another reason, and that a plan need not ask about again. */
  const asked = new Set<string>();
  const guard = createGuard({
    network: workspace.network,
    realpath: (path) => workspace.realpath(path),
    exec: (argv, options) => workspace.exec(argv, options),
    unrecoverable,
    ...permissions,
    agent: permissions.agent ?? (agent?.readOnly ? 'plan' : 'build'),
    rules: [...(agent?.rules ?? []), ...(permissions.rules ?? [])],
    root: workspace.root,
    freePaths: [
      workspace.scratch,
      ...(outputDirectory ? [outputDirectory] : []),
      ...(permissions.freePaths ?? []),
    ],
    isTainted: () => log.state.tainted || permissions.isTainted?.() === true,
    ask(request, { signal }) {
      if (request.requests.some(({ action }) => action === 'network')) return askAboutHost(request, signal);
      asked.add(request.callID);
      return approvals.ask(request, { signal, answer });
    },
  });

  /** Such a question belongs to no call, so it is withdrawn here: when its command stops waiting, or the turn ends. */
  async function askAboutHost(request: PermissionRequest, waiting?: AbortSignal): Promise<PermissionAnswer> {
    if (!runningTurn(log.state)) return { reply: 'reject' };
    const ended = new AbortController();
    const stop = log.subscribe(({ type }) => type === 'turn.finished' && ended.abort());
    const withdraw = (): void => {
      approvals.reply(request.id, { reply: 'reject', feedback: 'The command stopped waiting.' });
      ended.abort();
    };
    waiting?.addEventListener('abort', withdraw);
    try {
      return await approvals.ask(request, { signal: ended.signal, answer });
    } finally {
      stop();
      waiting?.removeEventListener('abort', withdraw);
    }
  }

  const authorize: Authorize = async (call) => {
    const path = await secretAtRisk(call, log, workspace);
    if (!path) {
      const decision = await guard.authorize(call);
      const ask = (request: PermissionRequest): Promise<PermissionAnswer> =>
        approvals.ask(request, { signal: call.signal, answer });
      return asked.delete(call.callID) ? decision : holdToPlan(log, call, decision, ask);
    }
    const reason = `${path} holds a secret that you saw as ${REDACTED}. Edit the text round it, without that word.`;
    return { allowed: false, reason };
  };
  return { authorize, askHost: guard.askHost, mayRead: guard.mayRead, privatePaths: guard.privatePaths };
}

/** The model sees a file with its secrets replaced, and writing that back would lose them. */
async function secretAtRisk(
  call: ProposedCall,
  log: EventLog,
  workspace: Workspace,
): Promise<string | undefined> {
  const paths = editedPaths(call);
  if (paths.length === 0 || !JSON.stringify(call.input).includes(REDACTED)) return undefined;
  for (const path of paths) {
    const bytes = await workspace.readBytes(path, { length: 16 * 1024 * 1024 }).catch(() => undefined);
    const text = new TextDecoder().decode(bytes);
    if (log.conceal(text) !== text) return path;
  }
  return undefined;
}

/** The permission requests that are waiting for a person. Each question and answer is logged. */
export interface Approvals {
  ask(
    request: PermissionRequest,
    options: Pick<Equipment, 'answer'> & { signal?: AbortSignal },
  ): Promise<PermissionAnswer>;
  /** Returns false when the request is not pending. */
  reply(requestID: string, answer: PermissionAnswer): boolean;
}

export function openApprovals(log: EventLog): Approvals {
  const waiting = new Map<string, (answer: PermissionAnswer) => void>();

  return {
    async ask(request, { signal, answer }) {
      const { promise, resolve, reject } = Promise.withResolvers<PermissionAnswer>();
      const abandon = (): void => {
        waiting.delete(request.id);
        reject(signal?.reason);
      };
      // A listener may answer before `append` returns.
      waiting.set(request.id, resolve);
      signal?.addEventListener('abort', abandon);
      try {
        log.append({ type: 'permission.asked', request });
        const reply = (given: PermissionAnswer): boolean => this.reply(request.id, given);
        const answered = answer?.(request, { signal });
        if (answered === 'wait') return await promise;
        if (answered && 'then' in answered) {
          answered
            .then(reply)
            .then(undefined, (error) =>
              reply({ reply: 'reject', feedback: `Asking failed: ${messageOf(error)}` }),
            )
            .catch(reject);
        } else if (answer) reply(answered as PermissionAnswer);
        return await promise;
      } finally {
        waiting.delete(request.id);
        signal?.removeEventListener('abort', abandon);
      }
    },
    reply(requestID, given) {
      const answer = parseInput('the reply', permissionAnswerSchema, given);
      const resolve = waiting.get(requestID);
      if (!resolve) return false;
      log.append({ type: 'permission.replied', requestID, ...answer });
      waiting.delete(requestID);
      resolve(answer);
      return true;
    },
  };
}
