import { startModelServer } from '@kerf/testing';
import { generateText } from 'ai';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  checkProvider,
  configuredModel,
  listModels,
  providerVariables,
  qualifyModelName,
  resolveModel,
  secretValues,
} from './index.ts';
import { BUILT_IN } from './providers/built-in.ts';
import { serve } from './test-support/serve.ts';

const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];
const HOSTED = BUILT_IN.filter(({ local }) => !local);
const USAGE = { inputTokens: 1000, outputTokens: 100 };
/** Looking for local servers must reach none but the test's own. */
const localServersAt = (url) =>
  Object.fromEntries(BUILT_IN.filter(({ local }) => local).map((each) => [each.baseUrlVariables[0], url]));

/** The request that a model makes, caught by a server that refuses it. */
async function requestOf(id, envFor, options = {}, call = {}) {
  const server = await serve({});
  const { model } = await resolveModel(id, { env: envFor(server.url), ...options });
  await expect(model.doStream({ prompt, ...call })).rejects.toThrow();
  return server.requests.at(-1);
}

function pointAt(id) {
  const { baseUrlVariables, keyVariables } = BUILT_IN.find((each) => each.id === id.split('/')[0]);
  return (url) => ({ [baseUrlVariables[0]]: url, [keyVariables[0]]: 'its-own-key' });
}

afterEach(() => vi.unstubAllEnvs());

