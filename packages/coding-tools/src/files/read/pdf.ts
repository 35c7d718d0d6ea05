export function isPdf(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 5) === '%PDF-';
}

/** The text of a PDF, with a line that numbers each page. Its reader is loaded only now. */
export async function pdfText(path: string, bytes: Buffer, signal?: AbortSignal): Promise<string> {
  return (await import('./pdf-worker.ts')).readInWorker(path, bytes, signal);
}
