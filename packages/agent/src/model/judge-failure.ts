import { KerfError } from '@kerf/schema';
import { cutText } from '@kerf/schema/utils';

/** Why a request failed, and what may be done about it. */
export interface Failure {
  /** `unreachable` may pass too, but more often means a wrong address. */
  kind: 'passing' | 'unreachable' | 'overflow' | 'refused';
  /** One line, for a person. */
  reason: string;
  /** All that the endpoint said. */
  said: string;
  /** `NaN` when it gave none. */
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
  cause?: ErrorFields;
  name?: string;
}

const OVERFLOW = new RegExp(
  [
    'maximum (context|prompt) length',
    '(prompt|input) is too long',
    'exceeds? (the )?(available |maximum |model.s )?context (size|window|length|limit)',
    'exceeded model token limit',
    'range of input length',
    'context.(length|window).exceeded',
    'input token count.{0,40}exceeds',
    'reduce the length of the messages',
  ].join('|'),
  'i',
);
const BEFORE_REQUEST = /^AI_(LoadAPIKey|LoadSetting|InvalidArgument|InvalidPrompt|UnsupportedFunctionality)/;
const NO_CREDIT = /insufficient.quota|exceeded your current quota|credit.balance|spend.limit/i;
const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CONNECT_TIMEOUT|no connection|CERT|SSL|bad port/;

export function judgeFailure(thrown: unknown): Failure {
  const error: ErrorFields = typeof thrown === 'object' && thrown !== null ? thrown : { message: thrown };
  const message = oneLine(String(error.message || error.responseBody || 'no reason was given'));
  const said = `${message} ${error.responseBody ?? ''}`;
  const status = error.statusCode ?? Number(error.code);
  const endpoint = error.url ? `The model endpoint at ${URL.parse(error.url)?.host}` : 'The model endpoint';

  // A rate limit may speak of tokens too, and a shorter history would not mend it.
  if (status !== 429 && (status === 413 || OVERFLOW.test(said))) {
    return { kind: 'overflow', said, status, reason: `${endpoint} found the request too long: ${message}` };
  }
  if (status >= 300) {
    // OpenAI and Anthropic send this header where they know that a retry would not help.
    const hopeless = NO_CREDIT.test(said) || error.responseHeaders?.['x-should-retry'] === 'false';
    const passing = ([408, 409, 429].includes(status) || status >= 500) && !hopeless;
    const reason = `${endpoint} answered ${status}: ${message}${remedyFor(status)}`;
    return { kind: passing ? 'passing' : 'refused', said, status, reason, retryAfterMs: retryAfterOf(error) };
  }
  const cause = rootCauseOf(error);
  if (NO_CONNECTION.test(cause)) {
    return { kind: 'unreachable', said, status, reason: `${endpoint} can't be reached: ${cause}` };
  }
  return {
    kind: error instanceof KerfError || BEFORE_REQUEST.test(error.name ?? '') ? 'refused' : 'passing',
    said,
    status,
    reason: `${endpoint} failed: ${cause}`,
  };
}

function remedyFor(status: number): string {
  if (status === 401 || status === 403) return ' (check the API key)';
  if (status < 400) return ' (check the base URL)';
  return status === 404 ? ' (check the base URL and the name of the model)' : '';
}

function retryAfterOf({ responseHeaders = {} }: ErrorFields): number | undefined {
  const { 'retry-after-ms': milliseconds, 'retry-after': after = '' } = responseHeaders;
  const wait = [
    Number(milliseconds),
    Number(after || Number.NaN) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function rootCauseOf(error: ErrorFields): string {
  if (error.cause) return rootCauseOf(error.cause);
  const message = oneLine(String(error.message ?? ''));
  if (error instanceof KerfError) return message;
  const code = typeof error.code === 'string' && !message.includes(error.code) ? error.code : '';
  return [message, code].filter(Boolean).join(', ') || 'no reason was given';
}

function oneLine(text: string): string {
  return cutText(text, 400).replace(/\s+/g, ' ').trim();
}
