import {
  changeFiles,
  decodeText,
  type ResolvedPath,
  resolveAllowedPath,
  spliceBytes,
  staleFileError,
} from '@kerf/sandbox/files';
import { REDACTED, redactorOf } from '@kerf/sandbox/secrets';
import {
  defineTool,
  type TextChange,
  type WorkspaceCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from '@kerf/sandbox/tools';
import { type CallView, type FileChange, ValidationError } from '@kerf/schema';
import { z } from 'zod';
import { type ChangeNotes, findingsOf, instructionsOf, renderChange } from './after-edit.ts';
import { type FileSettings, fileText } from './edit-tools.ts';
import { type FileOperation, type Hunk, parsePatch } from './patch/parse-patch.ts';
import { planHunks } from './patch/plan-hunks.ts';
import { shownDiff } from './shown-diff.ts';
import { seenFile } from './tool-memory.ts';

const DESCRIPTION = `Add, update, move or delete files. All of the patch lands or none does.
*** Begin Patch
*** Add File: new.py
+first line
*** Update File: old.py
*** Move to: optional.py
@@ def enclosing():
 context
-removed
+added
*** Delete File: gone.py
*** End Patch`;

export interface ApplyPatchInput {
  patch: string;
}

/** A changed file, with the findings that its own change brought. */
type PatchedPath = FileChange & Pick<ChangeNotes, 'findings'>;

export interface ApplyPatchResult extends ChangeNotes {
  /** A move is listed as a deletion and an addition. */
  files: PatchedPath[];
}

/** A file as the operations so far have left it. `bytes` is `undefined` where there is none. */
interface PatchedFile {
  file: ResolvedPath;
  original: Buffer | undefined;
  bytes: Buffer | undefined;
  /** A moved file takes its permissions along. */
  mode?: number;
}

export function applyPatchTool(
  source: WorkspaceSource,
  settings: FileSettings,
): WorkspaceTool<ApplyPatchInput, ApplyPatchResult> {
  return defineTool<ApplyPatchInput, ApplyPatchResult>(source, {
    name: 'apply_patch',
    description: DESCRIPTION,
    input: z.object({ patch: fileText }),
    edits: ({ patch }) => pathsOf(parsePatch(patch)),
    dryRun: async ({ patch }, call) => (await applyPatch(patch, call, settings, true)).map(textChangeOf),
    show: ({ patch }, output) => ({ ...showPatch(parsePatch(patch)), diff: output?.diff }),
    run: async ({ patch }, call) => report(await applyPatch(patch, call, settings, false), call, settings),
    render: ({ files, ...notes }) =>
      renderChange(
        ['Applied the patch:', ...files.map(({ change, path }) => `${change} ${path}`)].join('\n'),
        notes,
      ),
  });
}

function pathsOf(operations: readonly FileOperation[]): string[] {
  const paths = operations.flatMap((each) =>
    each.type === 'update' && each.moveTo ? [each.path, each.moveTo] : each.path,
  );
  return [...new Set(paths)];
}

function showPatch(operations: readonly FileOperation[]): CallView {
  const without = (kind: string, { lines }: Hunk): string =>
    lines.flatMap((line) => (line.kind === kind ? [] : `${line.text}\n`)).join('');
  const edits = operations.flatMap(({ path, ...each }) => {
    if (each.type === 'add') return { path, newText: each.content };
    const hunks = each.type === 'update' ? each.hunks : [];
    return hunks.map((hunk) => ({ path, oldText: without('+', hunk), newText: without('-', hunk) }));
  });
  const paths = pathsOf(operations);
  return {
    kind: 'edit',
    title: 'Patch',
    subject: paths.join(', '),
    locations: paths.map((path) => ({ path })),
    edits,
  };
}

/** Returns the files that the patch changes. */
async function applyPatch(
  patch: string,
  call: WorkspaceCall,
  settings: FileSettings,
  dryRun: boolean,
): Promise<PatchedFile[]> {
  const { workspace, context, signal } = call;
  const operations = parsePatch(patch);
  // Two paths may lead to one file, which then has one entry.
  const byPath = new Map<string, PatchedFile>();
  const byFile = new Map<string, PatchedFile>();
  for (const path of pathsOf(operations)) {
    const file = await resolveAllowedPath(workspace, path, 'edit', context);
    const entry = byFile.get(file.absolute) ?? { file, original: undefined, bytes: undefined };
    byFile.set(file.absolute, entry);
    byPath.set(path, entry);
  }
  for (const each of operations) {
    const removes = each.type === 'delete' || (each.type === 'update' && each.moveTo);
    if (removes && (await workspace.stat(each.path, { followLinks: false }))?.type === 'symlink')
      throw new ValidationError(
        `${each.path} is a link, so nothing was changed. Move or remove it with a shell command.`,
      );
  }

  const entries = [...byFile.values()];
  const plans = entries.map((entry, index) => ({
    file: entry.file,
    plan(_: unknown, all: readonly (Buffer | undefined)[]): PatchedFile {
      if (index > 0) return entry;
      for (const [at, each] of entries.entries()) Object.assign(each, { original: all[at], bytes: all[at] });
      for (const each of operations)
        applyOperation(each, (path) => byPath.get(path) as PatchedFile, call, settings);
      return entry;
    },
  }));
  await changeFiles(workspace, plans, { signal, dryRun });
  return entries.filter(({ original, bytes }) =>
    original && bytes ? !original.equals(bytes) : original !== bytes,
  );
}

function applyOperation(
  operation: FileOperation,
  entryOf: (path: string) => PatchedFile,
  { workspace, context }: WorkspaceCall,
  { memory }: FileSettings,
): void {
  const entry = entryOf(operation.path);
  const { file, bytes, original } = entry;
  const { path } = file;
  const redactor = redactorOf(workspace);
  const create = (target: PatchedFile, content: Buffer): void => {
    if (target.bytes)
      throw new ValidationError(
        `${target.file.path} already exists, so nothing was changed. Update it, or delete it first.`,
      );
    target.bytes = content;
  };
  if (operation.type === 'add') {
    if (original && !bytes && redactor?.find(original).length)
      throw new ValidationError(
        `${path} holds a secret, shown as ${REDACTED}, which this would overwrite. Update the lines around it.`,
      );
    create(entry, Buffer.from(operation.content));
    return;
  }
  if (!bytes)
    throw new ValidationError(
      `${path} does not exist, so nothing was changed. List its folder to find the right name.`,
    );
  if (operation.type === 'delete') {
    if (original && seenFile(memory, { workspace, context }, file.absolute).hasChanged(original))
      throw staleFileError(path);
    entry.bytes = undefined;
    return;
  }

  let updated = bytes;
  if (operation.hunks.length > 0) {
    const decoded = decodeText(bytes);
    if (!decoded)
      throw new ValidationError(`${path} is binary and can't be patched, so nothing was changed.`);
    const target = { path, text: decoded.text, redactor, unreadable: context.mayRead?.(path) === false };
    updated = spliceBytes({ path, bytes, ...decoded }, planHunks(target, operation.hunks)).bytes;
  }
  const destination = entryOf(operation.moveTo ?? operation.path);
  entry.bytes = undefined;
  create(destination, updated);
  if (destination !== entry) destination.mode = entry.mode ?? file.stat?.mode;
}

function textChangeOf({ file, original, bytes }: PatchedFile): TextChange {
  return {
    path: file.path,
    before: original && decodeText(original)?.text,
    after: bytes ? decodeText(bytes)?.text : '',
  };
}

/** The checks run once every file is written, so that a caller which the same patch updated is not reported. */
async function report(
  patched: readonly PatchedFile[],
  call: WorkspaceCall,
  { memory, afterEdit, markFresh }: FileSettings,
): Promise<ApplyPatchResult> {
  const { workspace } = call;
  let attached: ChangeNotes = {};
  for (const { file, original, bytes } of patched) {
    const seen = seenFile(memory, call, file.absolute);
    if (original && bytes) seen.edited(original, bytes);
    else if (bytes) seen.saw(bytes);
    if (!attached.instructions) attached = await instructionsOf(markFresh, file, call);
  }
  const changes = patched.map(textChangeOf);
  const files = await Promise.all(
    patched.map(async (entry, index): Promise<PatchedPath> => {
      const { after, ...text } = changes[index] as TextChange;
      const checked =
        after !== undefined && (await findingsOf(afterEdit, { workspace, after, ...text }, call));
      const kind = entry.original ? 'modified' : 'added';
      return { path: text.path, change: entry.bytes ? kind : 'deleted', ...checked };
    }),
  );
  const findings = files.flatMap((file) => file.findings ?? []);
  return { files, ...(findings.length > 0 && { findings }), ...attached, ...shownDiff(changes, call) };
}
