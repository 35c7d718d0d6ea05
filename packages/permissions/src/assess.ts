import { posix } from 'node:path';
import type { AccessRequest, CallContext, ProposedCall } from '@kerf/schema';
import { type Access, isPathAction, keyOf, requestOf } from './access.ts';
import type { Approval, ApprovalStore } from './approvals.ts';
import { accessesOf, requestsOf } from './call-accesses.ts';
import { isWithin, resourceOf } from './folder.ts';
import type { PermissionOptions } from './options.ts';
import { explain, placeOf, type ToolEnvironment } from './policy.ts';
import { prefixOf } from './prefix.ts';
import { isHeld } from './taint.ts';
import { outsideAccesses } from './widen.ts';

/** What an allowed call may use, and what is known of its effects. */
export interface CallGrant {
  context: CallContext;
  readOnly?: boolean;
  writes?: readonly string[];
}

export interface ApprovalQuestion {
  effect: 'ask';
  /** It is given to the call once that is approved. */
  grant: CallGrant;
  accesses: readonly Access[];
  requests: AccessRequest[];
  /** What `always` would store. */
  approvals: Approval[];
  reason: string;
  hint?: string;
}

/** The verdict of the rules and the stored approvals on a call, before anyone is asked. */
export type Assessment =
  | { effect: 'allow'; grant: CallGrant; accesses: readonly Access[] }
  | { effect: 'deny'; reason: string }
  | ApprovalQuestion;

export interface Circumstances {
  options: PermissionOptions;
  site: ToolEnvironment;
  store: ApprovalStore;
  tainted: boolean;
  /** A host has been opened to commands, so they have a way out. */
  hasOpenHost: boolean;
}

interface Doubt {
  approval: Approval;
  /** What `always` stores in its place. Together they answer it too. */
  wider?: Approval[];
  reason: string;
  hint?: string;
}

const REASONS_SHOWN = 3;
/** It stands for every command, on a machine that can confine none. */
const NO_SANDBOX = { action: 'no-sandbox', resource: '*' };

export async function assess(call: ProposedCall, circumstances: Circumstances): Promise<Assessment> {
  const { options, site, store, tainted, hasOpenHost } = circumstances;
  const accesses = await accessesOf(call, site);
  const doubts: Doubt[] = [];
  const entering: Access[] = site.rootConcern
    ? [{ action: 'folder', resource: site.folder.root, danger: site.rootConcern, changes: false }]
    : [];
  for (const access of [...entering, ...accesses]) {
    const { effect, why } = site.policy(access);
    if (effect === 'allow') continue;
    const reason = explain(access, why, site.folder);
    if (effect === 'deny') return { effect, reason: `${reason}. ${access.hint ?? 'Go on without it.'}` };
    // A prefix must not answer a rule that asks about only some of the commands that it covers.
    const prefix = prefixApproval(access, site);
    const isAlike =
      prefix && site.policy({ ...access, resource: prefix.resource, spellings: [] }).why === why;
    doubts.push({
      approval: requestOf(access),
      wider: isAlike ? [prefix] : undefined,
      reason,
      hint: access.hint,
    });
  }
  if (options.confinementProblem && needsSandbox(accesses, site)) {
    const reason = `Commands can't be confined here. ${options.confinementProblem.replace(/\.$/, '')}`;
    const lines = call.requests.filter(({ action }) => action === 'shell');
    doubts.push(...lines.map((approval) => ({ approval, wider: [NO_SANDBOX], reason })));
  }
  if (tainted && isHeld(call, accesses, hasOpenHost ? { ...options, network: true } : options)) {
    const reason = `This run has read untrusted content, and ${call.tool} could act on it or send data out`;
    for (const request of requestsOf(call)) {
      const wider = linePrefixes(request.action, accesses, site)?.map((each) => ({ ...each, tainted: true }));
      doubts.push({ approval: { ...request, tainted: true }, wider, reason });
    }
  }

  const grant = grantOf(accesses, site);
  const open = doubts.length > 0 ? unanswered(doubts, await store.list(site.folder.root)) : [];
  if (open.length === 0) return { effect: 'allow', grant, accesses };
  const opens =
    options.confinement &&
    !call.requests.some(({ action }) => action === 'unconfined') &&
    outsideAccesses(accesses, site.folder).length > 0;
  const reasons = summarize([...new Set(open.map(({ reason }) => reason))]);
  const summary = opens ? `${reasons} Your approval opens the path to later commands too.` : reasons;
  // The person reads the line as it was typed, so they must know where its paths start from.
  const place = placeOf(call.requests.find(({ action }) => action === 'shell')?.cwd, site.folder);
  return {
    effect: 'ask',
    grant,
    accesses,
    approvals: distinct(open.flatMap(({ approval, wider }) => wider ?? approval)),
    requests: distinct(open.map(({ approval }) => approval)).map(({ tainted: _, ...request }) => request),
    reason: summary.includes(place) ? summary : `${summary} The command starts${place}.`,
    hint: open.find(({ hint }) => hint)?.hint,
  };
}

