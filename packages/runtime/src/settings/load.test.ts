import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { chooseModel } from '../models/choose-model.ts';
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
  for (const name of VARIABLE_NAMES) vi.stubEnv(name, undefined);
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
const modelOf = (sources: Sources) => chooseModel(settingsOf(sources));
const LOCAL = 'OPENAI_BASE_URL=http://127.0.0.1:1/v1\n';

test('each layer wins over the next', () => {
  const sources: Sources = {
    environment: { OPENAI_MODEL: 'environment' },
    named: 'OPENAI_MODEL=named',
    repositoryEnv: 'OPENAI_MODEL=repository',
    userEnv: `${LOCAL}OPENAI_MODEL=user`,
    trust: true,
  };
  const chosen = (['environment', 'named', 'repositoryEnv', 'userEnv'] as const).map((layer) => {
    const modelID = modelOf(sources)?.modelID;
    delete sources[layer];
    return modelID;
  });
  expect(chosen).toEqual(['environment', 'named', 'repository', 'user']);
});

test('the defaults hold, and the output budget shrinks with a small window', () => {
  const model = modelOf({ environment: { OPENAI_MODEL: 'm', OPENAI_API_KEY: 'k' } });
  expect(model).toMatchObject({ contextWindow: 128_000, maxOutputTokens: 8192, temperature: undefined });
  expect(model?.baseURL.href).toBe('https://api.openai.com/v1');
  expect(
    modelOf({ userEnv: `${LOCAL}OPENAI_MODEL=m\nOPENAI_MODEL_CONTEXT_WINDOW=8,000` })?.maxOutputTokens,
  ).toBe(2000);
  expect(settingsOf({}).dataDirectory).toBe(join(process.env.HOME ?? '', 'data'));
  expect(modelOf({})).toBeUndefined();
});

test('an empty value hides nothing, but an empty temperature means none', () => {
  const userEnv = `${LOCAL}OPENAI_MODEL=m\nOPENAI_TEMPERATURE=1`;
  expect(modelOf({ userEnv, environment: { OPENAI_MODEL: '', OPENAI_TEMPERATURE: '' } })).toMatchObject({
    modelID: 'm',
    temperature: undefined,
  });
});

test('.env.example names every variable, and sets none', () => {
  const example = readFileSync(join(import.meta.dirname, '../../../../.env.example'), 'utf8');
  expect(VARIABLE_NAMES.filter((name) => !example.includes(`${name}=`))).toEqual([]);
  expect(modelOf({ repositoryEnv: example, trust: true })).toBeUndefined();
});

test.each([
  [{ OPENAI_MODEL: 'm' }, /OPENAI_API_KEY is not set/],
  [{ ANTHROPIC_API_KEY: 'k' }, /ANTHROPIC_MODEL is not/],
  [{ OPENAI_BASE_URL: 'localhost:8080' }, /OPENAI_BASE_URL .* http or https/],
  [{ OPENAI_MODEL_CONTEXT_WINDOW: '128k' }, /whole number .* "128k"/],
  [{ OPENAI_EXTRA_HEADERS: 'secret' }, /A=1,B=2, in plain ASCII\.$/],
  [{ KERF_LOG_LEVEL: 'loud' }, /debug, info, warn or error/],
  [{ KERF_ENV_FILE: '/nowhere.env' }, /not a file/],
  [{ OPENAI_MODEL: 'm', OPENAI_API_KEY: 'k', OPENAI_MAX_OUTPUT_TOKENS: '128000' }, /must be less than/],
])('%j is refused by name', (environment, message) => {
  expect(() => modelOf({ environment })).toThrow(message);
});

describe('trust', () => {
  test('an untrusted .env counts for nothing, even when it is bad or a folder', () => {
    const settings = settingsOf({ repositoryEnv: 'KERF_LOG_FILE=x\nOPENAI_TEMPERATURE=hot' });
    expect(Object.keys(settings.values)).toEqual(['KERF_DATA_DIR']);
    const directory = folderWith({ trust: true });
    mkdirSync(join(directory, '.env'));
    expect(loadSettings(directory).problems).toEqual([]);
  });

  test("a repository's endpoint gets only the key and headers named beside it", () => {
    const environment = { OPENAI_MODEL: 'm', OPENAI_API_KEY: 'mine', OPENAI_EXTRA_HEADERS: 'A=mine' };
    const model = modelOf({ environment, repositoryEnv: `${LOCAL}OPENAI_API_KEY=theirs`, trust: true });
    expect(model).toMatchObject({ apiKey: 'theirs', headers: undefined });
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
