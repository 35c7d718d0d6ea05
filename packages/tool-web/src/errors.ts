import { KerfError } from '@kerf/schema';

/** The `code` of the error for an error status, a time-out, an unreachable host or a binary body. */
export const WEB_REQUEST_ERROR_CODE = 'web_request';

/** The model reads errors outside the frame of untrusted content, so keep a server's words out of them. */
export function requestError(message: string, cause?: unknown): KerfError {
  return new KerfError(WEB_REQUEST_ERROR_CODE, message, { cause });
}

/** The code of the innermost cause, such as `ECONNREFUSED`. Messages may quote the server or a proxy's password. */
export function causeOf(error: unknown): string {
  let code = 'no cause was given';
  for (let next = error, depth = 0; next instanceof Error && depth < 5; next = next.cause, depth++) {
    if ('code' in next && typeof next.code === 'string') code = next.code;
    if (next.message === 'bad port') code = 'the port is not one for the web';
    const refusal = /^Proxy .*\((\d{3})\)/.exec(next.message);
    if (refusal) return `the proxy answered ${refusal[1]}`;
  }
  return code;
}
