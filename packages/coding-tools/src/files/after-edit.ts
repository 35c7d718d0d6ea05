import type { Workspace } from '@kerf/sandbox';
import {
  type AttachedInstructions,
  collectInstructions,
  formatFresh,
  type InstructionMemory,
  isWithin,
  unifiedDiff,
} from '@kerf/sandbox/files';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import type { Finding } from '@kerf/schema';

const WAIT_MS = 5000;
const MAX_FINDINGS = 20;

/** A text file that a tool has just written. */
export interface EditedText {
  workspace: Workspace;
  path: string;
  /** `undefined` for a new file. */
  before: string | undefined;
  after: string;
  /** The call's rule for reading. A finding should not quote a file for which it is false. */
  mayRead?: (path: string) => boolean;
}

/** Checks an edit once it has landed. What it finds comes back in the tool's result. */
export type AfterEdit = (change: EditedText) => readonly Finding[] | Promise<readonly Finding[]>;

/** What the result of any write or edit may hold. */
export interface ChangeNotes {
  /** A unified diff, when the call's context has `showsDiff`. The model is not sent it. */
  diff?: string;
  /** What `afterEdit` found, if anything. */
  findings?: Finding[];
  /** Those that apply to the file, when some are new to the model. */
  instructions?: AttachedInstructions;
  /** How many lines changed, where the input does not show it: after several replacements, or a write over a file. */
  lines?: { added: number; removed: number };
}

export function changedLines(before: string, after: string): ChangeNotes['lines'] {
  const diff = unifiedDiff('', before, after);
  // One line of each kind is in the header.
  const count = (sign: RegExp): number => (diff.match(sign)?.length ?? 1) - 1;
  return { added: count(/\n\+/g), removed: count(/\n-/g) };
}

/** A hook that fails finds nothing, and a slow one is left: the edit has landed, and its result must say so. */
export async function findingsOf(
  hook: AfterEdit | undefined,
  change: EditedText,
  { context: { mayRead } }: WorkspaceCall,
): Promise<{ findings?: Finding[] }> {
  if (!hook) return {};
  const late = Promise.withResolvers<Finding[]>();
  const { path } = change;
  const timer = setTimeout(late.resolve, WAIT_MS, [
    { path, message: 'Not checked: the check took too long.' },
  ]);
  try {
    const all = await Promise.race([hook({ ...change, ...(mayRead && { mayRead }) }), late.promise]);
    const findings = all.slice(0, MAX_FINDINGS);
    if (all.length > MAX_FINDINGS)
      findings.push({ path, message: `Not listed: ${all.length - MAX_FINDINGS} more.` });
    return findings.length > 0 ? { findings } : {};
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

/** The instructions for a file that was just written, when some are new to the model. */
export async function instructionsOf(
  markFresh: InstructionMemory | undefined,
  { path, absolute }: { path: string; absolute: string },
  call: WorkspaceCall,
): Promise<ChangeNotes> {
  const { workspace, context } = call;
  if (!markFresh || !isWithin(workspace.root, absolute)) return {};
  const file = { path, absolute, inside: true, stat: undefined };
  // The change has landed, and its result must say so whatever goes wrong here.
  const found = await collectInstructions(workspace, [file], context).catch(() => undefined);
  if (!found) return {};
  const attached = markFresh(found, call);
  // The model need not be shown what it has just written.
  const fresh = attached.fresh.filter((source) => source !== path);
  return fresh.length > 0 ? { instructions: { ...attached, fresh } } : {};
}

export function renderChange(summary: string, { findings = [], instructions }: ChangeNotes): string {
  const lines = findings.map(({ path, line, message }) => `${path}${line ? `:${line}` : ''}: ${message}`);
  const report =
    lines.length > 0
      ? [summary, 'The change was made, but its check reports:', ...lines].join('\n')
      : summary;
  return instructions ? `${report}\n\n${formatFresh(instructions)}` : report;
}
