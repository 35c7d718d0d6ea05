import type { Workspace } from '@kerf/sandbox';
import { decodeText, type ResolvedPath, readWholeFile } from '@kerf/sandbox/files';
import { redactBytes, redactorOf, redactText } from '@kerf/sandbox/secrets';
import { ValidationError } from '@kerf/schema';
import { IMAGE_MAX_BYTES, imageTypeOf } from './images.ts';
import { isPdf, pdfText } from './pdf.ts';

/**
 * Reads a text file, an image or a PDF of up to 16 MiB, to send with a message. A PDF has both bytes and text. It
 * applies no rule: authorise the path first.
 */
export async function readAttachment(
  workspace: Workspace,
  file: ResolvedPath,
  signal?: AbortSignal,
): Promise<{ mediaType: string; text?: string; bytes?: Uint8Array }> {
  const bytes = await readWholeFile(workspace, file);
  const redactor = redactorOf(workspace);
  if (isPdf(bytes)) {
    const text = redactText(redactor, await pdfText(file.path, bytes, signal));
    return { mediaType: 'application/pdf', text, bytes };
  }
  const text = decodeText(bytes)?.text;
  if (text !== undefined) return { mediaType: 'text/plain', text: redactText(redactor, text) };
  const mediaType = await imageTypeOf(bytes);
  if (!mediaType) throw new ValidationError('It is not text, a PDF, or a PNG, JPEG, GIF or WebP image.');
  if (bytes.length > IMAGE_MAX_BYTES)
    throw new ValidationError(
      `It has ${bytes.length} bytes, and the limit for an image is 5 MiB. Make a smaller copy.`,
    );
  return { mediaType, bytes: redactBytes(redactor, bytes) };
}
