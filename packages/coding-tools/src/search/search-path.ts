import { isInGitFolder, missingPathError, type ResolvedPath, resolveAllowedPath } from '@kerf/sandbox/files';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';

export const IGNORED_HINT = 'Ignored files were skipped; includeIgnored covers them.';

/** Where a search or a listing starts. */
export async function searchPath(
  path: string | undefined,
  { workspace, context }: WorkspaceCall,
): Promise<ResolvedPath> {
  const located = await resolveAllowedPath(workspace, path || '.', 'read', context);
  if (!located.stat) throw await missingPathError(workspace, located);
  if (isInGitFolder(located.path)) {
    throw new ValidationError('.git is never searched or listed. Use git_diff, or git in the shell.');
  }
  return located;
}

/** A name on one line, so that it can't pass for several results. */
export function showPath(path: string): string {
  return /[\r\n]/.test(path) ? JSON.stringify(path) : path;
}