function unanswered(doubts: readonly Doubt[], stored: readonly Approval[]): Doubt[] {
  const always = new Set(stored.map(approvalKey));
  const evenTainted = new Set(stored.filter(({ tainted }) => tainted).map(approvalKey));
  const isStored = (approval: Approval): boolean =>
    (approval.tainted ? evenTainted : always).has(approvalKey(approval));
  return doubts.filter(({ approval, wider }) => !isStored(approval) && !wider?.every(isStored));
}

function approvalKey(approval: Approval): string {
  return `${approval.prefix ? 'prefix ' : ''}${keyOf(approval)}`;
}

function distinct(approvals: readonly Approval[]): Approval[] {
  return [...new Map(approvals.map((approval) => [approvalKey(approval), approval])).values()];
}

/** A command that is dangerous in itself, or runs outside the folder, is only ever approved whole. */
function prefixApproval(access: Access, { folder }: ToolEnvironment): Approval | undefined {
  const { action, resource, cwd = folder.root, danger, approveAs } = access;
  const isCommand = action === 'shell' || action === 'unconfined';
  const prefix = isCommand && !danger && !approveAs && isWithin(folder.root, cwd) && prefixOf(resource);
  return prefix ? { action, resource: `${prefix} *`, prefix: true } : undefined;
}

/** The prefixes of all commands of a line that may change something, if each has one. */
function linePrefixes(
  action: string,
  accesses: readonly Access[],
  site: ToolEnvironment,
): Approval[] | undefined {
  const changing = accesses.filter((access) => access.changes && access.action === action);
  const prefixes = changing.flatMap((access) => prefixApproval(access, site) ?? []);
  // Bash's `/dev/tcp` is a way out that needs no program.
  const connects = accesses.some(({ resource }) => /^\/dev\/(tcp|udp)\//.test(resource));
  return !connects && prefixes.length > 0 && prefixes.length === changing.length ? prefixes : undefined;
}

/** Whether a line may change something, and no rule has allowed its commands to run. */
function needsSandbox(accesses: readonly Access[], { policy }: ToolEnvironment): boolean {
  if (!accesses.some(({ inShell, changes }) => inShell && changes)) return false;
  const isAllowedByRule = (access: Access): boolean => {
    const { effect, isRuled = false } = policy(access);
    return effect === 'allow' && isRuled;
  };
  if (isAllowedByRule({ ...NO_SANDBOX, changes: false })) return false;
  const commands = accesses.filter(({ action }) => action === 'shell');
  const unruled = commands.filter((command) => !isAllowedByRule(command));
  return unruled.length === commands.length || unruled.some(({ changes }) => changes);
}

function summarize(reasons: readonly string[]): string {
  const more = reasons.length - REASONS_SHOWN;
  return `${reasons.slice(0, REASONS_SHOWN).join('. ')}${more > 0 ? ` (and ${more} more)` : ''}.`;
}

function grantOf(accesses: readonly Access[], site: ToolEnvironment): CallGrant {
  const written = accesses.filter(({ action, inShell }) => action === 'edit' && inShell);
  return {
    context: contextOf(accesses, site),
    ...(accesses.every(({ changes }) => !changes) && { readOnly: true }),
    ...(written.length > 0 && { writes: [...new Set(written.map(({ resource }) => resource))] }),
  };
}

function contextOf(accesses: readonly Access[], { folder, policy }: ToolEnvironment): CallContext {
  const paths = accesses.filter(({ action }) => isPathAction(action));
  const outside = paths.map(({ resource }) => resource).filter((resource) => posix.isAbsolute(resource));
  const grantedPaths = [...new Set(outside)];
  const approved = new Set(paths.filter(({ action }) => action === 'read').map(({ resource }) => resource));
  const fetched = accesses.find(({ action }) => action === 'fetch');
  return {
    ...(grantedPaths.length > 0 && { grantedPaths }),
    ...(fetched && { mayFetch: (resource) => policy({ ...fetched, resource }).effect === 'allow' }),
    mayRead(path) {
      const resource = resourceOf(folder, path);
      if (approved.has(resource)) return true;
      return policy({ action: 'read', resource, changes: false }, grantedPaths).effect === 'allow';
    },
  };
}
