import { setImmediate } from 'node:timers/promises';
import { requestError } from './errors.ts';

const TEXT_MAX_CHARS = 8 * 1024 * 1024;

/** The text of a PDF, with an empty line between pages. `truncated` says that later pages were left out. */
export async function readPdf(
  body: Buffer,
  signal: AbortSignal,
): Promise<{ content: string; truncated: boolean }> {
  const { extractText, getDocumentProxy } = await import('unpdf');
  const refuse = (cause: unknown): never => {
    throw requestError('The answer is a PDF that is damaged or needs a password. Try another URL.', cause);
  };
  // The library refuses a `Buffer` that shares memory, and would print its warnings on stdout.
  const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 }).catch(refuse);
  let content = '';
  let page = 0;
  try {
    while (page < pdf.numPages && content.length < TEXT_MAX_CHARS) {
      // The library never yields to the event loop, so the time limit could not fire.
      await setImmediate(undefined, { signal });
      content += `${(await extractText(pdf, { pages: [++page] }).catch(refuse)).text[0]}\n\n`;
    }
    return {
      content: content.trim() || '(This PDF has no text. It may be a scan.)',
      truncated: page < pdf.numPages,
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
