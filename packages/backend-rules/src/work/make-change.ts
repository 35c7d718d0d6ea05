import type { TaskOutcome } from '@kerf/backend-contract';
import type { ChangeOptions, ChangeResult } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { trackChanges } from '@kerf/sandbox/changes';
import { changeFiles, readWholeFile, resolveAllowedPath } from '@kerf/sandbox/files';
import { done, type RequestJob } from './job.ts';
import { block, code, list, paragraphs } from './markdown.ts';
import { verify } from './run-checks.ts';

export interface PlannedChange {
  tool: string;
  input: object;
  /** Called once as a dry run, and once more to write. */
  apply(options: ChangeOptions): Promise<ChangeResult>;
}

/** Plans a change, has it allowed, makes it within the files that it named, and keeps it only if no check newly fails. */
export async function makeChange(
  job: RequestJob,
  { tool, input, apply }: PlannedChange,
): Promise<TaskOutcome> {
  const { task, settings } = job;
  const { workspace, signal } = task;
  const { files, diff, summary } = await apply({ dryRun: true, signal });
  if (job.question) {
    const why = 'Nothing was changed, as this is a question. Say it as an order to have it done.';
    return done(paragraphs(summary, list('Files', files.map(code)), why));
  }

  // An earlier work package may have mended or met a failure, so each is compared with its own start.
  await using start = trackChanges(workspace);
  const { text, before, after } = await task.call(
    {
      tool,
      input,
      traits: { readOnly: false, untrusted: false, outbound: false },
      requests: files.map((resource) => ({ action: 'edit', resource })),
      preview: async () => ({ diff }),
    },
    async ({ mayRead }) => {
      if (settings.verify !== 'off') await start.beforeWrite({ paths: files });
      const before = await readFiles(workspace, files);
      const scope = new Set(files);
      const output = await apply({ inScope: (path) => scope.has(path), mayRead, signal });
      return { text: output.summary, output, before, after: await readFiles(workspace, files) };
    },
  );
  if (settings.verify === 'off') return done(text);

  const verification = await verify(job, { mode: settings.verify, files, copyBefore: start.copyBefore });
  if (verification.status !== 'failed') return { ...done(text), verification };
  const checks = block(verification.summary);
  if (verification.origin === 'existing') return { ...done(paragraphs(text, checks)), verification };

  const kept = await rollBack(workspace, before, after);
  const verdict = "The project's checks then failed, so the change was rolled back.";
  const left = list('These files had changed again meanwhile, and are left as they are', kept.map(code));
  return { status: 'stuck', summary: paragraphs(`${text} ${verdict}`, left, checks), verification };
}

/** A path with no file is left out: a Java class that is renamed takes its file along. */
export type Contents = ReadonlyMap<string, Buffer>;

async function readFiles(workspace: Workspace, paths: readonly string[]): Promise<Contents> {
  const contents = new Map<string, Buffer>();
  for (const path of paths) {
    const file = await resolveAllowedPath(workspace, path, 'read');
    if (file.stat) contents.set(path, await readWholeFile(workspace, file));
  }
  return contents;
}

/** Puts back each file that is still as the change left it, and gives the paths of the others. It needs no git. */
async function rollBack(workspace: Workspace, before: Contents, after: Contents): Promise<string[]> {
  const kept: string[] = [];
  const plans = [];
  for (const [path, bytes] of before) {
    const file = await resolveAllowedPath(workspace, path, 'edit');
    const plan = (current: Buffer | undefined): { bytes: Buffer } => {
      if (!current || after.get(path)?.equals(current)) return { bytes };
      kept.push(path);
      return { bytes: current };
    };
    if (file.stat || !after.has(path)) plans.push({ file, plan });
    else kept.push(path);
  }
  await changeFiles(workspace, plans);
  const created = [...after.keys()].filter((path) => !before.has(path));
  for (const [path, current] of await readFiles(workspace, created)) {
    if (after.get(path)?.equals(current)) await workspace.remove(path);
    else kept.push(path);
  }
  return kept;
}
