import {
  type EditedFile,
  editFiles,
  FILE_MAX_BYTES,
  type FileEdit,
  type InstructionMemory,
} from '@kerf/sandbox/files';
import { redactorOf } from '@kerf/sandbox/secrets';
import type { ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { type CallView, ValidationError } from '@kerf/schema';
import { counted, messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import {
  type AfterEdit,
  type ChangeNotes,
  changedLines,
  findingsOf,
  instructionsOf,
  renderChange,
} from './after-edit.ts';
import { planReplacement, type Replacement } from './edit/plan-replacement.ts';
import { shownDiff } from './shown-diff.ts';
import { seenFile, type ToolMemory } from './tool-memory.ts';

const MAX_EDITS = 1000;
/** Each edit goes through the whole text, so this bounds the time that one call takes. */
const SCAN_MAX_CHARS = 256 * 1024 * 1024;
/** Long enough for the largest file in base64, with line breaks. */
const MAX_CHARS = FILE_MAX_BYTES * 1.5;

export interface EditFileInput extends Replacement {
  path: string;
}

export interface MultiEditInput {
  path: string;
  edits: Replacement[];
}

export interface EditFileResult extends ChangeNotes {
  path: string;
  replacements: number;
}

export interface MultiEditResult extends EditFileResult {
  edits: number;
}

export interface FileSettings {
  memory: ToolMemory;
  afterEdit?: AfterEdit;
  /** Absent when instructions are switched off. */
  markFresh?: InstructionMemory;
}

/** Input that is a file's text, or a part of it. What no file can hold is refused before any work. */
export const fileText: z.ZodString = z
  .string()
  .refine(
    (text) => text.length <= MAX_CHARS,
    'is too large: the limit for a file is 16 MiB; use a shell command',
  );

const replacementShape = {
  oldString: fileText.min(1, 'must not be empty; to make a file, use write_file'),
  newString: fileText,
  replaceAll: z.boolean().optional(),
};

export function editFileTool(settings: FileSettings): ToolDefinition<EditFileInput, EditFileResult> {
  return {
    name: 'edit_file',
    description: 'Replace exact text in a file. oldString must match once, unless replaceAll.',
    input: z.object({ path: z.string(), ...replacementShape }),
    edits: ({ path }) => path,
    dryRun: async (input, call) => [
      await replace({ path: input.path, edits: [input] }, call, { dryRun: true }),
    ],
    show: (input, output) => showEdits({ path: input.path, edits: [input] }, output),
    run: (input, call) => runEdits({ path: input.path, edits: [input] }, call, settings),
    render: renderEdits,
  };
}

export function multiEditTool(settings: FileSettings): ToolDefinition<MultiEditInput, MultiEditResult> {
  return {
    name: 'multi_edit',
    description: 'Make several edit_file replacements in one file, in order. All land or none does.',
    input: z.object({ path: z.string(), edits: z.array(z.object(replacementShape)).min(1).max(MAX_EDITS) }),
    edits: ({ path }) => path,
    dryRun: async (input, call) => [await replace(input, call, { dryRun: true })],
    show: showEdits,
    run: async (input, call) => ({ ...(await runEdits(input, call, settings)), edits: input.edits.length }),
    render: renderEdits,
  };
}

async function runEdits(
  input: MultiEditInput,
  call: WorkspaceCall,
  settings: FileSettings,
): Promise<EditFileResult> {
  const { workspace } = call;
  const { path, absolute, before, after, bytesBefore, bytes, replacements } = await replace(input, call);
  seenFile(settings.memory, call, absolute).edited(bytesBefore, bytes);
  return {
    path,
    replacements,
    ...(replacements > input.edits.length && { lines: changedLines(before ?? '', after) }),
    ...(await findingsOf(settings.afterEdit, { workspace, path, before, after }, call)),
    ...(await instructionsOf(settings.markFresh, { path, absolute }, call)),
    ...shownDiff([{ path, before, after }], call),
  };
}

async function replace(
  input: MultiEditInput,
  { workspace, context, signal }: WorkspaceCall,
  { dryRun = false } = {},
): Promise<EditedFile & { replacements: number }> {
  const redactor = redactorOf(workspace);
  let replacements = 0;
  const edits = input.edits.map(
    (replacement, index): FileEdit => ({
      path: input.path,
      splices(text, path) {
        if (input.edits.length * text.length > SCAN_MAX_CHARS) {
          const most = Math.floor(SCAN_MAX_CHARS / text.length);
          throw new ValidationError(
            `${path} is so large that one call takes at most ${most} edits. Split the call.`,
          );
        }
        const unreadable = context.mayRead?.(path) === false;
        try {
          const splices = planReplacement({ path, text, redactor, unreadable }, replacement);
          replacements += splices.length;
          return splices;
        } catch (error) {
          if (input.edits.length === 1) throw error;
          const which = `Edit ${index + 1} of ${input.edits.length} failed, so none was made`;
          throw new ValidationError(`${which}: ${messageOf(error)}`);
        }
      },
    }),
  );
  const [file] = (await editFiles(workspace, edits, { context, signal, dryRun })) as [EditedFile];
  return { ...file, replacements };
}

function showEdits({ path, edits }: MultiEditInput, output?: ChangeNotes): CallView {
  const texts = edits.map(({ oldString, newString }) => ({ path, oldText: oldString, newText: newString }));
  return { kind: 'edit', title: 'Edit', locations: [{ path }], edits: texts, diff: output?.diff };
}

function renderEdits({ path, replacements, ...notes }: EditFileResult): string {
  return renderChange(`Edited ${path}: ${counted(replacements, 'replacement')}.`, notes);
}
