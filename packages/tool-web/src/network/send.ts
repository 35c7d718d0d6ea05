import type { LookupFunction } from 'node:net';
import type { WebSettings } from '../options.ts';
import type { Pin } from './admit.ts';

/** Makes one request, and closes its connection once `use` has read what it wants. */
export async function send<Result>(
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
