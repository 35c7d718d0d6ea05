import { type AttachedInstructions, formatFresh } from '@kerf/sandbox/files';
import type { ModelOutput } from '@kerf/sandbox/tools';
import { lineBreakOf } from '../line-ends.ts';
import type { Page } from './page.ts';

export interface ReadFileInput {
  path: string;
  /** A line, from 1. */
  offset?: number;
  /** A UTF-16 unit of that line, from 1. */
  column?: number;
  /** The most lines to give. */
  limit?: number;
  encoding?: 'utf8' | 'base64';
}

/** A page of a text file. `content` has the file's own line ends, and no byte order mark. */
export interface ReadTextResult extends Omit<Page, 'next'> {
  path: string;
  truncated: boolean;
  /** The input that reads on. */
  next?: ReadFileInput & { workspace?: string };
  instructions?: AttachedInstructions;
}

export interface ReadBytesResult {
  path: string;
  encoding: 'base64';
  content: string;
  bytes: number;
}

export interface ReadImageResult {
  path: string;
  type: 'image';
  mediaType: string;
  bytes: number;
  artifactId: string;
}

export type ReadFileResult = ReadTextResult | ReadBytesResult | ReadImageResult;

export function renderRead(
  result: ReadFileResult,
  images: ReadonlyMap<string, Buffer>,
): string | ModelOutput {
  if ('artifactId' in result) return renderImage(result, images);
  if ('encoding' in result) return `${result.path}, ${result.bytes} bytes, in base64:\n${result.content}`;
  const { totalLines, startLine, endLine, next, instructions } = result;
  const parts = [totalLines === 0 ? '(empty file)' : numberLines(result)];
  if (next)
    parts.push(`[Lines ${startLine}-${endLine} of ${totalLines}. Read on with ${JSON.stringify(next)}]`);
  if (instructions?.fresh.length) parts.push(formatFresh(instructions));
  return parts.join('\n\n');
}

function numberLines({ content, startLine, endLine }: ReadTextResult): string {
  const lineBreak = endLine > startLine ? lineBreakOf(content) : '\n';
  const text = content.replaceAll('\r\n', '\n');
  const lines = text.endsWith('\n') || text.endsWith('\r') ? text.slice(0, -1) : text;
  let line = startLine;
  return `${startLine}\t${lines.replaceAll(lineBreak, () => `\n${++line}\t`)}`;
}

function renderImage(
  { path, mediaType, bytes, artifactId }: ReadImageResult,
  images: ReadonlyMap<string, Buffer>,
): string | ModelOutput {
  const text = `${path}: ${mediaType}, ${bytes} bytes.`;
  const image = images.get(artifactId);
  if (!image) return `${text} Read it again to see it.`;
  const data = { type: 'data', data: image.toString('base64') } as const;
  return {
    type: 'content',
    value: [
      { type: 'text', text },
      { type: 'file', mediaType, data },
    ],
  };
}
