import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { interruptedResult } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import type { ModelOutput } from '@kerf/sandbox/tools';
import { showResult, type ToolResult } from '@kerf/schema';
import type { Tool } from 'ai';
import { z } from 'zod';
import { estimateTokens, trimMiddle } from '../context/estimate-tokens.ts';
import { reportLeftOut } from '../context/root-instructions.ts';
import type { EventLog } from '../log/event-log.ts';
import { OUTPUT_FOLDER } from '../log/store.ts';

const OUTPUT_MAX_CHARS = 16_384;

/** How a file tool says which of a folder's instructions it left out. */
const attachedSchema = z.object({
  diagnostics: z.array(z.object({ path: z.string(), message: z.string() })),
});
const KEPT_CHARS = 12_000;

type Content = Extract<ModelOutput, { type: 'content' }>['value'][number];

type FinishedCall = { toolCallId: string; input: unknown; output: unknown };

/** What is logged for a tool's output. Images are stored beside the log, never in it. */
export async function resultOf(tool: Tool, call: FinishedCall, log: EventLog): Promise<ToolResult> {
  const view = showResult(tool, call.input, call.output);
  const fields = Object(call.output);
  // A diff is logged once, in the view. In the output, a long one would push out the findings.
  const output = view?.diff && view.diff === fields.diff ? { ...fields, diff: undefined } : call.output;
  return { ...(await contentOf(tool, call, output, log)), view };
}

async function contentOf(
  tool: Tool,
  call: FinishedCall,
  output: unknown,
  log: EventLog,
): Promise<ToolResult> {
  const { instructions } = Object(output);
  if (instructions) reportLeftOut(log, attachedSchema.safeParse(instructions).data?.diagnostics ?? []);
  const view: ModelOutput | undefined = await tool.toModelOutput?.(call);
  const json = JSON.stringify(output) ?? '';
  const shown = json !== '' && json.length <= OUTPUT_MAX_CHARS && { output: JSON.parse(json) };
  if (!view) return { status: 'ok', text: typeof output === 'string' ? output : json, ...shown };
  if (view.type === 'execution-denied')
    return { status: 'denied', text: view.reason ?? 'The call was refused.' };
  if (view.type !== 'content') {
    const text = typeof view.value === 'string' ? view.value : JSON.stringify(view.value);
    return { status: view.type.startsWith('error') ? 'error' : 'ok', text, ...shown };
  }

  const images: NonNullable<ToolResult['images']> = [];
  const lines = view.value.flatMap((content) => {
    if (content.type === 'text') return [content.text];
    const image = imageIn(content);
    if (!image) return [`[Content of type ${content.type} was left out.]`];
    const path = `${OUTPUT_FOLDER}/${randomUUID()}.${image.mediaType.slice('image/'.length)}`;
    log.stored.saveOutput(path, image.bytes);
    images.push({ path, mediaType: image.mediaType });
    return [];
  });
  const text = lines.join('\n');
  if (images.length === 0) return { status: 'ok', text, ...shown };
  // An output that is much longer than its text may hold the image's bytes, so it is not logged.
  return { status: 'ok', text: text || 'See the image.', images, ...(json.length < 400 && shown) };
}

function imageIn(content: Content): { mediaType: string; bytes: Uint8Array } | undefined {
  if (!('data' in content) || !/^image\/(png|jpeg|gif|webp)$/.test(content.mediaType)) return undefined;
  const { mediaType, data: held } = content;
  const data = typeof held === 'object' && 'data' in held ? held.data : held;
  if (typeof data === 'string') return { mediaType, bytes: Buffer.from(data, 'base64') };
  return data instanceof Uint8Array ? { mediaType, bytes: data } : undefined;
}

/** What a running call has printed, which is all that is left of it after an interrupt. */
export interface PartialOutput {
  add(text: string): void;
  /** The call's result, with the end of its output for the model in `text` and for the person in `output`. */
  interrupted(started: boolean): ToolResult;
}

export function partialOutput(): PartialOutput {
  let tail = '';
  let isCut = false;
  return {
    add(text) {
      isCut ||= tail.length + text.length > KEPT_CHARS;
      tail = (tail + text).slice(-KEPT_CHARS);
    },
    interrupted(started) {
      const result = interruptedResult(started);
      const printed = tail.toWellFormed().trimEnd();
      if (printed === '') return result;
      const heading = isCut ? 'The end of its output so far:' : 'Its output so far:';
      return { ...result, text: `${result.text}\n${heading}\n${printed}`, output: { printed } };
    },
  };
}

/** The session's folder for long output, where the workspace can reach it. A confined one is let read it. */
export function outputDirectoryOf(log: EventLog, workspace: Workspace): string | undefined {
  const { directory } = log.stored;
  if (!directory) return undefined;
  const folder = posix.join(directory, OUTPUT_FOLDER);
  return workspace.isolated ? workspace.confinement?.share(folder) : folder;
}

/** Truncates a result to `maxTokens`. The full text is saved where the model can read it. */
export async function fitResult(
  result: ToolResult,
  maxTokens: number,
  { log, workspace }: { log: EventLog; workspace: Workspace },
): Promise<ToolResult> {
  const text = log.conceal(result.text).toWellFormed();
  if (estimateTokens(text) <= maxTokens) return { ...result, text };
  const name = `${randomUUID()}.txt`;
  const outputPath = `${OUTPUT_FOLDER}/${name}`;
  const directory = outputDirectoryOf(log, workspace);
  const path = posix.join(directory ?? workspace.scratch, name);
  let where = `The whole of it is in ${path}.`;
  if (log.stored.directory) log.stored.saveOutput(outputPath, text);
  if (!directory) {
    await workspace.writeFile(path, text).catch(() => {
      where = 'Ask for less at a time.';
    });
  }
  const note = `[The middle of this result was left out to fit your context. ${where}]`;
  return {
    ...result,
    text: `${trimMiddle(text, maxTokens)}\n${note}`,
    ...(log.stored.directory && { outputPath }),
  };
}
