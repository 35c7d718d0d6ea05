import { resolvePath, unifiedDiff } from '@kerf/sandbox/files';
import { redactorOf, redactText } from '@kerf/sandbox/secrets';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import type { CallDescription } from '@kerf/schema';

/** The text of a file on both sides of a change, with `undefined` for none or for bytes that are no text. */
export interface TextChange {
  before: string | undefined;
  after: string | undefined;
}

/** Describes a call that changes one file. `dryRun` works out the change for the preview. */
export async function describeChange(
  path: string,
  { workspace }: WorkspaceCall,
  dryRun: (call: WorkspaceCall) => Promise<TextChange>,
): Promise<CallDescription> {
  const file = await resolvePath(workspace, path);
  const redact = (text: string | undefined): string | undefined =>
    text && redactText(redactorOf(workspace), text);
  return {
    requests: [{ action: 'edit', resource: file.path }],
    async preview(context) {
      // The person is asked for this very grant, and must see what it would do.
      const granted = { ...context, grantedPaths: [file.absolute] };
      // A call that would fail has nothing to show, and reports its error when it runs.
      const change = await dryRun({ workspace, context: granted }).catch(() => undefined);
      if (change?.after === undefined) return undefined;
      return { diff: unifiedDiff(file.path, redact(change.before), redact(change.after)) };
    },
  };
}
