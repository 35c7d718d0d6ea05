import { z } from 'zod';
import { ERROR_STATUS, type ErrorCode, errorBodySchema } from './bodies.ts';
import { API_PREFIX, PROTOCOL_VERSION, type Route, routes, TOKEN_HEADER } from './routes.ts';

type Json = Record<string, unknown>;

/** The routes as an OpenAPI 3.1 document. */
export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const [name, route] of Object.entries<Route>(routes)) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(name, route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Kerf', version: String(PROTOCOL_VERSION) },
    servers: [{ url: API_PREFIX }],
    security: [{ header: [] }, { bearer: [] }],
    paths,
    components: {
      securitySchemes: {
        header: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
        bearer: { type: 'http', scheme: 'bearer' },
      },
      schemas: { Error: jsonSchema(errorBodySchema) },
    },
  };
}

function operation(operationId: string, route: Route): Json {
  const body = route.method === 'GET' ? undefined : route.input;
  const mediaType = route.stream ? 'text/event-stream' : 'application/json';
  return {
    operationId,
    summary: route.summary,
    parameters: parameters(route),
    ...(body && {
      requestBody: {
        required: !body.safeParse({}).success,
        content: { 'application/json': { schema: jsonSchema(body) } },
      },
    }),
    responses: {
      200: { description: 'Success', content: { [mediaType]: { schema: jsonSchema(route.output) } } },
      ...errorResponses(route),
    },
  };
}

function parameters(route: Route): Json[] {
  const inPath = route.path.match(/(?<=\{)\w+/g) ?? [];
  const inQuery = route.method === 'GET' ? Object.entries(route.input?.shape ?? {}) : [];
  return [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...inQuery.map(([name, schema]) => ({ name, in: 'query', schema: jsonSchema(schema) })),
    ...(route.stream ? [{ name: 'Last-Event-ID', in: 'header', schema: { type: 'integer' } }] : []),
  ];
}

function errorResponses(route: Route): Json {
  const codes: ErrorCode[] = [
    'unauthorized',
    'forbidden',
    'internal',
    'shutting_down',
    ...(route.errors ?? []),
  ];
  if (route.input) codes.push('validation');
  if (route.method !== 'GET') codes.push('too_large');
  if (route.path.includes('{id}')) codes.push('session_not_found', 'session_format', 'session_storage');
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } };
  const byStatus = Map.groupBy(codes, (code) => ERROR_STATUS[code]);
  return Object.fromEntries(
    [...byStatus].map(([status, group]) => [status, { description: group.join(', '), content }]),
  );
}

function jsonSchema(schema: z.ZodType): Json {
  // As input, an object allows fields that it does not name, which later releases may add.
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}
