import type { PermissionAnswer, PermissionRequest, ProposedCall } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/utils';
import { memoryApprovals } from './approvals.ts';
import { type ApprovalQuestion, type Assessment, assess, type CallGrant } from './assess.ts';
import { locateFolder, namedFolder, resourceOf } from './folder.ts';
import { hostOf } from './host.ts';
import type { PermissionOptions } from './options.ts';
import { createPolicy, type ToolEnvironment } from './policy.ts';
import { tightenedPaths } from './rules.ts';
import { createTaint, type Taint } from './taint.ts';

export type Decision =
  ({ allowed: true; feedback?: string } & CallGrant) | { allowed: false; reason: string };

/** The state of one guard, shared by `authorize`, `wrap` and `toolApproval`. */
export interface Gate {
  taint: Taint;
  privatePaths: readonly string[];
  mayRead(path: string): boolean;
  assess(call: ProposedCall): Promise<Assessment>;
  /** Assesses a call and, unless `isAnswered` says that a person has approved it elsewhere, asks if it must. */
  decide(call: ProposedCall, isAnswered?: (question: ApprovalQuestion) => boolean): Promise<Decision>;
}

export function createGate(options: PermissionOptions): Gate {
  const host = hostOf(options);
  const store = options.approvals ?? memoryApprovals();
  const taint = createTaint(options);
  const named = namedFolder(options);
  let site: Promise<ToolEnvironment> | undefined;
  // `mayRead` is synchronous, so it uses the unresolved folder until a call has resolved its links.
  let known: Pick<ToolEnvironment, 'folder' | 'policy'> | undefined;
  const locate = (): Promise<ToolEnvironment> => {
    site ??= locateFolder(named, host).then((folder) => {
      known = { folder, policy: createPolicy(options, folder) };
      const rules = [...(options.rules ?? []), ...(options.repositoryRules ?? [])];
      const rulePaths = tightenedPaths(rules, folder.root);
      return {
        ...known,
        host,
        rulePaths,
        unrecoverable: options.unrecoverable,
        rootConcern: options.rootConcern,
        stashes: { poppedFiles: new Set() },
      };
    });
    return site;
  };

  async function approve({ grant }: ApprovalQuestion, feedback?: string): Promise<Decision> {
    (await locate()).rootConcern = undefined;
    return { allowed: true, ...grant, ...(feedback && { feedback }) };
  }

  const gate: Gate = {
    taint,
    privatePaths: named.private,
    mayRead(path) {
      known ??= { folder: named, policy: createPolicy(options, named) };
      const resource = resourceOf(known.folder, path);
      return known.policy({ action: 'read', resource, changes: false }).effect === 'allow';
    },
    assess: async (call) => assess(call, { options, site: await locate(), store, tainted: taint.isSet() }),
    async decide(call, isAnswered) {
      const found = await gate.assess(call);
      if (found.effect === 'deny') return { allowed: false, reason: `Permission denied. ${found.reason}` };
      if (found.effect === 'allow') return { allowed: true, ...found.grant };
      if (isAnswered?.(found)) return approve(found);
      if (!options.ask) {
        const next = found.hint ?? 'Go on without it, or tell the user what needs their approval.';
        const reason = `Permission denied: this needs approval, and there is no one to ask. ${found.reason} ${next}`;
        return { allowed: false, reason };
      }

      const { reply, feedback } = await askPerson(call, found, options.ask);
      if (reply === 'always') await store.add((await locate()).folder.root, found.approvals);
      if (reply === 'always' || reply === 'once') return approve(found, feedback);
      const next = feedback ? `Feedback: ${feedback}` : 'Do not try it another way: go on without it.';
      return {
        allowed: false,
        reason: `Permission denied: the request was rejected. ${found.reason} ${next}`,
      };
    },
  };
  return gate;
}

/** Asks a person, and waits for the answer or for the call to be aborted. */
async function askPerson(
  call: ProposedCall,
  question: ApprovalQuestion,
  ask: NonNullable<PermissionOptions['ask']>,
): Promise<PermissionAnswer> {
  // A call whose preview fails will fail in the same way when it runs, and will say why then.
  const preview = await call.preview?.(question.grant.context).catch(() => undefined);
  const request: PermissionRequest = {
    id: `permission_${crypto.randomUUID()}`,
    callID: call.callID,
    tool: call.tool,
    requests: question.requests,
    reason: question.reason,
    ...(preview && { preview }),
  };
  const { signal } = call;
  signal?.throwIfAborted();
  const answer = ask(request, { signal });
  return signal ? untilAborted(answer, signal) : answer;
}
