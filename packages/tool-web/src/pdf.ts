import { setImmediate } from 'node:timers/promises';
import { requestError } from './errors.ts';

const TEXT_MAX_CHARS = 8 * 1024 * 1024;

/** The text of a PDF, with an empty line between pages. `truncated` says that its end was left out. */
export async function readPdf(
  body: Buffer,
  signal: AbortSignal,
): Promise<{ content: string; truncated: boolean }> {
  const { getDocumentProxy } = await import('unpdf');
  const refuse = (cause: unknown): never => {
    throw requestError('The answer is a PDF that is damaged or needs a password. Try another URL.', cause);
  };
  // The library refuses a `Buffer` that shares memory, and would print its warnings on stdout.
  const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 }).catch(refuse);
  let content = '';
  let page = 0;
  let isPageRead = true;
  let pieces: ReadableStreamDefaultReader | undefined;
  try {
    while (page < pdf.numPages && content.length < TEXT_MAX_CHARS) {
      // One page can hold millions of words, so it is read in pieces.
      pieces = (await pdf.getPage(++page).catch(refuse)).streamTextContent().getReader();
      for (isPageRead = false; !isPageRead && content.length < TEXT_MAX_CHARS; ) {
        // The library never yields to the event loop, so the time limit could not fire.
        await setImmediate(undefined, { signal });
        const { value, done } = await pieces.read().catch(refuse);
        for (const { str, hasEOL } of value?.items ?? []) content += hasEOL ? `${str}\n` : str;
        isPageRead = done;
      }
      content += '\n\n';
    }
    return {
      content: content.trim() || '(This PDF has no text. It may be a scan.)',
      truncated: page < pdf.numPages || !isPageRead,
    };
  } finally {
    // The library would wait for ever for the reader of a page that was left half read.
    await pieces?.cancel(new Error('The rest is not needed.')).catch(() => {});
    await pdf.loadingTask.destroy();
  }
}
