import type { CallContext, PermissionAnswer, PermissionRequest, ProposedCall } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { type Access, keyOf } from './access.ts';
import { memoryApprovals } from './approvals.ts';
import { type ApprovalQuestion, type Assessment, assess, type CallGrant } from './assess.ts';
import { locateFolder, namedFolder, resourceOf } from './folder.ts';
import { hostOf } from './host.ts';
import type { PermissionOptions } from './options.ts';
import { createPolicy, protectionOf, type ToolEnvironment } from './policy.ts';
import { tightenedPaths } from './rules.ts';
import { secretValueReader } from './secret-values.ts';
import { createTaint, type Taint } from './taint.ts';
import { blocked, outsideAccesses, widen } from './widen.ts';

export type Decision =
  ({ allowed: true; feedback?: string } & CallGrant) | { allowed: false; reason: string };

/** The state of one guard, shared by `authorize`, `wrap` and `toolApproval`. */
export interface Gate {
  taint: Taint;
  privatePaths: readonly string[];
  mayRead(path: string): boolean;
  secretValues(): Promise<string[]>;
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
      const rules = [
        ...(options.rules ?? []),
        ...(options.repositoryRules ?? []),
        ...(options.restrictions ?? []),
      ];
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

  const readSecretValues = options.hostRoot ? secretValueReader(options.hostRoot) : undefined;
  /** The files whose reading has been allowed, for some call or for good. */
  const allowedReads = new Set<string>();
  let remembered: Promise<void> | undefined;
  let hasOpenHost = false;

  /** What was approved for good holds for scripts too, which name no path that could be judged. */
  async function applyStoredPaths({ folder }: ToolEnvironment): Promise<void> {
    const stored = (await store.list(folder.root)).map((approval) => ({ ...approval, changes: false }));
    for (const { action, resource } of stored) if (action === 'read') allowedReads.add(resource);
    const allowed = stored.filter((access) => known?.policy(access).effect !== 'deny');
    if (options.confinement) await widen(options.confinement, outsideAccesses(allowed, folder), folder);
  }

  /** Opens the call's paths in the sandbox, and returns those that stay closed. */
  async function openPaths(accesses: readonly Access[], mayWiden: boolean): Promise<Access[]> {
    const { confinement } = options;
    if (!confinement || accesses.some(({ action }) => action === 'unconfined')) return [];
    const { folder, policy } = await locate();
    const outside = outsideAccesses(accesses, folder);
    const approved = outside.filter((access) => mayWiden || policy(access).effect === 'allow');
    // A file tool's edit is shown whole before it is approved, so it may write a hook that no command can.
    for (const { action, resource, inShell } of mayWiden ? accesses : []) {
      if (action === 'edit' && !inShell && !resource.startsWith('/') && protectionOf(resource, folder))
        await confinement.allow(`${folder.root}/${resource}`, 'write');
    }
    const left = outside.filter((access) => !approved.includes(access));
    return blocked([...left, ...(await widen(confinement, approved, folder))], folder);
  }

  async function secretValues(): Promise<string[]> {
    const files = [...((await readSecretValues?.()) ?? [])];
    const hidden = files.filter(([path]) => !allowedReads.has(path) && !gate.mayRead(path));
    return hidden.flatMap(([, values]) => values);
  }

