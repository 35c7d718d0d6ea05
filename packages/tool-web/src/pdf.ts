import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { requestError } from './errors.ts';

const TEXT_MAX_CHARS = 8 * 1024 * 1024;
const MAX_MEMORY_BYTES = 512 * 1024 * 1024;

/** PDF.js never yields, and unpacks a stream whole however large it is. Only a worker can be stopped meanwhile. */
const READER = String.raw`const { parentPort, workerData: { library, data } } = process.getBuiltinModule('node:worker_threads');
import(library).then(async ({ getDocument }) => {
  const pdf = await getDocument({ data, useSystemFonts: true, verbosity: 0 }).promise;
  let content = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    for await (const { items } of (await pdf.getPage(page)).streamTextContent().values({ preventCancel: true })) {
      if (content.length >= ${TEXT_MAX_CHARS}) return { content, truncated: true };
      for (const { str, hasEOL } of items) content += hasEOL ? str + '\n' : str;
    }
    content += '\n\n';
  }
  return { content, truncated: false };
}).catch(({ message }) => ({ error: message })).then((result) => parentPort.postMessage(result));`;

/** The text of a PDF, with an empty line between pages. `truncated` says that its end was left out. */
export async function readPdf(
  body: Buffer,
  signal: AbortSignal,
): Promise<{ content: string; truncated: boolean }> {
  const workerData = { library: import.meta.resolve('unpdf/pdfjs'), data: new Uint8Array(body) };
  const worker = new Worker(READER, { eval: true, execArgv: [], workerData });
  const memory = new AbortController();
  const watch = setInterval(async () => {
    const heap = await worker.getHeapStatistics().catch(() => undefined);
    if (heap && heap.used_heap_size + heap.external_memory > MAX_MEMORY_BYTES) memory.abort();
  }, 50);
  try {
    const ended = AbortSignal.any([signal, memory.signal]);
    const [{ content, truncated, error }] = await once(worker, 'message', { signal: ended });
    if (content === undefined) throw new Error(error);
    return { content: content.trim() || '(This PDF has no text. It may be a scan.)', truncated };
  } catch (cause) {
    if (signal.aborted) throw cause;
    const fault = memory.signal.aborted ? 'unpacks to over 512 MiB' : 'is damaged or needs a password';
    throw requestError(`The answer is a PDF that ${fault}. Try another URL.`, cause);
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
