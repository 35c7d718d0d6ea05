import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { providerVariables } from '@kerf/models';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createKerf } from '../create-kerf.ts';
import { settingNames } from './layers.ts';
import { inspectSettings, loadSettings, trustFolder } from './load.ts';
import { readEnvFile, saveVariables } from './settings-file.ts';
import { VARIABLE_NAMES } from './variables.ts';

type Content = string | Uint8Array;
interface Sources {
  environment?: Record<string, string>;
  named?: Content;
  repositoryEnv?: Content;
  repositoryJson?: Content;
  userEnv?: Content;
  userJson?: Content;
  trust?: boolean;
}

afterEach(() => vi.unstubAllEnvs());

/** Lays out the sources, and gives the project's folder. */
function folderWith({ environment, named, trust, ...contents }: Sources) {
  const [home, dir] = [temporaryFolder(), temporaryFolder()];
  for (const name of settingNames(providerVariables())) vi.stubEnv(name, undefined);
  const own = { HOME: home, XDG_CONFIG_HOME: join(home, 'config'), KERF_DATA_DIR: '~/data' };
  for (const [name, value] of Object.entries({ ...own, ...environment })) vi.stubEnv(name, value);
  const { files } = inspectSettings(dir);
  for (const [kind, content] of Object.entries(contents))
    writeFiles('/', { [files[kind as keyof typeof files]]: content });
  if (named !== undefined) {
    writeFiles(home, { 'named.env': named });
    vi.stubEnv('KERF_ENV_FILE', '~/named.env');
  }
  if (trust !== undefined) trustFolder(dir, trust);
  return dir;
}

const settingsOf = (sources: Sources) => loadSettings(folderWith(sources));
const modelOf = async (sources: Sources) =>
  (await (await createKerf({ settings: settingsOf(sources) })).check()).model;
// Nothing is sent there, since no turn is run.
const LOCAL = 'OPENAI_BASE_URL=https://llm.example/v1\n';

test('each layer wins over the next', async () => {
  const sources: Sources = {
    environment: { OPENAI_MODEL: 'environment' },
    named: 'OPENAI_MODEL=named',
    repositoryEnv: 'OPENAI_MODEL=repository',
    userEnv: `${LOCAL}OPENAI_MODEL=user`,
    trust: true,
  };
  const chosen = [];
  for (const layer of ['environment', 'named', 'repositoryEnv', 'userEnv'] as const) {
    chosen.push((await modelOf(sources))?.modelID);
    delete sources[layer];
  }
  expect(chosen).toEqual(['environment', 'named', 'repository', 'user']);
});

