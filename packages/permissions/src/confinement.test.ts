import { readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createGuard, fileApprovals } from './index.ts';
import { prefixOf } from './prefix.ts';
import { secretValuesIn } from './secret-values.ts';
import { callOf, effectOf, shellCall } from './test-support/judge.ts';

const root = temporaryFolder();
const rule = (action, resource, effect = 'allow') => ({ action, resource, effect });
const unconfined = (line) =>
  callOf([...shellCall(line).requests, { action: 'unconfined', resource: line }], { tool: 'bash' });

/** A guard whose person always answers `always`. `asks` gives the request that a call raised, if any. */
function answering(options) {
  const asked = [];
  const ask = async (request) => {
    asked.push(request);
    return { reply: 'always' };
  };
  const guard = createGuard({ root, ...options, ask });
  async function asks(call) {
    asked.length = 0;
    await guard.authorize(typeof call === 'string' ? shellCall(call) : call);
    return asked[0];
  }
  return { guard, asks };
}

test.each([
  ['pytest -x tests', 'pytest'],
  ['npm run lint -- --fix', 'npm run lint'],
  ['cargo test parse', 'cargo test'],
  ...[
    'python -m pytest',
    'node a.js',
    'bash a',
    'npx a',
    'uv run a',
    'docker run a',
    'curl a',
    'make -f a',
    'env a',
  ].map((command) => [command, undefined]),
])('the prefix of %s is %s', (command, prefix) => expect(prefixOf(command)).toBe(prefix));

test('always shows and grants a prefix, which covers no other command, danger or narrower rule', async () => {
  const { asks } = answering({ rules: [rule('shell', '*', 'ask'), rule('shell', 'pytest --live *', 'ask')] });
  expect((await asks('pytest -x')).always).toEqual([{ action: 'shell', resource: 'pytest *' }]);
  expect(await asks('pytest -q tests')).toBeUndefined();
  expect((await asks('pytest -q; python a.py')).requests).toMatchObject([{ resource: 'python a.py' }]);
  expect((await asks('pytest --live a')).always).toBeUndefined();
  expect((await asks('git push origin a')).always).toBeUndefined();
  expect(await asks('python b.py')).toBeDefined();
});

test('a prefix is stored in a form that a reader of version 1 skips, and version 1 is still exact', async () => {
  const file = join(temporaryFolder(), 'approvals');
  const old = JSON.stringify({ version: 1, folder: root, action: 'shell', resource: 'jest *', cwd: root });
  writeFileSync(file, `${old}\n{"version":9}`);
  const approvals = fileApprovals(file);
  const { asks } = answering({ approvals, rules: [rule('shell', '*', 'ask')] });
  expect(await asks('jest a')).toBeDefined();
  const added = JSON.parse(readFileSync(file, 'utf8').split('\n')[2]);
  expect(added).toMatchObject({ version: 2, resource: 'jest *' });
  await approvals.remove(root, (await approvals.list(root)).slice(1));
  expect(readFileSync(file, 'utf8')).toBe(`${old}\n{"version":9}`);
});

test.each([
  ['docker ps -a', 'allow'],
  ['docker ps; sh a', 'ask'],
  ['docker ps $(sh a)', 'ask'],
  ['LD_PRELOAD=a docker ps', 'ask'],
  ['export DOCKER_HOST=a; docker ps', 'ask'],
  ['ls', 'ask'],
])('with a rule for unconfined docker, %s: %s', async (line, effect) => {
  const rules = [rule('bash', '*'), rule('unconfined', 'docker *')];
  expect(await effectOf({ root, rules }, unconfined(line))).toBe(effect);
});

test('without confinement, what may change something asks until the person answers for good', async () => {
  const options = { root, confinementProblem: 'There is no bwrap.', rules: [rule('shell', 'npm test *')] };
  const effects = ['ls | wc', 'npm test | tail', 'echo a > b', 'npm test; node a'].map((line) =>
    effectOf(options, shellCall(line)),
  );
  expect(await Promise.all(effects)).toEqual(['allow', 'allow', 'ask', 'ask']);
  const { asks } = answering(options);
  expect((await asks('node a')).always).toEqual([{ action: 'no-sandbox', resource: '*' }]);
  expect(await asks('node b')).toBeUndefined();
  expect(await asks('git push')).toBeDefined();
});

test('taint holds a confined command only once it has a way out', async () => {
  const { guard, asks } = answering({ network: false, isTainted: () => true });
  expect(await asks('node a')).toBeUndefined();
  expect(await asks(unconfined('node a'))).toMatchObject({ reason: expect.stringContaining('untrusted') });
  expect(await guard.askHost({ host: 'registry.example', port: 443 })).toBe(true);
  expect(await asks('node b')).toBeDefined();
});

test('secret values are found however the file was saved, and plain settings are left', async () => {
  const text = `export API_KEY="quoted value" # Note
NODE_ENV=production
DB_PASSWORD=postgres
DATABASE_URL=postgres://app:hunter22@localhost:5432/app
SITE=http://localhost:3000
OTHER=a1b2c3d4e5f6g7h8i9 # Note
`;
  const folder = temporaryFolder();
  const saved = [text, `\ufeff${text.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le')];
  for (const content of saved) {
    writeFiles(folder, { 'apps/web/.env.local': content, '.env.example': 'KEY=only-a-sample' });
    const { context } = await createGuard({ root: folder, hostRoot: folder }).authorize(shellCall('node a'));
    expect(context.secretValues).toEqual(['quoted value', 'hunter22', 'a1b2c3d4e5f6g7h8i9']);
  }
});

test('a write through a dangling link is judged at its target, and a new file needs no process', async () => {
  const folder = temporaryFolder();
  symlinkSync(`${folder}/.kerf/settings.json`, `${folder}/link`);
  const exec = vi.fn(async () => ({ exitCode: 0, stdout: readlinkSync(`${folder}/link`) }));
  const guard = createGuard({ root: folder, hostRoot: folder, exec });
  expect(await guard.authorize(shellCall('echo x > new'))).toMatchObject({ allowed: true });
  expect(exec).not.toHaveBeenCalled();
  expect(await guard.authorize(shellCall('echo x > link'))).toMatchObject({ allowed: false });
});

test("a token's value is found in each common format", () => {
  const forms = [
    `TOKEN=%`,
    `//host/:_authToken=%`,
    `  token: '%'`,
    `{"a": "b", "token": "%"}`,
    'login a password %',
  ];
  fc.assert(
    fc.property(fc.stringMatching(/^x[\w+/=!-]{7,60}$/), fc.constantFrom(...forms), (value, form) => {
      expect(secretValuesIn(form.replace('%', value))).toContain(value);
    }),
  );
});
