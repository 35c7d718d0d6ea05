import { expect, test } from 'vitest';
import { z } from 'zod';
import { plainSchema } from './plain-schema.ts';

test('a choice at the top becomes one object, since OpenAI and Anthropic refuse it there', () => {
  const schema = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('open'), path: z.string(), line: z.number() }),
    z.object({ kind: z.literal('close'), path: z.string() }),
  ]);
  expect(plainSchema(z.toJSONSchema(schema))).toEqual({
    type: 'object',
    properties: {
      kind: { anyOf: ['open', 'close'].map((kind) => ({ type: 'string', enum: [kind] })) },
      path: { type: 'string' },
      line: { type: 'number' },
    },
    required: ['kind', 'path'],
  });
});

test('"one of these fields" keeps the fields', () => {
  const properties = { id: { type: 'number' }, name: { type: 'string' } };
  const oneOf = [{ required: ['id'] }, { required: ['name'] }];
  expect(plainSchema({ type: 'object', properties, oneOf })).toEqual({ type: 'object', properties });
});

test('a list that may be null keeps its items, without which OpenAI refuses it', () => {
  const properties = { tags: { type: ['array', 'null'], items: { type: 'string' } } };
  expect(plainSchema({ type: 'object', properties })).toEqual({ type: 'object', properties });
});
