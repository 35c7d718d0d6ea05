import { KerfError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';
import { isContextOverflow } from './overflow-wordings.ts';

/** Why a request failed, and what may be done about it. */
export interface ClassifiedError {
  /** `unreachable` may be transient too, but more often means a wrong address. */
  kind: 'retryable' | 'unreachable' | 'overflow' | 'permanent';
  /** One line, for a person. */
  reason: string;
  /** The error's message and the whole body of the response. */
  responseText: string;
  /** `NaN` when there was none. */
  status: number;
  retryAfterMs?: number;
}

/** The fields of the AI SDK's `APICallError`, of an error sent inside a stream, and of Node's own. */
interface ErrorFields {
  message?: unknown;
  statusCode?: number;
  code?: unknown;
  url?: string;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
  data?: unknown;
  cause?: ErrorFields;
  name?: string;
}

const BEFORE_REQUEST = /^AI_(LoadAPIKey|LoadSetting|InvalidArgument|InvalidPrompt|UnsupportedFunctionality)/;
const NO_CREDIT = /insufficient.quota|credit.balance|spend.limit|quotaId\W+\w*PerDay/i;
/** This means no credit, unless the endpoint also says when to come back. */
const QUOTA = /exceeded your current quota/i;
const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CONNECT_TIMEOUT|no connection|CERT|SSL|bad port/;
const RETRY_TIME =
  /(?:(?:retry|try again) (?:in|after) |retryDelay\W{1,6})((?:\d{1,9}(?:\.\d+)? ?[hms][a-z]* ?){1,3})/i;
const MAX_NESTING = 8;

export function classifyError(thrown: unknown): ClassifiedError {
  const error: ErrorFields = typeof thrown === 'object' && thrown !== null ? thrown : { message: thrown };
  const nested =
    innermostMessage(parseJson(error.responseBody ?? '') ?? error.data) ?? innermostMessage(error);
  const message = oneLine(nested || error.responseBody || 'no reason was given');
  const responseText = `${message} ${error.message ?? ''} ${error.responseBody ?? ''}`;
  const status = error.statusCode ?? Number(error.code);
  const endpoint = error.url ? `The model endpoint at ${URL.parse(error.url)?.host}` : 'The model endpoint';
  const result = (kind: ClassifiedError['kind'], reason: string): ClassifiedError => ({
    kind,
    reason: `${endpoint} ${reason}`,
    responseText,
    status,
  });

  // Some endpoints refuse a long request with a 400 that has no body.
  const isBare = status === 400 && error.responseBody === '';
  if (isBare || isContextOverflow(status, `${responseText} ${error.code ?? ''}`)) {
    return result('overflow', `found the request too long: ${message}`);
  }
  if (status >= 300) {
    const retryAfterMs = retryAfterHeader(error) ?? retryTimeIn(responseText);
    const isPermanent =
      NO_CREDIT.test(responseText) ||
      (QUOTA.test(responseText) && retryAfterMs === undefined) ||
      error.responseHeaders?.['x-should-retry'] === 'false';
    const isRetryable = ([408, 409, 429].includes(status) || status >= 500) && !isPermanent;
    const reason = `answered ${status}: ${message}${remedyFor(status)}`;
    return { ...result(isRetryable ? 'retryable' : 'permanent', reason), retryAfterMs };
  }
  const cause = rootCauseOf(error);
  if (NO_CONNECTION.test(cause)) return result('unreachable', `can't be reached: ${cause}`);
  const isPermanent =
    error instanceof KerfError || BEFORE_REQUEST.test(error.name ?? '') || NO_CREDIT.test(cause);
  return {
    ...result(isPermanent ? 'permanent' : 'retryable', `failed: ${cause}`),
    retryAfterMs: retryTimeIn(cause),
  };
}

/** Endpoints wrap the real reason: in an array, in `error`, in `metadata.raw`, or in JSON inside a string. */
function innermostMessage(value: unknown, depth = 0): string | undefined {
  if (depth > MAX_NESTING) return undefined;
  if (typeof value === 'string') return innermostMessage(parseJson(value), depth + 1) ?? (value || undefined);
  if (typeof value !== 'object' || value === null) return undefined;
  const fields = value as {
    metadata?: { raw?: unknown };
    error?: unknown;
    message?: unknown;
    detail?: unknown;
  };
  const { metadata, error, message, detail } = fields;
  // Beside a message, a string in `error` is only the name of the status.
  const inOrder = typeof error === 'string' ? [message, error] : [error, message];
  const candidates = Array.isArray(value) ? [value[0]] : [metadata?.raw, ...inOrder, detail];
  return candidates.map((candidate) => innermostMessage(candidate, depth + 1)).find(Boolean);
}

function remedyFor(status: number): string {
  if (status === 401 || status === 403) return ' (check the API key)';
  if (status < 400) return ' (check the base URL)';
  return status === 404 ? ' (check the base URL and the name of the model)' : '';
}

function retryAfterHeader({ responseHeaders = {} }: ErrorFields): number | undefined {
  const { 'retry-after-ms': milliseconds, 'retry-after': after = '' } = responseHeaders;
  const wait = [
    Number(milliseconds),
    Number(after || Number.NaN) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** Reads a time such as "retry in 33.5s", "try again in 1m20s" or "retry after 2 seconds". */
function retryTimeIn(text: string): number | undefined {
  const time = RETRY_TIME.exec(text)?.[1]?.toLowerCase();
  if (!time) return undefined;
  let total = 0;
  for (const [, amount, unit = ''] of time.matchAll(/([\d.]+) ?([a-z]+)/g)) {
    const unitMs = /^(ms|milli)/.test(unit)
      ? 1
      : unit.startsWith('h')
        ? 3_600_000
        : unit.startsWith('m')
          ? 60_000
          : 1000;
    total += Number(amount) * unitMs;
  }
  return Math.ceil(total);
}

function rootCauseOf(error: ErrorFields): string {
  if (error.cause) return rootCauseOf(error.cause);
  const message = oneLine(innermostMessage(error.data) ?? innermostMessage(error) ?? '');
  if (error instanceof KerfError) return message;
  const code = typeof error.code === 'string' && !message.includes(error.code) ? error.code : '';
  return [message, code].filter(Boolean).join(', ') || 'no reason was given';
}

function oneLine(text: string): string {
  return cutText(text, 400).replace(/\s+/g, ' ').trim();
}
