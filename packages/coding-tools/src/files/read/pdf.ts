import { setImmediate } from 'node:timers/promises';
import { FILE_MAX_BYTES } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

const MAX_PAGES = 5000;
const TIME_LIMIT_MS = 60_000;

export function isPdf(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 5) === '%PDF-';
}

/** The text of a PDF, with a line that numbers each page. */
export async function pdfText(path: string, bytes: Buffer, signal?: AbortSignal): Promise<string> {
  const { getDocumentProxy } = await import('unpdf');
  const refuse = (error: unknown): never => {
    throw new ValidationError(`${path} is a PDF that can't be read: ${messageOf(error)}`);
  };
  // The library takes the bytes over, and would print its warnings on stdout.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(refuse);
  let pieces: ReadableStreamDefaultReader | undefined;
  try {
    if (pdf.numPages > MAX_PAGES) refuse(`it has ${pdf.numPages} pages, and the limit is ${MAX_PAGES}.`);
    const deadline = performance.now() + TIME_LIMIT_MS;
    let text = '';
    for (let page = 1; page <= pdf.numPages; page++) {
      let found = '';
      // One page can hold millions of words, so the limits are checked between its pieces.
      pieces = (await pdf.getPage(page).catch(refuse)).streamTextContent().getReader();
      for (let isRead = false; !isRead; ) {
        // The library never yields to the event loop, so an interrupt could not arrive.
        await setImmediate();
        signal?.throwIfAborted();
        if (performance.now() > deadline) refuse('reading it takes over a minute.');
        const { value, done } = await pieces.read().catch(refuse);
        for (const { str, hasEOL } of value?.items ?? []) found += hasEOL ? `${str}\n` : str;
        if (text.length + found.length > FILE_MAX_BYTES) refuse('its text is over 16 MiB.');
        isRead = done;
      }
      text += `[Page ${page} of ${pdf.numPages}]\n${found.trim() || '(no text: it may be a scan)'}\n`;
    }
    return text;
  } finally {
    // The library would wait for ever for the reader of a page that was left half read.
    await pieces?.cancel(new Error('The rest is not needed.')).catch(() => {});
    await pdf.loadingTask.destroy();
  }
}
