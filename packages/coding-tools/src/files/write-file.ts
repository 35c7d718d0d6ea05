import {
  changeFiles,
  decodeText,
  type ResolvedPath,
  resolveAllowedPath,
  spliceBytes,
  staleFileError,
} from '@kerf/sandbox/files';
import { REDACTED, redactorOf } from '@kerf/sandbox/secrets';
import type { TextChange, ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';
import { z } from 'zod';
import { type ChangeNotes, changedLines, findingsOf, instructionsOf, renderChange } from './after-edit.ts';
import { type FileSettings, fileText } from './edit-tools.ts';
import { lineEndPattern, withLineEndsOf } from './line-ends.ts';
import { shownDiff } from './shown-diff.ts';
import { seenFile } from './tool-memory.ts';

export interface WriteFileInput {
  path: string;
  content: string;
  encoding?: 'utf8' | 'base64';
}

export interface WriteFileResult extends ChangeNotes {
  path: string;
  /** The size of the file as it was written. */
  bytes: number;
}

interface Written extends Omit<TextChange, 'path'> {
  bytes: Uint8Array;
}

export function writeFileTool(settings: FileSettings): ToolDefinition<WriteFileInput, WriteFileResult> {
  return {
    name: 'write_file',
    description: 'Create a file, with its folders, or replace all of it. To change only a part, edit it.',
    input: z.object({
      path: z.string(),
      content: fileText,
      encoding: z.enum(['utf8', 'base64']).optional(),
    }),
    edits: ({ path }) => path,
    dryRun: async (input, call) => [await write(input, call, settings, { dryRun: true })],
    show: ({ path, content, encoding }, output) => ({
      kind: 'edit',
      title: 'Write',
      locations: [{ path }],
      edits: encoding === 'base64' ? [] : [{ path, newText: content }],
      diff: output?.diff,
    }),
    async run(input, call) {
      const { workspace } = call;
      const { path, absolute, bytes, before, after } = await write(input, call, settings);
      seenFile(settings.memory, call, absolute).saw(bytes);
      const checked = after !== undefined && {
        ...(await findingsOf(settings.afterEdit, { workspace, path, before, after }, call)),
        ...shownDiff([{ path, before, after }], call),
      };
      const attached = await instructionsOf(settings.markFresh, { path, absolute }, call);
      const replaced = before && after !== undefined && { lines: changedLines(before, after) };
      return { path, bytes: bytes.length, ...replaced, ...checked, ...attached };
    },
    render: ({ path, bytes, ...notes }) => renderChange(`Wrote ${path} (${bytes} bytes).`, notes),
  };
}

async function write(
  input: WriteFileInput,
  { workspace, context, signal }: WorkspaceCall,
  { memory }: FileSettings,
  { dryRun = false } = {},
): Promise<Written & ResolvedPath> {
  const file = await resolveAllowedPath(workspace, input.path, 'edit', context);
  if (input.path.endsWith('/'))
    throw new ValidationError(`${input.path} names a directory. Add a file's name.`);
  const plan = (current: Buffer | undefined): Written => {
    if (current && seenFile(memory, { workspace, context }, file.absolute).hasChanged(current))
      throw staleFileError(file.path);
    if (current && redactorOf(workspace)?.find(current).length) {
      throw new ValidationError(
        `${file.path} holds a secret, shown as ${REDACTED}, which this would overwrite. Edit the text round it instead.`,
      );
    }
    return input.encoding === 'base64'
      ? fromBase64(input.content, current)
      : fromText(file, input.content, current);
  };
  const [written] = (await changeFiles(workspace, [{ file, plan }], { signal, dryRun })) as [Written];
  return { ...file, ...written };
}

/** Text that replaces text takes its encoding, its byte order mark and its line ends. */
function fromText({ path }: ResolvedPath, content: string, current: Buffer | undefined): Written {
  const decoded = current && decodeText(current);
  const old = decoded
    ? { path, bytes: current, ...decoded }
    : { path, bytes: Buffer.alloc(0), text: '', encoding: 'UTF-8' };
  const unmarked = old.bytes.length > 0 ? content.replace(/^\uFEFF/, '') : content;
  const text = withLineEndsOf(old.text, unmarked, lineEndPattern(old.text));
  const { bytes } = spliceBytes(old, [changedPart(old.text, text)]);
  return { bytes, before: decoded?.text, after: text };
}

/** Leaving out the lines that both start and end with keeps their bytes, even those that don't decode. */
function changedPart(before: string, after: string): { start: number; end: number; text: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  const start = before.slice(0, head).lastIndexOf('\n') + 1;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const lineEnd = before.indexOf('\n', before.length - tail);
  const end = lineEnd < 0 ? before.length : lineEnd;
  return { start, end, text: after.slice(start, after.length - (before.length - end)) };
}

function fromBase64(content: string, current: Buffer | undefined): Written {
  const digits = content.replace(/\s+/g, '').replace(/={1,2}$/, '');
  // Node skips what it can't decode, which would write a damaged file.
  if (/[^\w+/-]/.test(digits) || digits.length % 4 === 1) {
    throw new ValidationError(
      'content is not valid base64. Correct it, or leave out encoding to write text.',
    );
  }
  const bytes = Buffer.from(digits, 'base64');
  return { bytes, before: current && decodeText(current)?.text, after: decodeText(bytes)?.text };
}
