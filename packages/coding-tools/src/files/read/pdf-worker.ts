import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { FILE_MAX_BYTES } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

const MAX_PAGES = 5000;
const TIME_LIMIT_MS = 60_000;
const MAX_MEMORY_BYTES = 512 * 1024 * 1024;

/** PDF.js never yields, and unpacks a stream whole however large it is. Only a worker can be stopped meanwhile. */
const READER = String.raw`const { parentPort, workerData: { library, data } } = process.getBuiltinModule('node:worker_threads');
import(library).then(async ({ getDocument }) => {
  const pdf = await getDocument({ data, useSystemFonts: true, verbosity: 0 }).promise;
  if (pdf.numPages > ${MAX_PAGES}) return { error: 'it has ' + pdf.numPages + ' pages, and the limit is ${MAX_PAGES}.' };
  let text = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    let found = '';
    for await (const { items } of (await pdf.getPage(page)).streamTextContent().values({ preventCancel: true })) {
      for (const { str, hasEOL } of items) found += hasEOL ? str + '\n' : str;
      if (text.length + found.length > ${FILE_MAX_BYTES}) return { error: 'its text is over 16 MiB.' };
    }
    text += '[Page ' + page + ' of ' + pdf.numPages + ']\n' + (found.trim() || '(no text: it may be a scan)') + '\n';
  }
  return { text };
}).catch(({ message }) => ({ error: message })).then((result) => parentPort.postMessage(result));`;

export async function readInWorker(path: string, bytes: Buffer, signal?: AbortSignal): Promise<string> {
  const workerData = { library: import.meta.resolve('unpdf/pdfjs'), data: new Uint8Array(bytes) };
  const worker = new Worker(READER, { eval: true, execArgv: [], workerData });
  const limit = new AbortController();
  const deadline = performance.now() + TIME_LIMIT_MS;
  const watch = setInterval(async () => {
    if (performance.now() > deadline) limit.abort('reading it takes over a minute.');
    const heap = await worker.getHeapStatistics().catch(() => undefined);
    if (heap && heap.used_heap_size + heap.external_memory > MAX_MEMORY_BYTES)
      limit.abort('it unpacks to over 512 MiB.');
  }, 50);
  try {
    const ended = AbortSignal.any(signal ? [signal, limit.signal] : [limit.signal]);
    const [{ text, error }] = await once(worker, 'message', { signal: ended });
    if (error !== undefined) throw new Error(error);
    return text;
  } catch (error) {
    signal?.throwIfAborted();
    throw new ValidationError(
      `${path} is a PDF that can't be read: ${limit.signal.reason ?? messageOf(error)}`,
    );
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
