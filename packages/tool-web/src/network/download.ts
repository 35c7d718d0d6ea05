import { STATUS_CODES } from 'node:http';
import type { LookupFunction } from 'node:net';
import { KerfError, ToolDeniedError } from '@kerf/schema';
import { causeOf, requestError } from '../errors.ts';
import { WEB_MAX_REDIRECTS, type WebSettings } from '../options.ts';
import { admit, checkedUrl, type Pin } from './admit.ts';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const USER_AGENT = 'Mozilla/5.0 (compatible; Kerf web_fetch)';

export interface DownloadOptions extends WebSettings {
  accept: string;
  /** Sees `Content-Type` before the body is read, and may throw. */
  checkType(header: string): void;
  signal: AbortSignal;
}

export interface Download {
  url: URL;
  status: number;
  type: string;
  body: Buffer;
  truncated: boolean;
}

/** Follows redirects by hand, so that each address is checked before it is asked. */
export async function download(start: URL, options: DownloadOptions): Promise<Download> {
  const headers = { accept: options.accept, 'user-agent': USER_AGENT };
  let url = start;
  for (let redirects = 0; redirects <= WEB_MAX_REDIRECTS; redirects++) {
    const pin = await admit(url, options);
    options.signal.throwIfAborted();
    const answer = await send(url, { ...options, headers, pin }, (response) =>
      receive(url, response, options),
    ).catch((error) => {
      if (error instanceof KerfError) throw error;
      throw requestError(
        `The request to ${url.host} failed (${causeOf(error)}). Check the URL, or try later.`,
        error,
      );
    });
    if (!(answer instanceof URL)) return answer;
    if (options.mayFetch?.(answer.href) === false) {
      throw new ToolDeniedError(
        `The page redirects to ${answer.href}, and a rule holds that URL. Fetch it directly if you need it.`,
      );
    }
    url = answer;
  }
  throw requestError(`There were more than ${WEB_MAX_REDIRECTS} redirects. Try another URL.`);
}

async function receive(url: URL, response: Response, options: DownloadOptions): Promise<Download | URL> {
  const { status, headers } = response;
  const location = headers.get('location');
  // A header arrives as Latin-1, and servers write UTF-8 in this one.
  if (REDIRECTS.has(status) && location) return checkedUrl(Buffer.from(location, 'latin1').toString(), url);
  if (!response.ok) {
    const next = status === 429 || status >= 500 ? 'Try again later' : 'Check the URL, or try another';
    throw requestError(`${url.host} answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}. ${next}.`);
  }
  const type = headers.get('content-type') ?? '';
  options.checkType(type);

  // Only the part that is written to takes memory, and no chunk has to be kept.
  const space = Buffer.allocUnsafe(options.maxBytes);
  let size = 0;
  for await (const chunk of response.body ?? []) {
    options.signal.throwIfAborted();
    space.set(chunk.subarray(0, space.length - size), size);
    size += chunk.length;
    if (size > options.maxBytes) break;
  }
  const body = space.subarray(0, size);
  return { url, status, type, body, truncated: size > options.maxBytes };
}

/** Makes one request, and closes its connection once `use` has read what it wants. */
async function send<Result>(
  url: URL,
  request: { headers: Record<string, string>; signal: AbortSignal; pin: Pin } & Pick<
    WebSettings,
    'fetch' | 'timeoutMs'
  >,
  use: (response: Response) => Promise<Result>,
): Promise<Result> {
  const { headers, signal, pin, fetch, timeoutMs } = request;
  const init = { headers, signal, redirect: 'manual' } as const;
  const finish = (response: Response): Promise<Result> =>
    use(response).finally(() => void response.body?.cancel().catch(() => {}));
  if (fetch) return finish(await fetch(url.href, init));

  const undici = await import('undici');
  const lookup: LookupFunction = (_host, _options, answer) => {
    pin().then(
      (addresses) => answer(null, addresses),
      (error) => answer(error, []),
    );
  };
  // One for each request, so that no connection outlives its check. A proxy's own name is resolved as usual.
  const dispatcher = new undici.EnvHttpProxyAgent({
    httpProxy: proxyFrom('HTTP_PROXY'),
    httpsProxy: proxyFrom('HTTPS_PROXY'),
    connect: { lookup, autoSelectFamily: true, timeout: timeoutMs },
  });
  try {
    return await finish((await undici.fetch(url, { ...init, dispatcher })) as unknown as Response);
  } finally {
    dispatcher.destroy().catch(() => {});
  }
}

/** As curl does, it takes `host:port` too. */
function proxyFrom(name: string): string {
  const value = (process.env[name.toLowerCase()] || process.env[name] || '').trim();
  return value === '' || value.includes('://') ? value : `http://${value}`;
}
