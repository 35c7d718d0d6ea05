import type { Workspace } from '@kerf/sandbox';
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
}

/** Checks an edit once it has landed. What it finds comes back in the tool's result. */
export type AfterEdit = (change: EditedText) => readonly Finding[] | Promise<readonly Finding[]>;

/** A hook that fails finds nothing, and a slow one is left: the edit has landed, and its result must say so. */
export async function findingsOf(
  hook: AfterEdit | undefined,
  change: EditedText,
): Promise<{ findings?: Finding[] }> {
  if (!hook) return {};
  const late = Promise.withResolvers<Finding[]>();
  const { path } = change;
  const timer = setTimeout(late.resolve, WAIT_MS, [
    { path, message: 'Not checked: the check took too long.' },
  ]);
  try {
    const all = await Promise.race([hook(change), late.promise]);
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

export function renderChange(summary: string, findings: readonly Finding[] = []): string {
  if (findings.length === 0) return summary;
  const lines = findings.map(({ path, line, message }) => `${path}${line ? `:${line}` : ''}: ${message}`);
  return [summary, 'The change was made, but its check reports:', ...lines].join('\n');
}
