import type { Workspace } from '@kerf/sandbox';
import {
  collectInstructions,
  decodeText,
  isToolOutput,
  type ResolvedPath,
  readWholeFile,
  resolveAllowedPath,
  statRegularFile,
} from '@kerf/sandbox/files';
import { redactBytes, redactorOf, redactText } from '@kerf/sandbox/secrets';
import type { ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { SandboxError, ValidationError } from '@kerf/schema';
import { z } from 'zod';
import type { FileSettings } from './edit-tools.ts';
import { lineBreakOf } from './line-ends.ts';
import { holdImage, IMAGE_MAX_BYTES, imageTypeOf } from './read/images.ts';
import { logExcerpt } from './read/long-log.ts';
import { type Excerpt, type Position, pageOf, wholeText } from './read/page.ts';
import { isPdf, pdfText } from './read/pdf.ts';
import {
  type ReadBytesResult,
  type ReadFileInput,
  type ReadFileResult,
  type ReadImageResult,
  type ReadTextResult,
  renderRead,
} from './read/results.ts';
import { seenFile, type ToolMemory } from './tool-memory.ts';

const BASE64_MAX_BYTES = 1024 * 1024;

interface Reader extends WorkspaceCall {
  memory: ToolMemory;
}

const fromOne = z.int().min(1).optional();

export function readFileTool({
  memory,
  markFresh,
  afterRead,
}: FileSettings & { afterRead?: (file: { workspace: Workspace; path: string }) => void }): ToolDefinition<
  ReadFileInput,
  ReadFileResult
> {
  return {
    name: 'read_file',
    description:
      'Read text, a PDF or an image, up to 2000 lines from line offset. The number and tab before each line are not in the file.',
    input: z.object({
      path: z.string(),
      offset: fromOne,
      column: fromOne,
      limit: fromOne,
      encoding: z.enum(['utf8', 'base64']).optional(),
    }),
    traits: { readOnly: true },
    reads: ({ path }) => path,
    show: ({ path, offset }) => ({ kind: 'read', title: 'Read', locations: [{ path, line: offset }] }),
    async run(input, call) {
      const { workspace, context } = call;
      const reader = { ...call, memory };
      const file = await resolveAllowedPath(workspace, input.path, 'read', context);
      if (input.encoding === 'base64') return readBase64(reader, file);
      const [result, found] = await Promise.all([
        readContent(reader, file, input),
        markFresh && file.inside && file.stat ? collectInstructions(workspace, [file], context) : undefined,
      ]);
      afterRead?.({ workspace, path: file.path });
      if (!found || 'artifactId' in result || (found.complete && found.sources.length === 0)) return result;
      return { ...result, instructions: markFresh?.(found, call) };
    },
    render: (result) => renderRead(result, memory.images),
  };
}

async function readBase64(
  { workspace, context, memory }: Reader,
  file: ResolvedPath,
): Promise<ReadBytesResult> {
  const { size } = await statRegularFile(workspace, file);
  if (size > BASE64_MAX_BYTES) {
    throw new SandboxError(
      `${file.path} is too large for base64: ${size} bytes, and the limit is 1 MiB. Use a shell command.`,
    );
  }
  const bytes = await readWholeFile(workspace, file);
  seenFile(memory, { workspace, context }, file.absolute).saw(bytes);
  const shown = redactBytes(redactorOf(workspace), bytes);
  return { path: file.path, encoding: 'base64', content: shown.toString('base64'), bytes: shown.length };
}

async function readContent(
  reader: Reader,
  file: ResolvedPath,
  input: ReadFileInput,
): Promise<ReadTextResult | ReadImageResult> {
  const { workspace, context } = reader;
  const stat = await statRegularFile(workspace, file);
  const isLog = await isToolOutput(workspace, file, context);
  if (isLog && stat.size > IMAGE_MAX_BYTES) {
    return textResult(file, input, await logExcerpt(reader, file.absolute, stat, startOf(input)));
  }
  const bytes = await readWholeFile(workspace, file);
  const redactor = redactorOf(workspace);
  const text = isLog ? undefined : await textOf(file, bytes, reader);
  const mediaType = text === undefined && bytes.includes(0) ? await imageTypeOf(bytes) : undefined;
  let result: ReadTextResult | ReadImageResult;
  if (mediaType) {
    result = imageResult(reader, file, mediaType, redactBytes(redactor, bytes));
  } else if (isLog) {
    // A command may print anything, and its log is still text.
    result = textResult(file, input, wholeText(redactBytes(redactor, bytes).toString(), '\n'));
  } else if (text !== undefined) {
    result = textResult(file, input, wholeText(redactText(redactor, text), lineBreakOf(text)));
  } else {
    throw new ValidationError(
      `${file.path} is a binary file. To get its bytes, read it with encoding: 'base64'.`,
    );
  }
  seenFile(reader.memory, reader, file.absolute).saw(bytes);
  return result;
}

async function textOf(
  { path }: ResolvedPath,
  bytes: Buffer,
  { signal }: Reader,
): Promise<string | undefined> {
  return isPdf(bytes) ? pdfText(path, bytes, signal) : decodeText(bytes)?.text;
}

function startOf({ offset = 1, column = 1 }: ReadFileInput): Position {
  return { line: offset, column };
}

function textResult({ path }: ResolvedPath, input: ReadFileInput, excerpt: Excerpt): ReadTextResult {
  const { next, ...page } = pageOf(excerpt, startOf(input), input.limit);
  if (!next) return { path, ...page, truncated: false };
  const { column: _, ...same } = input;
  const place = next.column > 1 ? { offset: next.line, column: next.column } : { offset: next.line };
  return { path, ...page, truncated: true, next: { ...same, ...place } };
}

function imageResult(
  { memory }: Reader,
  { path }: ResolvedPath,
  mediaType: string,
  bytes: Buffer,
): ReadImageResult {
  if (bytes.length > IMAGE_MAX_BYTES) {
    throw new SandboxError(
      `${path} is too large: ${bytes.length} bytes, and the limit for an image is 5 MiB. Make a smaller copy.`,
    );
  }
  return { path, type: 'image', mediaType, bytes: bytes.length, artifactId: holdImage(memory.images, bytes) };
}
