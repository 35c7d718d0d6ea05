import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyError } from './classify-error.ts';

const refusal = (statusCode, message) => ({
  statusCode,
  message,
  responseBody: JSON.stringify({ error: { message } }),
});

test.each([
  'prompt is too long: 213462 tokens > 200000 maximum',
  'request_too_large',
  'input length and `max_tokens` exceed context limit: 190000 + 64000 > 200000',
  'Input is too long for requested model.',
  'Your input exceeds the context window of this model',
  "Requested token count exceeds the model's maximum context length of 131072 tokens",
  "Input length (265330) exceeds model's maximum context length (262144).",
  'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575)',
  'Input tokens exceed the configured limit of 272000 tokens.',
  'tokens in request more than max tokens allowed',
  "This model's maximum prompt length is 131072 but the request contains 537812 tokens",
  'Please reduce the length of the messages or completion',
  "This endpoint's maximum context length is 8192 tokens.",
  "You are over the model's maximum context limit",
  'Input length 9000 exceeds the maximum allowed input length of 8,192 tokens.',
  "The input (9000 tokens) is longer than the model's context length (8192 tokens).",
  'prompt token count of 9000 exceeds the limit of 8192',
  'the request exceeds the available context size, try increasing it',
  'The number of tokens to keep from the initial prompt is greater than the context length',
  'Trying to keep the first 9000 tokens when context the overflows.',
  'the model is loaded with context length of only 4096 tokens',
  'Reached context length of 4096 tokens',
  'Context size has been exceeded.',
  'invalid params, context window exceeds limit',
  'Your request exceeded model token limit: 262144',
  'context_length_exceeded',
  'model_context_window_exceeded',
  'Request Entity Too Large',
  "the model's context length is only 8192 tokens",
  'the input length exceeds the context length',
  'prompt too long; exceeded max context length by 12 tokens',
  'Prompt contains 9000 tokens, too large for model with 8192 maximum context length',
  'Prompt has 9,000 tokens, but the configured context size is 8,192 tokens',
  'Prompt exceeds max length',
  'Range of input length should be [1, 30720]',
  '`inputs` tokens + `max_new_tokens` must be <= 4096',
  'string too long. Expected a string with maximum length 1048576',
  'The request was too long',
  'Too many tokens',
  'token limit exceeded',
])('a full context: %s', (message) => {
  expect(classifyError(refusal(400, message)).kind).toBe('overflow');
  expect(classifyError({ message }).kind).toBe('overflow');
});

test.each([
  [400, 'ThrottlingException: Too many tokens, please wait before trying again.'],
  [400, "Invalid 'user': string too long. Expected a string with maximum length 64"],
  [400, 'The number of images exceeds the limit of 20'],
  [500, 'context deadline exceeded'],
  [429, 'token limit exceeded'],
])('not a full context: %s %s', (status, message) => {
  expect(classifyError(refusal(status, message)).kind).not.toBe('overflow');
});

test.each([
  ['You exceeded your current quota. Please retry in 33s', 33_000],
  ['Please try again in 1m20.5s.', 80_500],
  ['Please try again in 20ms.', 20],
  ['Please retry after 2 seconds.', 2000],
  ['{"retryDelay": "7s"}', 7000],
])('a 429 that says when to come back is retried: %s', (message, retryAfterMs) => {
  expect(classifyError(refusal(429, message))).toMatchObject({ kind: 'retryable', retryAfterMs });
});

test('a quota with no time to come back is permanent', () => {
  expect(classifyError(refusal(429, 'You exceeded your current quota, please check your plan')).kind).toBe(
    'permanent',
  );
});

test('any body gives a reason on one line', () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (responseBody) => {
      expect(classifyError({ statusCode: 500, responseBody }).reason).toMatch(/^The model endpoint [^\n]+$/);
    }),
  );
});
