import { missingPathError, resolveAllowedPath } from '@kerf/sandbox/files';
import { workingDiff } from '@kerf/sandbox/git';
import { redactorOf, redactText } from '@kerf/sandbox/secrets';
import type { ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { z } from 'zod';
import { showPath } from './search-path.ts';

const DIFF_MAX_CHARS = 65_536;
const STATUS_MAX_LINES = 1000;

export interface GitDiffInput {
  staged?: boolean;
  path?: string;
}

export interface GitDiffResult {
  /** As `git status --short` gives it, with paths from the root. */
  status: string;
  diff: string;
  truncated: boolean;
}

export const gitDiffTool: ToolDefinition<GitDiffInput, GitDiffResult> = {
  name: 'git_diff',
  description: 'Show git status and the unstaged diff, new files included, or the staged diff.',
  input: z.object({ staged: z.boolean().optional(), path: z.string().optional() }),
  traits: { readOnly: true },
  reads: ({ path }) => path || '.',
  show: ({ path = '' }) => ({ kind: 'read', title: 'Diff', subject: path }),
  run: readDiff,
  render: ({ status, diff, truncated }) =>
    (status === '' ? 'No changes.' : `${status}\n${diff}`) + (truncated ? '\n[Cut short. Give a path.]' : ''),
};

async function readDiff(
  input: GitDiffInput,
  { workspace, context, signal }: WorkspaceCall,
): Promise<GitDiffResult> {
  const located = await resolveAllowedPath(workspace, input.path || '.', 'read', context);
  if (!located.inside) throw new ValidationError('git_diff works inside the workspace only. Use the shell.');
  const { status, ...found } = await workingDiff(workspace, {
    path: located.path,
    staged: input.staged,
    // A character has at most four bytes.
    maxBytes: DIFF_MAX_CHARS * 4,
    mayRead: context.mayRead,
    signal,
  });
  // The path of a deleted file is missing too, but git knows it.
  if (!located.stat && status.length === 0) throw await missingPathError(workspace, located);
  const diff = redactText(redactorOf(workspace), found.diff);
  return {
    status: status
      .slice(0, STATUS_MAX_LINES)
      .map(({ index, worktree, path }) => `${index}${worktree} ${showPath(path)}\n`)
      .join(''),
    diff: cutText(diff, DIFF_MAX_CHARS),
    truncated: found.truncated || diff.length > DIFF_MAX_CHARS || status.length > STATUS_MAX_LINES,
  };
}
