import { errorBodySchema, type Route, routePath, TOKEN_HEADER } from '@kerf/protocol';
import { KerfError } from '@kerf/schema';

export interface ClientOptions {
  /** The server's address, such as `http://127.0.0.1:4096`. */
  url: string;
  token?: string;
  fetch?: typeof fetch;
}

/** An error response, with the server's `code`. The code is `unreachable` when there was no response. */
export class RequestError extends KerfError {
  /** Absent when there was no answer. */
  readonly status: number | undefined;
  /** For `validation`: the field at fault. */
  readonly field: string | undefined;
  /** For `undo_conflict`: the files that have changed since. Give them as `force` or `keep` to go ahead. */
  readonly paths: string[] | undefined;

  constructor(
    code: string,
    message: string,
    details: ErrorOptions & { status?: number; field?: string; paths?: string[] },
  ) {
    super(code, message, details);
    this.name = 'RequestError';
    this.status = details.status;
    this.field = details.field;
    this.paths = details.paths;
  }
}

export interface Call {
  parameters?: Record<string, string>;
  input?: object;
  signal?: AbortSignal;
}

/** Makes one request. It resolves only with a success. */
export async function send(options: ClientOptions, route: Route, call: Call): Promise<Response> {
  const path = routePath(route, (name) => encodeURIComponent(call.parameters?.[name] ?? ''));
  const url = new URL(path, options.url);
  const headers = new Headers(options.token ? { [TOKEN_HEADER]: options.token } : {});
  let body: string | undefined;
  if (route.method === 'GET') {
    for (const [name, value] of Object.entries(call.input ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
  } else if (call.input) {
    headers.set('content-type', 'application/json');
    body = JSON.stringify(call.input);
  }
  const request = options.fetch ?? fetch;
  const init = { method: route.method, headers, body, signal: call.signal };
  const response = await request(url, init).catch((cause: unknown) => {
    const message = `Could not reach Kerf at ${url.origin}. Check that \`kerf serve\` is running.`;
    throw new RequestError('unreachable', message, { cause });
  });
  if (!response.ok) throw await errorOf(response);
  if (route.stream && !response.headers.get('content-type')?.startsWith('text/event-stream'))
    throw unexpected(response);
  return response;
}

export function readJSON(response: Response): Promise<unknown> {
  return response.json().catch((cause: unknown) => {
    throw unexpected(response, cause);
  });
}

async function errorOf(response: Response): Promise<RequestError> {
  const error = errorBodySchema.safeParse(await readJSON(response)).data?.error;
  if (!error) return unexpected(response);
  return new RequestError(error.code, error.message, { ...error, status: response.status });
}

function unexpected({ url, status }: Response, cause?: unknown): RequestError {
  const message = `${url} answered ${status}, and not as Kerf does. Check the address.`;
  return new RequestError('unexpected_reply', message, { status, cause });
}
