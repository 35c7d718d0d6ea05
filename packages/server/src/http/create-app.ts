import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { API_PREFIX, openApiDocument, type Route, routePath, routes } from '@kerf/protocol';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { errorReply, HttpError } from '../errors.ts';
import type { Handlers, JsonRouteName, PathParameters } from '../handlers.ts';
import type { SessionHost } from '../sessions/hosted-session.ts';
import { streamEvents } from './event-stream.ts';
import { requireSameOrigin, requireToken } from './guards.ts';
import { readBody, readInput, validate } from './read-input.ts';

type Environment = { Bindings: HttpBindings };

interface AppParts {
  handlers: Handlers;
  host: SessionHost;
  encode(value: unknown): string;
  token: string | undefined;
  pageDirectory: string | undefined;
  onError(error: unknown): void;
}

const resumeSchema = z.object({ 'Last-Event-ID': routes.events.input.shape.after });

const JSON_HEADERS = { 'content-type': 'application/json' };

export function createApp(parts: AppParts): Hono<Environment> {
  const { handlers, host, encode, token, pageDirectory, onError } = parts;
  const app = new Hono<Environment>();
  app.use(requireSameOrigin);
  if (token !== undefined) app.use(`${API_PREFIX}/*`, requireToken(token));

  for (const [name, handler] of Object.entries(handlers)) {
    const route: Route = routes[name as JsonRouteName];
    app.on(route.method, pattern(route), async (context) => {
      const input = readInput(
        route,
        context.req.query(),
        await readBody(context.env.incoming, route.maxBytes),
      );
      const output = await handler(context.req.param() as PathParameters, input as never);
      return context.body(encode(output), 200, JSON_HEADERS);
    });
  }

  app.get(pattern(routes.events), async (context) => {
    const { after = 0 } = validate(routes.events.input, context.req.query());
    // A browser's EventSource comes back to the same URL, so the header is the newer of the two.
    const resume = validate(resumeSchema, {
      'Last-Event-ID': context.req.header('last-event-id') || undefined,
    });
    const session = host.get((context.req.param() as PathParameters).id);
    await session.catchUp();
    if (context.req.method === 'HEAD') return context.body(null);
    const start = resume['Last-Event-ID'] ?? after;
    streamEvents(context.env.outgoing, (signal) => session.follow(start, signal), encode).catch(onError);
    return RESPONSE_ALREADY_SENT;
  });

  app.get(`${API_PREFIX}/openapi.json`, (context) => context.json(openApiDocument()));
  if (pageDirectory !== undefined) app.get('*', serveStatic({ root: pageDirectory }));

  function refuse(error: unknown, context: Context): Response {
    const { status, body } = errorReply(error);
    if (status === 500 && !context.req.raw.signal.aborted) onError(error);
    return context.body(encode(body), status as ContentfulStatusCode, JSON_HEADERS);
  }
  app.onError(refuse);
  app.notFound((context) => {
    const message = `There is no ${context.req.method} ${context.req.path}. See ${API_PREFIX}/openapi.json.`;
    return refuse(new HttpError('not_found', message), context);
  });
  return app;
}

function pattern(route: Route): string {
  return routePath(route, (name) => `:${name}`);
}
