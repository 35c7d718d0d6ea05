import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { editedPaths } from '@kerf/backend-contract';
import { nameFiles } from '@kerf/sandbox/changes';
import { foldersAbove, listFiles } from '@kerf/sandbox/files';
import type { Authorization, PermissionAnswer, PermissionRequest, ProposedCall } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { RunningTurn } from './turn.ts';

/** A bare name such as `index.ts` that fits more files than this says nothing of which is meant. */
const NAMESAKES_MAX = 3;
/** Brackets may be part of a path. Chinese and Japanese put no space round one. */
const BETWEEN_WORDS = /\]\(|[\s`*,;"'<>|\u3000-\u30ff\uff00-\uffef\p{Script=Han}]+/u;

/** Logs an answer as a plan that `agent` can build. */
export async function proposePlan(
  { log, workspace, signal }: RunningTurn,
  text: string,
  agent: string,
): Promise<void> {
  // A folder too large to list still has the plan's new files.
  const { files } = await listFiles(workspace, { signal }).catch(() => ({ files: [] }));
  log.append({
    type: 'plan.updated',
    plan: { agent, files: filesNamed(text.replaceAll(`${workspace.root}/`, ''), files) },
  });
}

/** The files and folders that a text names, whether they are among `existing` or are yet to be made. */
export function filesNamed(text: string, existing: readonly string[]): string[] {
  const byName = Map.groupBy(existing, (path) => posix.basename(path).normalize());
  const folders = new Set(existing.flatMap(foldersAbove));
  const extensions = new Set(existing.map((path) => posix.extname(path)));

  function resolve(word: string, isQuoted: boolean): string[] {
    const name = word.normalize().replace(/^\.\/|:\d+(-\d+)?$/g, '');
    const extension = posix.extname(name);
    const isPlainWord = !isQuoted && !/[./]|^\w+file$/.test(name);
    if (isPlainWord || name.startsWith('/') || name.split('/').includes('..')) return [];
    const matches =
      byName.get(posix.basename(name))?.filter((path) => `/${path.normalize()}`.endsWith(`/${name}`)) ?? [];
    if (matches.length > NAMESAKES_MAX) return matches.filter((path) => path.normalize() === name);
    if (matches.length > 0) return matches;
    if (name.endsWith('/')) return isQuoted || folders.has(name.slice(0, -1)) ? [name] : [];
    const isNewFile = /^\.[a-z]\w*$/.test(extension) && !/[\s*]/.test(name);
    return isNewFile &&
      (name.includes('/') || extensions.has(extension) || /^\.(md|json|ya?ml|toml|txt)$/.test(extension))
      ? [name]
      : [];
  }

  const named: string[] = [];
  const rest = text
    .replace(/\w{1,20}:\/\/\S+/g, ' ')
    .replace(/`([^`\n]{1,500})`/g, (whole, quoted: string) => {
      const found = resolve(quoted, true);
      named.push(...found);
      return found.length > 0 ? ' ' : whole;
    });
  for (const word of rest.split(BETWEEN_WORDS))
    named.push(...resolve(word.replace(/^[([]{1,3}|[)\].:!?]{1,4}$/g, ''), false));
  return [...new Set(named)].sort();
}

/** While a plan is being built, an allowed call that edits a file outside it asks first. */
export async function holdToPlan(
  log: EventLog,
  call: ProposedCall,
  decision: Authorization,
  ask: (request: PermissionRequest) => Promise<PermissionAnswer>,
): Promise<Authorization> {
  const { plan } = log.state;
  if (!plan?.building || !decision.allowed) return decision;
  const isNamed = (path: string): boolean =>
    plan.files.some((named) =>
      named.endsWith('/') ? path.startsWith(named.normalize()) : path === named.normalize(),
    );
  // The rules have already judged what lies outside the root, such as the scratch folder.
  const edited = [...new Set([...editedPaths(call), ...(decision.writes ?? [])])].filter(
    (path) => !posix.isAbsolute(path),
  );
  const outside = edited.filter((path) => !isNamed(path.normalize()));
  if (outside.length === 0) return decision;

  const reason = `The plan did not name ${nameFiles(outside)}.`;
  const preview = await call.preview?.(decision.context ?? {}).catch(() => undefined);
  const { reply, feedback } = await ask({
    id: `permission_${randomUUID()}`,
    callID: call.callID,
    tool: call.tool,
    requests: outside.map((resource) => ({ action: 'edit', resource })),
    always: [{ action: 'leave-plan', resource: '*' }],
    reason,
    ...(preview && { preview }),
  });
  if (reply === 'reject') {
    const next = feedback
      ? `Feedback: ${feedback}`
      : 'Keep to the plan, or tell the user why it must change.';
    return { allowed: false, reason: `Permission denied: the request was rejected. ${reason} ${next}` };
  }
  const current = log.state.plan;
  const wider =
    reply === 'once' && current ? { ...current, files: [...current.files, ...outside] } : undefined;
  log.append({ type: 'plan.updated', plan: wider });
  return { ...decision, ...(feedback && { feedback }) };
}
