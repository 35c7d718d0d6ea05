import { type CallContext, ValidationError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { cutText, splitsCharacter } from '@kerf/schema/text';
import { createDocumentCache } from './document-cache.ts';
import { requestError } from './errors.ts';
import { checkedUrl } from './network/admit.ts';
import { WEB_FETCH_MAX_CHARS, type WebSettings } from './options.ts';
import type { WebDocument, WebFetchFormat, WebFetchResult } from './results.ts';

export interface WebFetchInput {
  url: string;
  format?: WebFetchFormat;
  /** In characters, from 0. */
  offset?: number;
}

export function createWebFetch(
  settings: WebSettings,
): (input: WebFetchInput, signal: AbortSignal | undefined, context: CallContext) => Promise<WebFetchResult> {
  const cache = createDocumentCache();
  return async ({ url: asked, format = 'markdown', offset = 0 }, signal, { mayFetch }) => {
    signal?.throwIfAborted();
    const url = checkedUrl(asked);
    const key = `${format} ${url.href}`;
    let document = offset > 0 ? cache.get(key) : undefined;
    if (!document) {
      const { loadDocument } = await import('./load-document.ts');
      const timeout = AbortSignal.timeout(settings.timeoutMs);
      const limit = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
      document = await untilAborted(loadDocument(url, format, { ...settings, mayFetch }, limit), limit).catch(
        (error) => {
          signal?.throwIfAborted();
          if (!timeout.aborted) throw error;
          throw requestError(
            `The request timed out after ${settings.timeoutMs} ms. Try again, or try another URL.`,
          );
        },
      );
      if (offset > 0 && cache.differs(key, document)) {
        throw new ValidationError(
          'The page has changed since its start was read. Read it again from offset 0.',
        );
      }
      cache.set([key, `${format} ${document.url}`], document);
    }
    return partOf(document, offset);
  };
}

function partOf(document: WebDocument, asked: number): WebFetchResult {
  const whole = document.content;
  if (asked > whole.length) {
    throw new ValidationError(`The page has ${whole.length} characters. Use a smaller offset.`);
  }
  const offset = splitsCharacter(whole, asked) ? asked - 1 : asked;
  // A copy, since a slice would keep the whole page in memory for as long as the result.
  const content = Buffer.from(cutText(whole.slice(offset), WEB_FETCH_MAX_CHARS)).toString();
  const end = offset + content.length;
  return {
    ...document,
    content,
    offset,
    totalChars: whole.length,
    ...(end < whole.length && { nextOffset: end }),
  };
}
