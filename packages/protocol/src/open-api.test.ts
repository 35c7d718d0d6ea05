import { expect, test } from 'vitest';
import { openApiDocument } from './open-api.ts';
import { routes } from './routes.ts';

const { paths } = JSON.parse(JSON.stringify(openApiDocument()));

test('each route is an operation, with its path parameters', () => {
  for (const [name, { path, method }] of Object.entries(routes)) {
    const { operationId, parameters } = paths[path][method.toLowerCase()];
    const inPath = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
    expect([operationId, inPath]).toEqual([name, path.match(/\{\w+\}/g) ?? []]);
  }
});

test('an operation has its body and its errors', () => {
  const { requestBody, responses } = paths['/sessions/{id}/prompt'].post;
  expect(requestBody.content['application/json'].schema).toMatchObject({
    required: ['text'],
    properties: { delivery: { enum: ['steer', 'queue'] } },
  });
  expect(Object.keys(responses)).toEqual([
    '200',
    '400',
    '401',
    '403',
    '404',
    '409',
    '413',
    '422',
    '500',
    '503',
  ]);
  expect(paths['/sessions/{id}/events'].get.responses[200].content).toHaveProperty('text/event-stream');
});