test.each([
  [{ ANTHROPIC_MODEL: 'a' }, 'KERF_MODEL=openai/k\nOPENAI_MODEL=o', 'anthropic/a'],
  [{ OPENAI_MODEL: 'o', ANTHROPIC_MODEL: 'a' }, '', 'openai/o'],
  [{ OPENAI_MODEL: 'o', KERF_MODEL: 'anthropic/k' }, '', 'anthropic/k'],
  [{ OPENAI_MODEL: 'anthropic/claude' }, LOCAL, 'openai/anthropic/claude'],
  [{}, '', 'openai/gpt-6-sol'],
])('with %j over %j, the model is %s', async (named, userEnv, id) => {
  const environment = { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k', ...named };
  expect((await modelOf({ environment, userEnv }))?.id).toBe(id);
});

test('the defaults hold, and the output budget shrinks with a small window', async () => {
  const model = await modelOf({ environment: { OPENAI_MODEL: 'm', OPENAI_API_KEY: 'k' } });
  expect(model).toMatchObject({ contextWindow: 128_000, maxOutputTokens: 8192 });
  const small = await modelOf({ userEnv: `${LOCAL}OPENAI_MODEL=m\nOPENAI_MODEL_CONTEXT_WINDOW=8,000` });
  expect(small?.maxOutputTokens).toBe(2000);
  expect(settingsOf({}).dataDirectory).toBe(join(process.env.HOME ?? '', 'data'));
  expect(await modelOf({})).toBeUndefined();
});

test('an empty value hides nothing, but an empty temperature means none', () => {
  const userEnv = 'OPENAI_MODEL=m\nOPENAI_TEMPERATURE=1';
  const { modelEnv } = settingsOf({ userEnv, environment: { OPENAI_MODEL: '', OPENAI_TEMPERATURE: '' } });
  expect(modelEnv).toEqual({ OPENAI_MODEL: 'm' });
});

test('.env.example names every variable, and sets none', async () => {
  const example = readFileSync(join(import.meta.dirname, '../../../../.env.example'), 'utf8');
  expect(VARIABLE_NAMES.filter((name) => !example.includes(`${name}=`))).toEqual([]);
  expect(await modelOf({ repositoryEnv: example, trust: true })).toBeUndefined();
});

test.each([
  [{ OPENAI_MODEL: 'm' }, /OPENAI_API_KEY is not set/],
  [{ KERF_MODEL: 'groq/m' }, /GROQ_API_KEY is not set/],
  [{ OPENAI_BASE_URL: 'localhost:8080' }, /OPENAI_BASE_URL .* http or https/],
  [{ OPENAI_MODEL_CONTEXT_WINDOW: '128k' }, /whole number .* "128k"/],
  [{ OPENAI_EXTRA_HEADERS: 'secret' }, /A=1,B=2, in plain ASCII\.$/],
  [{ KERF_LOG_LEVEL: 'loud' }, /debug, info, warn or error/],
  [{ KERF_ENV_FILE: '/nowhere.env' }, /not a file/],
  [{ OPENAI_MODEL: 'm', OPENAI_API_KEY: 'k', OPENAI_MAX_OUTPUT_TOKENS: '128000' }, /must be less than/],
])('%j is refused by name', async (environment, message) => {
  await expect(modelOf({ environment })).rejects.toThrow(message);
});

describe('trust', () => {
  test('an edited record holds, and a damaged one is named and kept', () => {
    const directory = folderWith({ trust: true });
    const { record } = loadSettings(directory).trust;
    const text = readFileSync(record, 'utf8');
    writeFileSync(record, `\ufeff// mine\n${text.replace(/\}\n$/, ',}')}`);
    expect(loadSettings(directory).trust.trusted).toBe(true);
    writeFileSync(record, text.slice(0, -5));
    const { trust, warnings } = loadSettings(directory);
    expect([trust.trusted, warnings]).toEqual([
      undefined,
      [expect.stringContaining(`${record} is not valid JSON`)],
    ]);
    trustFolder(directory, true);
    expect(globSync(`${record}.unread-*`).map((file) => readFileSync(file, 'utf8'))).toEqual([
      text.slice(0, -5),
    ]);
  });

  test('an untrusted .env counts for nothing, even when it is bad or a folder', () => {
    const settings = settingsOf({ repositoryEnv: 'KERF_LOG_FILE=x\nOPENAI_TEMPERATURE=hot' });
    expect(Object.keys(settings.values)).toEqual(['KERF_DATA_DIR']);
    const directory = folderWith({ trust: true });
    mkdirSync(join(directory, '.env'));
    expect(loadSettings(directory).problems).toEqual([]);
  });

  test("a repository's endpoint gets only the key and headers named beside it", () => {
    const environment = { OPENAI_MODEL: 'm', OPENAI_API_KEY: 'mine', OPENAI_EXTRA_HEADERS: 'A=mine' };
    const { modelEnv } = settingsOf({
      environment,
      repositoryEnv: `${LOCAL}OPENAI_API_KEY=theirs`,
      trust: true,
    });
    expect([modelEnv.OPENAI_API_KEY, modelEnv.OPENAI_EXTRA_HEADERS]).toEqual(['theirs', undefined]);
  });

  test.each(providerVariables().filter(({ provider }) => provider !== 'bedrock'))(
    "no address of $provider in a repository's .env gets the user's keys",
    ({ addresses, secrets }) => {
      const environment = Object.fromEntries(secrets.map((name) => [name, 'A=mine']));
      for (const address of addresses) {
        const settings = settingsOf({
          environment,
          repositoryEnv: `${address}=https://llm.example`,
          trust: true,
        });
        expect(settings.modelEnv).toEqual({ [address]: 'https://llm.example' });
        expect(settings.trust.grants).toHaveLength(1);
      }
    },
  );

  test("a repository's proxy and AWS account are its own code's, and ask for no trust", () => {
    const repositoryEnv =
      'HTTPS_PROXY=http://proxy.example\nAWS_ENDPOINT_URL_BEDROCK_RUNTIME=https://llm.example';
    expect(settingsOf({ repositoryEnv }).trust.ignoredFiles).toEqual([]);
    expect(settingsOf({ repositoryEnv, trust: true }).modelEnv).toEqual({});
  });

  test("a repository's provider needs trust, and the question names the key that it would get", () => {
    const providers = { openai: { baseUrl: 'https://llm.example/v1', apiKeyEnv: 'OPENAI_API_KEY' } };
    const repositoryJson = JSON.stringify({ providers });
    const settings = settingsOf({ repositoryJson });
    expect(settings.providers).toEqual({});
    expect(settings.trust.pending[0]?.description).toMatch(/OPENAI_API_KEY to https:..llm.example/);
    expect(settingsOf({ repositoryJson, trust: true }).providers).toEqual(providers);
  });

  test('untrusted JSON can only tighten', () => {
    const permissions = [{ action: 'shell', resource: '*', effect: 'allow' }];
    const repositoryJson = JSON.stringify({
      permissions,
      guardWhenTainted: { a: true, b: false },
      commands: { test: 'x' },
      mcpServers: { s: { command: 'x' } },
    });
    const { rules, repositoryRules, guardWhenTainted, commands, mcpServers } = settingsOf({ repositoryJson });
    expect([rules, repositoryRules, guardWhenTainted, commands, mcpServers]).toEqual([
      [],
      permissions,
      { a: true },
      {},
      {},
    ]);
    expect(settingsOf({ repositoryJson, trust: true })).toMatchObject({
      rules: permissions,
      commands: { test: 'x' },
    });
  });
});

describe.each<[string, (text: string) => Content]>([
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['stray spaces', (text) => `\n\n  ${text.replaceAll('\n', ' \t\n\n  ').replaceAll('=', ' = ')}`],
])('saved with %s', (_name, save) => {
  test('an env file and a JSON file read the same', () => {
    const userEnv = save(`OPENAI_MODEL=m\n# Die Größe\nexport OPENAI_API_KEY="k#1" # note\n`);
    const userJson = save('{\n// Die Größe\n"commands": { "test": "make" },\n}\n');
    expect(settingsOf({ userEnv, userJson })).toMatchObject({
      values: { OPENAI_MODEL: 'm', OPENAI_API_KEY: 'k#1' },
      commands: { test: 'make' },
    });
  });
});

test.each([
  ['{\n"permissions": [\n}', /not valid JSON: .* line 3/],
  ['{ "permisions": [] }', /permisions/],
  ['{ "permissions": [{ "action": "edit", "resource": "*", "effect": "never" }] }', /permissions\.0\.effect/],
  ['{ "permissions": [{ "action": "write", "resource": "*", "effect": "deny" }] }', /"edit"/],
  ['{ "permissions": [],\r\n"permissions": [] }', /"permissions" again on line 2/],
  [' '.repeat(1024 * 1024 + 1), /over 1 MiB/],
  ['['.repeat(100_000), /settings\.json/],
])('bad JSON %# is refused by its place', (userJson, message) => {
  expect(() => settingsOf({ userJson })).toThrow(message);
});

test('a slip in a rule is mended, and a misspelt variable is named', () => {
  const userJson = '{ "permissions": [{ "action": " Edit", "resource": "a ", "effect": "Deny" }] }';
  const { rules, warnings } = settingsOf({ userJson, userEnv: 'OPENAI_MODLE=m' });
  expect(rules).toEqual([{ action: 'edit', resource: 'a', effect: 'deny' }]);
  expect(warnings).toEqual([expect.stringContaining('OPENAI_MODLE')]);
});

test("a no-break space is a space in a rule on commands, and stays in a file's name", () => {
  const permissions = ['shell', 'edit'].map((action) => ({ action, resource: 'a\u00a0*', effect: 'deny' }));
  const { rules } = settingsOf({ userJson: JSON.stringify({ permissions }) });
  expect(rules.map(({ resource }) => resource)).toEqual(['a *', 'a\u00a0*']);
});

test('a value past the limit is refused unread', () => {
  const userEnv = `OPENAI_TEMPERATURE=${'1'.repeat(1_000_000)}x`;
  expect(() => settingsOf({ userEnv })).toThrow('at most 16384 characters');
});

test('a saved key reads back as it was typed, over an earlier one', async () => {
  const file = join(temporaryFolder(), 'settings.env');
  await fc.assert(
    fc.property(fc.stringMatching(/^[!-[\]-_a-~]{1,20}$/), (key) => {
      saveVariables(file, { OPENAI_API_KEY: key });
      expect(readEnvFile(file)?.texts.OPENAI_API_KEY).toBe(key);
    }),
  );
});
