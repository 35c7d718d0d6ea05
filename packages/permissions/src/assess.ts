import { posix } from 'node:path';
import type { AccessRequest, CallContext, ProposedCall } from '@kerf/schema';
import { type Access, isPathAction, keyOf, requestOf } from './access.ts';
import type { Approval, ApprovalStore } from './approvals.ts';
import { accessesOf, requestsOf } from './call-accesses.ts';
import { resourceOf } from './folder.ts';
import type { PermissionOptions } from './options.ts';
import { explain, placeOf, type ToolEnvironment } from './policy.ts';
import { isHeld } from './taint.ts';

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
  requests: AccessRequest[];
  /** What `always` would store. */
  approvals: Approval[];
  reason: string;
  hint?: string;
}

/** The verdict of the rules and the stored approvals on a call, before anyone is asked. */
export type Assessment =
  { effect: 'allow'; grant: CallGrant } | { effect: 'deny'; reason: string } | ApprovalQuestion;

export interface Circumstances {
  options: PermissionOptions;
  site: ToolEnvironment;
  store: ApprovalStore;
  tainted: boolean;
}

interface Doubt {
  approval: Approval;
  reason: string;
  hint?: string;
}

const REASONS_SHOWN = 3;

export async function assess(call: ProposedCall, circumstances: Circumstances): Promise<Assessment> {
  const { options, site, store, tainted } = circumstances;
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
    doubts.push({ approval: requestOf(access), reason, hint: access.hint });
  }
  if (tainted && isHeld(call, accesses, options)) {
    const reason = `This run has read untrusted content, and ${call.tool} could act on it or send data out`;
    doubts.push(...requestsOf(call).map((request) => ({ approval: { ...request, tainted: true }, reason })));
  }

  const grant = grantOf(accesses, site);
  const open = doubts.length > 0 ? unanswered(doubts, await store.list(site.folder.root)) : [];
  if (open.length === 0) return { effect: 'allow', grant };
  const approvals = [...new Map(open.map(({ approval }) => [keyOf(approval), approval])).values()];
  const summary = summarize([...new Set(open.map(({ reason }) => reason))]);
  // The person reads the line as it was typed, so they must know where its paths start from.
  const place = placeOf(call.requests.find(({ action }) => action === 'shell')?.cwd, site.folder);
  return {
    effect: 'ask',
    grant,
    approvals,
    requests: approvals.map(({ tainted: _, ...request }) => request),
    reason: summary.includes(place) ? summary : `${summary} The command starts${place}.`,
    hint: open.find(({ hint }) => hint)?.hint,
  };
}

function unanswered(doubts: readonly Doubt[], stored: readonly Approval[]): Doubt[] {
  const always = new Set(stored.map(keyOf));
  const evenTainted = new Set(stored.filter(({ tainted }) => tainted).map(keyOf));
  return doubts.filter(({ approval }) => !(approval.tainted ? evenTainted : always).has(keyOf(approval)));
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
