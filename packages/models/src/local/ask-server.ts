import type { z } from 'zod';
import { requestHeaders } from '../http/request-headers.ts';
import type { Endpoint } from '../provider.ts';

const TIMEOUT_MS = 1500;

/**
 * Calls a route of a local server, from its root. Any failure gives `undefined`: it may be another kind of server.
 * Most such calls fail, and at start-up, so the schema is built only for an answer.
 */
export async function askServer<Answer>(
  endpoint: Endpoint,
  route: string,
  schema: () => z.ZodType<Answer>,
  { body, timeoutMs = TIMEOUT_MS }: { body?: object; timeoutMs?: number } = {},
): Promise<Answer | undefined> {
  try {
    const response = await endpoint.fetch(endpoint.baseUrl.replace(/\/v1$/, '') + route, {
      headers: { ...requestHeaders(endpoint), ...(body && { 'content-type': 'application/json' }) },
      signal: AbortSignal.timeout(timeoutMs),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    // An unread refusal would hold its socket, and so the process, until the time limit.
    const text = await response.text();
    return response.ok ? schema().parse(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
