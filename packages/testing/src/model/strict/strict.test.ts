import { expect, test } from 'vitest';
import { startModelServer } from '../model-server.ts';

const user = { role: 'user', content: [{ type: 'text', text: 'Hi' }] };
const tools = [{ type: 'function', function: { name: 'f' } }];
const hi = { role: 'user', content: 'Hi' };
const ask = { role: 'user', parts: [{ text: 'Hi' }] };
const answer = { role: 'user', parts: [{ functionResponse: { id: 'a', name: 'f', response: {} } }] };
const functionCall = { id: 'a', name: 'f', args: {} };
const reasoning = { type: 'reasoning', id: 'rs_1', summary: [] };
const GOOGLE = 'models/m:streamGenerateContent';
const VALID = {
  'chat/completions': { model: 'm', stream: true, messages: [user] },
  responses: { model: 'm', stream: true, store: false, input: [hi] },
  messages: { model: 'm', stream: true, max_tokens: 2000, messages: [user] },
  [GOOGLE]: { generationConfig: {}, contents: [ask] },
};

test.each([
  ['chat/completions', { thinking: {} }, /thinking/],
  ['chat/completions', { tools: [] }, /tools/],
  ['chat/completions', { model: 'gpt-6-sol', tools }, /Use \/v1\/responses/],
  ['chat/completions', { model: 'gpt-5', max_tokens: 5 }, /max_completion_tokens/],
  ['responses', { store: true }, /store/],
  ['responses', { max_tokens: 50 }, /max_tokens/],
  ['responses', { input: [hi, reasoning, hi] }, /not persisted/],
  ['responses', { input: [hi, { ...reasoning, encrypted_content: 'forged' }, hi] }, /could not be verified/],
  ['responses', { input: [hi, { type: 'function_call_output', call_id: 'a', output: '' }] }, /no pending/],
  ['messages', { max_tokens: undefined }, /max_tokens/],
  ['messages', { thinking: { type: 'enabled', budget_tokens: 2000 } }, /greater than/],
  ['messages', { messages: [{ role: 'user', content: [{ type: 'text', text: ' ' }] }] }, /messages/],
  [
    'messages',
    {
      messages: [
        user,
        { role: 'assistant', content: [{ type: 'thinking', thinking: '', signature: 'forged' }] },
        user,
      ],
    },
    /Invalid `signature`/,
  ],
  [
    'messages',
    { system: Array(5).fill({ type: 'text', text: 'a', cache_control: { type: 'ephemeral' } }) },
    /maximum of 4/,
  ],
  [
    GOOGLE,
    { contents: [ask, { role: 'model', parts: [{ functionCall }] }, answer] },
    /missing a thought_signature/,
  ],
  [
    GOOGLE,
    { contents: [ask, { role: 'model', parts: [{ functionCall, thoughtSignature: 'forged' }] }, answer] },
    /Corrupted/,
  ],
  [
    GOOGLE,
    { tools: [{ functionDeclarations: [{ name: 'f', description: '', parameters: { $ref: '#' } }] }] },
    /Unknown name/,
  ],
])('%s refuses case %#', async (route, change, reason) => {
  await using server = await startModelServer(() => 'Hello.', { strict: true });
  const post = (body) => fetch(`${server.url}/${route}`, { method: 'POST', body: JSON.stringify(body) });
  expect((await post(VALID[route])).status).toBe(200);
  expect((await post({ ...VALID[route], ...change })).status).toBe(400);
  expect(server.faults).toEqual([expect.stringMatching(reason)]);
});
