import { hash, timingSafeEqual } from 'node:crypto';
import { TOKEN_HEADER } from '@kerf/protocol';
import type { MiddlewareHandler } from 'hono';
import { HttpError } from '../errors.ts';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** On every reply. */
export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Refuses cross-origin requests and DNS rebinding. */
export const requireSameOrigin: MiddlewareHandler = (context, next) => {
  // Any port will do, since a tunnel may change it; but the page must be from that same one.
  const host = LOOPBACK.exec(context.req.header('host') ?? '');
  if (!host)
    throw new HttpError('forbidden', 'The Host header is not this machine. Use 127.0.0.1 or localhost.');
  const origin = context.req.header('origin');
  const from = origin?.startsWith('http://') ? LOOPBACK.exec(origin.slice('http://'.length)) : null;
  if (origin !== undefined && (!from || from[1] !== host[1])) {
    throw new HttpError(
      'forbidden',
      'The Origin header is another site. Use the page that this server serves.',
    );
  }
  return next();
};

export function requireToken(token: string): MiddlewareHandler {
  // Digests have equal lengths, so the comparison takes constant time.
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
  const expected = digest(token);
  return (context, next) => {
    const bearer = /^Bearer +(.+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const offered = [context.req.header(TOKEN_HEADER), bearer];
    if (offered.some((text) => text !== undefined && timingSafeEqual(digest(text), expected))) return next();
    context.header('www-authenticate', 'Bearer');
    throw new HttpError(
      'unauthorized',
      `The token is missing or wrong. Send the one that the server printed, as ${TOKEN_HEADER} or a bearer token.`,
    );
  };
}
