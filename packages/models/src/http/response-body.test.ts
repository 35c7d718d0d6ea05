import { brotliCompressSync, gzipSync } from 'node:zlib';
import { startModelServer } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { resolveModel } from '../index.ts';
import { notEventsError } from './response-body.ts';

const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }];
const JSON_TYPE = { 'content-type': 'application/json' };
const events = (...chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');

describe.each([
  ['openai-chat', events({ choices: [{ delta: { content: 'Hi' }, finish_reason: 'stop' }] })],
  ['google', events({ candidates: [{ content: { parts: [{ text: 'Hi' }] }, finishReason: 'STOP' }] })],
  [
    'anthropic',
    events(
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Hi' } },
    ),
  ],
])('a response of %s', (api, reply) => {
  async function textOf(headers, body, status = 200) {
    const server = await startModelServer(() => ({ raw: (out) => out.writeHead(status, headers).end(body) }));
    try {
      const providers = { own: { api, baseUrl: server.url, apiKeyEnv: 'KEY' } };
      const { model } = await resolveModel('own/scripted', { env: { KEY: 'key' }, providers });
      const parts = await Array.fromAsync((await model.doStream({ prompt })).stream);
      return parts.map(({ delta = '' }) => delta).join('');
    } finally {
      await server.dispose();
    }
  }

  test.each([
    [{ 'content-encoding': 'gzip' }, gzipSync(reply)],
    [{ 'content-encoding': 'br', 'content-type': 'text/event-stream' }, brotliCompressSync(reply)],
    [JSON_TYPE, `: ping\n\n${reply}`],
  ])('is read with the headers %j', async (headers, body) => {
    expect(await textOf(headers, body)).toBe('Hi');
  });

  test.each([
    [/plain JSON, not the stream.*choices/, JSON_TYPE, '{\n"choices": []\n}\n'],
    [/an error.*Bad key/, JSON_TYPE, '{"error":{"message":"Bad key"}}'],
    [/a web page/, {}, '\n<!doctype html>'],
    [/compressed/, {}, gzipSync(reply)],
    [/not a reply.*Sign in/, {}, 'Sign in'],
  ])('fails with %s', async (message, headers, body) => {
    await expect(textOf(headers, body)).rejects.toThrow(message);
  });

  test('keeps the status of an error whose body is unreadable', async () => {
    await expect(textOf({ 'content-encoding': 'gzip' }, '', 401)).rejects.toMatchObject({ statusCode: 401 });
  });

  test('has the status that an error in it names', async () => {
    await expect(textOf(JSON_TYPE, '{"error":{"code":"429"}}')).rejects.toMatchObject({ statusCode: 429 });
  });
});

test.each(['data', 'event', 'id', 'retry'])('a stream may begin with any part of the field %s', (field) => {
  for (let length = 0; length <= field.length + 1; length++)
    expect(notEventsError('', `${field}:`.slice(0, length))).toBeUndefined();
});
