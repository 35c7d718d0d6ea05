import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { ToolDeniedError } from '@kerf/schema';
import { runGit, temporaryProject, writeFiles } from '@kerf/testing';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { serveRepository } from '../test-support/git-server.ts';
import { distantProvider, setUp, sh } from '../test-support/set-up.ts';

const TOKEN = 'tok-5f2c/9a+e71';
const gitCredentials = { username: 'robot', password: TOKEN };
const login = `robot:${TOKEN}`;
let origin: string;

beforeAll(async () => {
  origin = await temporaryProject({ 'AGENTS.md': 'Be brief.', version: 'one' }, { git: true });
  await runGit(origin, 'tag', 'v1');
  await runGit(origin, 'branch', 'version');
  for (const version of ['two', 'proposed']) {
    writeFiles(origin, { version });
    await runGit(origin, 'commit', '-am', version);
  }
  await runGit(origin, 'update-ref', 'refs/pull/1/head', 'HEAD');
  await runGit(origin, 'reset', '--hard', 'HEAD~');
});
afterEach(() => void vi.unstubAllEnvs());

/** The arguments and the environment of the processes of one clone. */
function processesNaming(url: string) {
  const ps = (...flags) =>
    execFileSync('ps', flags, { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY });
  const lines = ps('axww', '-o', 'pid=,args=').split('\n');
  const ids = lines.filter((line) => line.includes(url)).map((line) => Number.parseInt(line, 10));
  return ps('eww', '-p', ids.join());
}

test.each([
  ['in place', () => undefined],
  ['by a copy', distantProvider],
])('clones with credentials %s, and leaves them nowhere', async (_, provider) => {
  const home = await temporaryProject({ '.gitconfig': '[credential]\nhelper = store\n' });
  vi.stubEnv('HOME', home);
  const seen = [];
  const intercept = () => void seen.push(processesNaming(url));
  const { url } = await serveRepository(origin, { login, intercept });
  const { run, see } = setUp({ provider: provider(), gitCredentials, allowRepo: (repo) => repo === url });
  expect(await see('create_workspace', { repo: url })).toContain('Be brief.');
  const workspace = await run.get();
  expect(await sh(workspace, 'git status --short; git remote get-url origin; cat version')).toBe(
    `${url}\ntwo`,
  );
  expect(await sh(workspace, 'grep -r tok-5f2c ..; env | grep tok-5f2c')).toBe('');
  expect(seen[0].includes('GIT_TERMINAL_PROMPT=0')).toBe(true);
  expect(seen.join().includes('tok-5f2c')).toBe(false);
  expect(readdirSync(home)).toEqual(['.gitconfig']);
});

test('checks out a branch, a tag, a commit or any other ref', async () => {
  const { url, logins } = await serveRepository(origin, { login });
  const { run } = setUp({ gitCredentials: async (repo) => (repo === url ? gitCredentials : undefined) });
  const commit = await runGit(origin, 'rev-parse', '--short', 'v1');
  const versions = {
    version: 'one',
    v1: 'one',
    [commit]: 'one',
    main: 'two',
    'refs/pull/1/head': 'proposed',
  };
  for (const [ref, version] of Object.entries(versions)) {
    expect(await sh(await run.create({ repo: url, ref }), 'git status --short; cat version')).toBe(version);
  }
  expect(logins).toContain(login);
});

test('takes credentials out of a URL that the program names', async () => {
  const { url } = await serveRepository(origin, { login });
  const workspace = await setUp().run.create({
    repo: url.replace('//', `//robot:${encodeURIComponent(TOKEN)}@`),
  });
  expect(await sh(workspace, 'grep -r tok-5f2c ..; cat version')).toBe('two');
});

test('does not follow a redirect to another origin with the credentials', async () => {
  const other = await serveRepository(origin, { login });
  const intercept = (request, response) =>
    response.writeHead(302, { location: new URL(request.url, other.url).href }).end();
  const { url } = await serveRepository(origin, { intercept });
  await expect(setUp({ gitCredentials }).run.create({ repo: url })).rejects.toThrow("Can't clone");
  expect(other.logins).toEqual([]);
});

test('a failed clone names its cause, without the secret, and leaves nothing', async () => {
  const { run, provider } = setUp({ gitCredentials });
  const locked = await serveRepository(origin, { login: 'someone:else' });
  await expect(run.create({ repo: locked.url })).rejects.toThrow('Authentication failed');
  const intercept = (_, response) =>
    response.writeHead(403, { 'content-type': 'text/plain' }).end(`Bad ${TOKEN}\n`);
  await expect(run.create({ repo: (await serveRepository(origin, { intercept })).url })).rejects.toThrow(
    'Bad [redacted]',
  );
  await expect(run.create({ repo: origin, ref: 'absent' })).rejects.toThrow("Can't check out absent");
  expect(await provider.list()).toEqual([]);
});

test('an abort ends a clone that hangs', async () => {
  const stop = new AbortController();
  const closed = Promise.withResolvers();
  const intercept = (_, response) => {
    stop.abort(new Error('Stopped'));
    return response.on('close', closed.resolve);
  };
  const { url } = await serveRepository(origin, { intercept });
  const { run, provider } = setUp();
  await expect(run.create({ repo: url, signal: stop.signal })).rejects.toThrow('Stopped');
  await closed.promise;
  expect(await provider.list()).toEqual([]);
});

test('the clone of a path shares no file with it', async () => {
  const workspace = await setUp().run.create({ repo: origin });
  expect(readFileSync(`${workspace.root}/version`, 'utf8')).toBe('two');
  expect(await sh(workspace, 'find .git -type f -links +1')).toBe('');
  expect(existsSync(`${workspace.root}/.git/hooks`)).toBe(false);
});

test('the model clones only what allowRepo allows, and never a path of the host', async () => {
  const { url } = await serveRepository(origin);
  for (const allowRepo of [undefined, async () => false]) {
    await expect(setUp({ allowRepo }).call('create_workspace', { repo: url })).rejects.toThrow(
      ToolDeniedError,
    );
  }
  const { call } = setUp({ allowRepo: () => true });
  await expect(call('create_workspace', { repo: origin })).rejects.toThrow('path on the host');
  await expect(call('create_workspace', { repo: url, ref: '--orphan=x' })).rejects.toThrow('ref must');
  await expect(call('create_workspace', { ref: 'main' })).rejects.toThrow('needs a repo');
});
