import { confine, isInGitFolder, type Located, locate, missingPath } from '@kerf/sandbox/files';
import type { ToolCall } from '@kerf/sandbox/tools';
import { type CallDescription, ValidationError } from '@kerf/schema';

export const IGNORED_HINT = 'Ignored files were skipped; includeIgnored covers them.';

export async function describeRead(
  { path }: { path?: string },
  { workspace }: ToolCall,
): Promise<CallDescription> {
  return { requests: [{ action: 'read', resource: path ? (await locate(workspace, path)).path : '.' }] };
}

/** Where a search or a listing starts. */
export async function searchPath(
  path: string | undefined,
  { workspace, context }: ToolCall,
): Promise<Located> {
  const located = await confine(workspace, path || '.', 'read', context);
  if (!located.stat) throw await missingPath(workspace, located);
  if (isInGitFolder(located.path)) {
    throw new ValidationError('.git is never searched or listed. Use git_diff, or git in the shell.');
  }
  return located;
}

/** A name on one line, so that it can't pass for several results. */
export function showPath(path: string): string {
  return /[\r\n]/.test(path) ? JSON.stringify(path) : path;
}