  /** Prepares for a call that is allowed. */
  async function admit(
    { grant, accesses }: { grant: CallGrant; accesses: readonly Access[] },
    { feedback, widen: mayWiden = true }: Partial<PermissionAnswer> = {},
  ): Promise<Decision> {
    if (options.confinement || readSecretValues) {
      remembered ??= applyStoredPaths(await locate()).catch(() => {});
      await remembered;
    }
    const closed = await openPaths(accesses, mayWiden);
    const refused = closed.find(({ inShell }) => !inShell);
    if (refused) {
      const way = mayWiden
        ? 'It holds credentials: name a narrower path'
        : 'Only the user can open it, such as with --add-dir';
      return {
        allowed: false,
        reason: `Permission denied: confinement keeps ${refused.resource} closed. ${way}.`,
      };
    }
    for (const { action, resource, nameOnly } of accesses) {
      if (action === 'read' && !nameOnly) allowedReads.add(resource);
      hasOpenHost ||= action === 'network';
    }
    const secrets = accesses.some(({ inShell }) => inShell) ? await secretValues() : [];
    const context: CallContext = {
      ...grant.context,
      ...(closed.length > 0 && { closedPaths: [...new Set(closed.map(({ resource }) => resource))] }),
      ...(secrets.length > 0 && { secretValues: secrets }),
    };
    return { allowed: true, ...grant, context, ...(feedback && { feedback }) };
  }

  async function approve(question: ApprovalQuestion, answer?: PermissionAnswer): Promise<Decision> {
    (await locate()).rootConcern = undefined;
    return admit(question, answer);
  }

  const gate: Gate = {
    taint,
    privatePaths: named.private,
    secretValues,
    mayRead(path) {
      known ??= { folder: named, policy: createPolicy(options, named) };
      const resource = resourceOf(known.folder, path);
      return known.policy({ action: 'read', resource, changes: false }).effect === 'allow';
    },
    assess: async (call) =>
      assess(call, { options, site: await locate(), store, tainted: taint.isSet(), hasOpenHost }),
    async decide(call, isAnswered) {
      const found = await gate.assess(call);
      if (found.effect === 'deny') return { allowed: false, reason: `Permission denied. ${found.reason}` };
      if (found.effect === 'allow') return admit(found);
      if (isAnswered?.(found)) return approve(found);
      if (!options.ask) {
        const next = found.hint ?? 'Go on without it, or tell the user what needs their approval.';
        const reason = `Permission denied: this needs approval, and there is no one to ask. ${found.reason} ${next}`;
        return { allowed: false, reason };
      }

      const answer = await askPerson(call, found, options.ask);
      const { reply, feedback } = answer;
      if (reply !== 'reject' && answer.widen === false && leavesSandbox(found))
        return {
          allowed: false,
          reason: `Permission denied: only a person or a rule can allow this. ${found.reason}`,
        };
      if (reply === 'always' && answer.widen !== false)
        await store.add((await locate()).folder.root, found.approvals);
      if (reply === 'always' || reply === 'once') return approve(found, answer);
      const next = feedback ? `Feedback: ${feedback}` : 'Do not try it another way: go on without it.';
      return {
        allowed: false,
        reason: `Permission denied: the request was rejected. ${found.reason} ${next}`,
      };
    },
  };
  return gate;
}

/** An unconfined command is held by nothing, so a path that it names counts too. */
function leavesSandbox({ accesses, requests }: ApprovalQuestion): boolean {
  const isUnconfined = accesses.some(({ action }) => action === 'unconfined');
  return requests.some(({ action }) => action === 'network' || (isUnconfined && action !== 'shell'));
}

/** Asks a person, and waits for the answer or for the call to be aborted. */
async function askPerson(
  call: ProposedCall,
  question: ApprovalQuestion,
  ask: NonNullable<PermissionOptions['ask']>,
): Promise<PermissionAnswer> {
  // A call whose preview fails will fail in the same way when it runs, and will say why then.
  const preview = await call.preview?.(question.grant.context).catch(() => undefined);
  const always = question.approvals.map(({ tainted: _, prefix: __, ...granted }) => granted);
  const isWider = always.map(keyOf).join() !== question.requests.map(keyOf).join();
  const request: PermissionRequest = {
    id: `permission_${crypto.randomUUID()}`,
    callID: call.callID,
    tool: call.tool,
    requests: question.requests,
    ...(isWider && { always }),
    reason: question.reason,
    ...(preview && { preview }),
  };
  const { signal } = call;
  signal?.throwIfAborted();
  const answer = ask(request, { signal });
  return signal ? untilAborted(answer, signal) : answer;
}
