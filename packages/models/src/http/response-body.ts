import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { APICallError } from '@ai-sdk/provider';
import { KerfError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';

const DECODERS = new Map<string, 'createUnzip' | 'createBrotliDecompress' | 'createZstdDecompress'>([
  ['gzip', 'createUnzip'],
  ['deflate', 'createUnzip'],
  ['br', 'createBrotliDecompress'],
  ['zstd', 'createZstdDecompress'],
]);
/** A comment, or a field of an event. */
const EVENT_STARTS = [':', 'data:', 'event:', 'id:', 'retry:'];

/** Kerf asks for no compression, but some proxies apply it anyway. */
export function bodyOf(incoming: IncomingMessage): Readable {
  const decoder = DECODERS.get(incoming.headers['content-encoding']?.toLowerCase() ?? '');
  if (!decoder) return incoming;
  const { pipeline } = process.getBuiltinModule('node:stream');
  // The decoder reports the errors of both.
  return pipeline(incoming, process.getBuiltinModule('node:zlib')[decoder](), () => {});
}

/** Says what a successful response held in place of the events that were asked for, if it was anything else. */
export function notEventsError(url: string, body: string): Error | undefined {
  const text = body.trim();
  // Only a part of the field's name may have come, or nothing at all.
  if (EVENT_STARTS.some((start) => text.startsWith(start) || start.startsWith(text))) return undefined;
  const data = parseJson<{ error?: { code?: unknown; status?: unknown } } | null>(text);
  const excerpt = cutText(text, 200).replace(/\s+/g, ' ');
  if (data?.error) {
    const statusCode = [data.error.code, data.error.status].map(Number).find((n) => n >= 400 && n < 600);
    const message = `The endpoint answered with an error: ${excerpt}`;
    return new APICallError({
      url,
      requestBodyValues: undefined,
      message,
      statusCode,
      responseBody: text,
      data,
    });
  }
  return new KerfError('model_request', `it sent ${describeBody(text, excerpt)}`);
}

function describeBody(text: string, excerpt: string): string {
  if (text.startsWith('<')) return 'a web page, not a reply (check the base URL)';
  if (/^[{[]/.test(text))
    return `plain JSON, not the stream that was asked for (check that it and any proxy support streaming): ${excerpt}`;
  if (/[^\P{Cc}\s]/u.test(excerpt))
    return 'compressed or other binary data, with no Content-Encoding that says how to read it (check any proxy)';
  return `text that is not a reply (check the base URL): ${excerpt}`;
}
