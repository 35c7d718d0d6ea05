import { unifiedDiff } from '@kerf/sandbox/files';
import { redactorOf, redactText } from '@kerf/sandbox/secrets';
import type { TextChange, WorkspaceCall } from '@kerf/sandbox/tools';

/** A longer diff is left out. The call's input still says what it replaced. */
const DIFF_MAX_CHARS = 64 * 1024;

/** The diff of changes that have landed, where the caller shows one. A guarded file's text stays out of it. */
export function shownDiff(
  changes: readonly TextChange[],
  { workspace, context }: WorkspaceCall,
): { diff?: string } {
  const { showsDiff } = context;
  if (!showsDiff) return {};
  // Before the diff, whose lines could cut a secret in two.
  const redact = (text: string | undefined): string | undefined =>
    text && redactText(redactorOf(workspace), text);
  const diff = changes
    .filter(({ path, after }) => after !== undefined && showsDiff(path))
    .map(({ path, before, after }) => unifiedDiff(path, redact(before), redact(after)))
    .join('');
  return diff !== '' && diff.length <= DIFF_MAX_CHARS ? { diff } : {};
}