describe('choosing', () => {
  test.each(HOSTED)(
    'a key alone gives the default model of $id, with its limits and price',
    async (provider) => {
      const env = { [provider.keyVariables[0]]: 'key', AZURE_RESOURCE_NAME: 'mine' };
      const { id, notes, limits, cost } = await resolveModel(undefined, { env });
      expect(id).toBe(`${provider.id}/${provider.defaultModel}`);
      expect(notes).toEqual([expect.stringContaining(id)]);
      expect(limits.contextWindow).toBeGreaterThan(128_000);
      expect(await cost(USAGE)).toBeGreaterThan(0);
    },
  );

  test.each([
    [{}, undefined],
    [{ AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b', OPENAI_API_KEY: ' ' }, undefined],
    [{ OPENAI_API_KEY: 'k', ANTHROPIC_MODEL: 'a' }, 'anthropic/a'],
    [{ OPENAI_MODEL: 'anthropic/a', ANTHROPIC_MODEL: 'b' }, 'openai/anthropic/a'],
    [{ OPENAI_MODEL: 'a', KERF_MODEL: 'groq/b' }, 'groq/b'],
    [{ OLLAMA_HOST: ':11500' }, 'ollama'],
  ])('%j selects %s', (env, id) => expect(configuredModel({ env })).toBe(id));

  test('a name without a provider goes to the provider that fits', () => {
    const env = { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k' };
    expect(qualifyModelName('claude-sonnet-4-5', { env })).toBe('anthropic/claude-sonnet-4-5');
    expect(qualifyModelName('anthropic/claude-x', { env })).toBe('openai/anthropic/claude-x');
    expect(qualifyModelName('any', { env: {} })).toBeUndefined();
  });

  test.each([
    [undefined, {}, /No model is set/],
    ['antropic/claude', { OPENAI_API_KEY: 'k' }, /no provider named "antropic".*anthropic/],
    ['groq/m', { OPENAI_API_KEY: 'k' }, /GROQ_API_KEY is not set/],
    ['azure/m', { AZURE_API_KEY: 'k' }, /AZURE_RESOURCE_NAME/],
    ['openai/m', { OPENAI_API_KEY: 'k\nk' }, /^OPENAI_API_KEY must be plain ASCII/],
    ['openai/m', { OPENAI_BASE_URL: 'http://me:hunter2@localhost' }, /^(?!.*hunter2)OPENAI_BASE_URL must be/],
    ['openai/m', { OPENAI_API_KEY: 'k', OPENAI_MAX_OUTPUT_TOKENS: '200,000' }, /\(200000\) must be less/],
  ])('%s with %j is refused', async (id, env, message) => {
    await expect(resolveModel(id, { env })).rejects.toMatchObject({
      code: 'config',
      message: expect.stringMatching(message),
    });
  });

  test('OpenAI gets the Responses API, and another address the chat API with its query and headers', async () => {
    const { model } = await resolveModel('openai/gpt-6-sol', { env: { OPENAI_API_KEY: 'k' } });
    expect(model.provider).toBe('openai.responses');
    const request = await requestOf(undefined, (url) => ({
      OPENAI_BASE_URL: `${url}/v1/chat/completions?api-version=1`,
      OPENAI_MODEL: 'm',
      OPENAI_EXTRA_HEADERS: 'A=1,2,B=3',
    }));
    expect(request).toMatchObject({
      url: '/v1/chat/completions?api-version=1',
      headers: { a: '1,2', b: '3' },
    });
  });

  test.each(['openai-chat', 'openai-responses', 'anthropic', 'google'])(
    'your own %s provider works with the AI SDK',
    async (api) => {
      await using server = await startModelServer(['Hello.']);
      const providers = { mine: { api, baseUrl: server.url, models: ['first', 'second'] } };
      const { id, model } = await resolveModel(undefined, { env: {}, providers });
      expect(id).toBe('mine/first');
      expect((await generateText({ model, prompt: 'Hi' })).text).toBe('Hello.');
      expect(server.requests[0].api).toBe(api);
    },
  );
});

describe('keys', () => {
  const everyKey = Object.fromEntries(
    providerVariables().flatMap(({ secrets }) => secrets.map((name) => [name, 'foreign=1'])),
  );
  const stubProcess = () => Object.entries(everyKey).map(([name, value]) => vi.stubEnv(name, value));

  test.each(BUILT_IN)('$id sends its own key and no other', async ({ id }) => {
    stubProcess();
    const { headers } = await requestOf(`${id}/m`, (url) => ({
      ...everyKey,
      OPENAI_EXTRA_HEADERS: '',
      ...pointAt(id)(url),
    }));
    expect(JSON.stringify(headers)).toContain('its-own-key');
    expect(JSON.stringify(headers)).not.toContain('foreign');
  });

  test.each([...HOSTED.map(({ id }) => id), 'mine'])(
    'an address in the settings for %s gets no usual key',
    async (id) => {
      stubProcess();
      const server = await serve({});
      const { model } = await resolveModel(`${id}/m`, {
        env: everyKey,
        providers: { [id]: { baseUrl: server.url } },
      });
      await expect(model.doStream({ prompt })).rejects.toThrow();
      expect(server.requests.at(-1).method).toBe('POST');
      expect(JSON.stringify(server.requests)).not.toContain('foreign');
    },
  );

  test('what a provider names is a secret, whatever it is called', () => {
    const providers = {
      mine: { baseUrl: 'http://localhost', apiKeyEnv: 'PLAIN', headers: { Auth: 'Bearer abc' } },
    };
    expect(providerVariables({ providers }).at(-1).secrets).toEqual(['PLAIN']);
    expect(secretValues({ providers, env: { PLAIN: 'one', GROQ_API_KEY: 'two', HOME: '/' } })).toEqual([
      'two',
      'one',
      'abc',
    ]);
  });

  test('Bedrock signs with AWS credentials, and gets its own cache marks', async () => {
    const env = (url) => ({
      AWS_ENDPOINT_URL_BEDROCK_RUNTIME: url,
      AWS_ACCESS_KEY_ID: 'id',
      AWS_SECRET_ACCESS_KEY: 's',
    });
    const marked = [
      { ...prompt[0], providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } },
    ];
    const { headers, body } = await requestOf('bedrock', env, {}, { prompt: marked });
    expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=id\/\d+\/us-east-1/);
    expect(body.messages[0].content.at(-1)).toEqual({ cachePoint: { type: 'default' } });
  });
});

describe('requests', () => {
  test.each([
    [
      'azure/gpt-6-sol',
      'high',
      {
        store: false,
        include: ['reasoning.encrypted_content'],
        reasoning: { effort: 'high', summary: 'auto' },
      },
    ],
    ['azure/gpt-5', 'max', { reasoning: { effort: 'high' } }],
    ['anthropic/claude-opus-5-5', 'max', { output_config: { effort: 'max' } }],
    ['anthropic/claude-sonnet-4-5', 'low', { thinking: { type: 'enabled' } }],
    [
      'bedrock/global.anthropic.claude-sonnet-5',
      'low',
      { additionalModelRequestFields: { output_config: { effort: 'low' } } },
    ],
    [
      'google/gemini-3.8-flash',
      'low',
      { generationConfig: { thinkingConfig: { thinkingLevel: 'low', includeThoughts: true } } },
    ],
    ['openrouter/a/b', 'off', { reasoning: { effort: 'none' } }],
    ['gateway/a/b', 'medium', { reasoning: 'medium' }],
    ['deepseek/deepseek-v4-pro', 'off', { thinking: { type: 'disabled' } }],
    ['groq/m', 'max', { reasoning_effort: 'high' }],
    ['ollama/m', 'off', { reasoning_effort: 'none' }],
    ['llamacpp/m', 'off', { chat_template_kwargs: { enable_thinking: false } }],
  ])('%s with effort %s', async (id, effort, body) => {
    expect((await requestOf(id, pointAt(id), { effort })).body).toMatchObject(body);
  });

  test('a model that does not reason is sent no effort', async () => {
    const { body } = await requestOf('openai/gpt-4o', pointAt('openai'), { effort: 'high' });
    expect(body).not.toHaveProperty('reasoning_effort');
  });

  test.each([
    ['openai-chat', "'max_tokens' is not supported. Use 'max_completion_tokens' instead.", '"max_tokens"'],
    ['openai-responses', 'Your organization must be verified to generate reasoning summaries.', '"summary"'],
  ])('on %s, a field that is refused once is not sent again', async (api, message, field) => {
    await using server = await startModelServer(({ body }) =>
      JSON.stringify(body).includes(field) ? { status: 400, message } : 'Hello.',
    );
    const { model } = await resolveModel('mine/gpt-5', {
      env: {},
      providers: { mine: { api, baseUrl: server.url } },
    });
    for (const _ of [1, 2]) await generateText({ model, prompt: 'Hi', maxOutputTokens: 100 });
    expect(server.requests).toHaveLength(3);
  });
});

describe('the catalogue', () => {
  const env = {
    OPENAI_API_KEY: 'k',
    ANTHROPIC_API_KEY: 'k',
    OPENROUTER_API_KEY: 'k',
    GEMINI_API_KEY: 'k',
    AWS_BEARER_TOKEN_BEDROCK: 'k',
  };

  test.each([
    'anthropic/claude-sonnet-4-5',
    'anthropic/claude-sonnet-4-5-20250929',
    'openrouter/anthropic/claude-sonnet-4.5',
    'bedrock/global.anthropic.claude-sonnet-4-5-20250929-v1:0',
  ])('knows %s', async (id) => {
    const { cost, ...model } = await resolveModel(id, { env });
    expect(model).toMatchObject({
      family: 'claude',
      limits: { maxOutputTokens: 64_000 },
      abilities: { images: true },
    });
    const usage = { inputTokens: 10_000, cachedTokens: 6000, cacheWriteTokens: 3000, outputTokens: 200 };
    expect(await cost(usage)).toBeCloseTo((1000 * 3 + 6000 * 0.3 + 3000 * 3.75 + 200 * 15) / 1e6, 9);
  });

  test.each([
    ['openai/gpt-5.3-codex', 'gpt'],
    ['openai/o3', 'gpt'],
    ['openrouter/openai/gpt-6-astra', 'gpt'],
    ['openrouter/openai/gpt-oss-120b', undefined],
  ])('%s is of the family %s', async (id, family) =>
    expect((await resolveModel(id, { env })).family).toBe(family),
  );

  test.each(['openai/unheard-of', 'openai/constructor', 'google/gemma-3'])(
    '%s works, and has no price',
    async (id) => {
      const { limits, cost, prices } = await resolveModel(id, { env });
      expect(limits).toEqual({ contextWindow: 128_000, maxOutputTokens: 8192 });
      expect([await cost(USAGE), await prices()]).toEqual([undefined, undefined]);
    },
  );

  test('a point release has the output limit of the one before, and its own window', async () => {
    const { limits } = await resolveModel('openai/gpt-6.1-sol', { env });
    expect(limits).toEqual({ contextWindow: 1_050_000, maxOutputTokens: 128_000 });
  });

  test('settings win over it', async () => {
    const providers = {
      openai: { models: { 'gpt-5': { contextWindow: 50_000, prices: { input: 1, output: 2 } } } },
    };
    const { limits, cost } = await resolveModel('openai/gpt-5', {
      env: { ...env, OPENAI_MAX_OUTPUT_TOKENS: '500' },
      providers,
    });
    expect(limits).toEqual({ contextWindow: 50_000, maxOutputTokens: 500 });
    expect(await cost(USAGE)).toBeCloseTo(0.0012, 9);
  });

  test('says when the template in llama.cpp has no tools', async () => {
    const props = {
      default_generation_settings: { n_ctx: 32_768 },
      chat_template_caps: { supports_tools: false },
    };
    const server = await serve({ '/props': props });
    const { notes } = await resolveModel('llamacpp/m', { env: { LLAMACPP_BASE_URL: server.url } });
    expect(notes).toEqual([expect.stringContaining('has no tools')]);
  });

  test('lists the models that can be used now, and on request the rest', async () => {
    const server = await serve({ '/v1/models': { data: [{ id: 'small' }, { id: 'nomic-embed-text' }] } });
    const options = {
      env: { ...localServersAt(`${server.url}/none`), VLLM_BASE_URL: server.url, XAI_API_KEY: 'k' },
    };
    const usable = await listModels(options);
    expect(new Set(usable.map(({ provider }) => provider))).toEqual(new Set(['xai', 'vllm']));
    expect(usable[0]).toMatchObject({
      id: 'xai/grok-4.7',
      contextWindow: 500_000,
      prices: { input: expect.any(Number) },
    });
    expect(usable.filter(({ provider }) => provider === 'vllm').map(({ id }) => id)).toEqual(['vllm/small']);
    expect(await listModels({ ...options, all: true })).toContainEqual(
      expect.objectContaining({ id: 'openai/gpt-6-sol', available: false }),
    );
  });
});

describe('local servers', () => {
  let isLoaded = false;
  const ROUTES = {
    llamacpp: { '/props': { default_generation_settings: { n_ctx: 4096 } } },
    vllm: { '/v1/models': { data: [{ id: 'gpt-4o', max_model_len: 4096 }] } },
    lmstudio: {
      '/api/v0/models': { data: [{ id: 'gpt-4o', max_context_length: 99_999, loaded_context_length: 4096 }] },
    },
    ollama: {
      '/api/generate': () => {
        isLoaded = true;
        return { done: true };
      },
      '/api/ps': () => ({ models: isLoaded ? [{ name: 'gpt-4o:latest', context_length: 4096 }] : [] }),
    },
  };

  test.each(Object.keys(ROUTES))(
    '%s gives its model and real window, by name or by address alone',
    async (id) => {
      const { url } = await serve({ '/v1/models': { data: [{ id: 'gpt-4o' }] }, ...ROUTES[id] });
      for (const env of [pointAt(id)(url), { OPENAI_BASE_URL: `${url}/v1` }]) {
        isLoaded = false;
        const { name, limits, notes, cost } = await resolveModel(undefined, { env });
        expect([name, limits]).toEqual(['gpt-4o', { contextWindow: 4096, maxOutputTokens: 1024 }]);
        expect(notes[1]).toContain(BUILT_IN.find((each) => each.id === id).local.remedy);
        expect(await cost(USAGE)).toBeUndefined();
      }
    },
  );

  test('a check tells a refused key from a server with no list', async () => {
    const { url } = await serve({ '/v1/models': (response) => void response.writeHead(401).end() });
    expect(await checkProvider('groq', { env: pointAt('groq')(`${url}/v1`) })).toMatchObject({
      remedy: 'Check GROQ_API_KEY.',
    });
    expect(await checkProvider('groq', { env: pointAt('groq')(url) })).toMatchObject({ isCertain: false });
  });
});
