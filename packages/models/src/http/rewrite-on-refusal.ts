import type { RequestBody } from '../provider.ts';

/** A `fetch` that answers a 400 matching `refusal` by rewriting the body, for this request and all later ones. */
export function rewriteOnRefusal(
  send: typeof fetch,
  refusal: RegExp,
  rewrite: (body: RequestBody) => RequestBody,
): typeof fetch {
  let wasRefused = false;
  return async (url, init) => {
    if (!wasRefused) {
      const response = await send(url, init);
      if (response.status !== 400 || !refusal.test(await response.clone().text())) return response;
      wasRefused = true;
    }
    return send(url, { ...init, body: JSON.stringify(rewrite(JSON.parse(String(init?.body)))) });
  };
}
