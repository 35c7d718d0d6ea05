import { MIMEType } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { requestError } from './errors.ts';
import { convertHtml } from './html/convert-html.ts';
import { download } from './network/download.ts';
import type { WebSettings } from './options.ts';
import type { WebDocument, WebFetchFormat } from './results.ts';

const ACCEPT: Record<WebFetchFormat, string> = {
  markdown: 'text/markdown, text/html;q=0.9, text/plain;q=0.8, */*;q=0.5',
  text: 'text/markdown, text/html;q=0.9, text/plain;q=0.8, */*;q=0.5',
  raw: '*/*',
};
const HTML = /^(text\/html|application\/xhtml\+xml)$/;
const TEXT = /^text\/|[/+](json|xml)$/;
/** Servers give `video/mp2t` to TypeScript files, so that one is judged by its content. */
const BINARY = /^(image|audio|font|video(?!\/mp2t))\/|^application\/(zip|gzip|wasm)$/;
const PROBE_LENGTH = 8192;

export async function loadDocument(
  start: URL,
  format: WebFetchFormat,
  settings: WebSettings,
  signal: AbortSignal,
): Promise<WebDocument> {
  const { isHtml, url, content, ...facts } = await loadText(start, format, settings, signal);
  const converted =
    isHtml && format !== 'raw' ? await convertHtml(content, { url, format, signal }) : { content };
  return { url: url.href, ...facts, format, ...converted };
}

/** This is separate from the conversion, so that the bytes can be freed before it starts. */
async function loadText(
  start: URL,
  format: WebFetchFormat,
  settings: WebSettings,
  signal: AbortSignal,
): Promise<Omit<WebDocument, 'url' | 'format'> & { url: URL; isHtml: boolean }> {
  const binary = (): Error =>
    requestError('The answer is a binary file, and web_fetch reads only text. Try another URL.');
  const { url, status, type, body, truncated } = await download(start, {
    ...settings,
    signal,
    accept: ACCEPT[format],
    checkType(header) {
      const { essence } = mediaType(header);
      if (BINARY.test(essence) && !TEXT.test(essence)) throw binary();
    },
  });
  const { essence, charset } = mediaType(type);
  if (body.toString('latin1', 0, 5) === '%PDF-') {
    // A PDF keeps its index at its end.
    if (truncated)
      throw requestError(`The answer is a PDF of over ${settings.maxBytes} bytes, which is the limit.`);
    const { readPdf } = await import('./pdf.ts');
    return { url, status, contentType: 'application/pdf', isHtml: false, ...(await readPdf(body, signal)) };
  }
  const isHtml = essence
    ? HTML.test(essence)
    : /^\s*<(!doctype )?html/i.test(body.toString('latin1', 0, 100));
  const decoded = decodeBuffer(body, {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
    // Only markup names its own encoding. Other text gets as far as its byte order mark.
    maxBytes: isHtml || essence.endsWith('xml') ? PROBE_LENGTH : 3,
  });
  const text = truncated && decoded.endsWith('\uFFFD') ? decoded.slice(0, -1) : decoded;
  if ((TEXT.test(essence) || charset ? /\0/ : /[\0\uFFFD]/).test(text.slice(0, PROBE_LENGTH))) throw binary();
  return { url, status, contentType: essence, content: text, truncated, isHtml };
}

function mediaType(header: string): { essence: string; charset?: string } {
  try {
    // A header that was sent twice arrives joined by a comma.
    const { essence, params } = new MIMEType(header.split(',')[0] ?? '');
    return { essence: essence.slice(0, 100), charset: params.get('charset') ?? undefined };
  } catch {
    return { essence: '' };
  }
}
