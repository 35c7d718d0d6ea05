import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { createGuard } from './index.ts';
import { callOf, effectOf, lines, shellCall } from './test-support/judge.ts';

const SECRET = `
  .env .env.local .ENV.Production .env-prod .envrc .envrc.local prod.env app/db.env.local .dev.vars .dev.vars.staging
  .npmrc .pypirc .netrc .pgpass .git-credentials .htpasswd deploy/id_ed25519 id_rsa id_rsa_work github_rsa deploy_key
  tls/server.key example.com.key privkey.pem ca-key.pem key.pem store.p12 release.keystore AuthKey_1.p8
  credentials credentials.json gcp-credentials.json config/secrets.yml .streamlit/secrets.toml .secrets
  client_secret_1.json service-account.json serviceAccountKey.json prod.tfvars a.auto.tfvars.json terraform.tfstate
  terraform.tfstate.backup kubeconfig infra/.aws/credentials infra/.ssh/config token.json android/key.properties
  .docker/config.json`.match(/\S+/g);
const PLAIN = `
  .env.example .env.sample .env.template .env.local.example .env.dist example.env .envrc.sample .npmrc.example
  .dev.vars.example terraform.tfvars.example secrets.example.yml credentials.sample.json deploy/id_ed25519.pub
  public.pem jwt.pub.key cert.pem fullchain.pem ca.pem src/env.ts src/vite.env.ts env.d.ts src/secrets.ts
  src/credentials.py rsa.go id_rsa_test.go docs/secrets.md key.ts environment.yml .environment.rb variables.tf
  chart/templates/secret.yaml locales/en/credentials.json locales/en/auth.json tokens.json src/secrets/index.ts`.match(
  /\S+/g,
);

const root = await temporaryProject(
  Object.fromEntries([...SECRET, ...PLAIN].map((path) => [path, 'KEY=1\n'])),
);
const read = (resource) => callOf([{ action: 'read', resource }]);

afterEach(() => vi.unstubAllEnvs());

test.each([...SECRET.map((path) => [path, 'ask']), ...PLAIN.map((path) => [path, 'allow'])])(
  'reading %s: %s',
  async (path, effect) => {
    for (const call of [read(path), callOf([{ action: 'edit', resource: path }]), shellCall(`cat ${path}`)])
      expect(await effectOf({ root }, call)).toBe(effect);
    const guard = createGuard({ root });
    expect(guard.mayRead(path)).toBe(effect === 'allow');
    expect((await guard.authorize(read('.'))).context.mayRead(path)).toBe(effect === 'allow');
  },
);

test('a folder or a mere word with such a name does not ask', async () => {
  const calls = [
    read('src/secrets'),
    shellCall('grep -r KEY src/secrets'),
    shellCall('npx jest -t process.env'),
  ];
  for (const call of calls) expect(await effectOf({ root }, call)).toBe('allow');
});

const repository = await temporaryProject(
  { 'a.txt': 'a\n', 'sub/b.txt': 'b\n', '.gitignore': 'prod.env\n' },
  { git: true },
);
writeFiles(repository, { '.env': 'KEY=1\n', 'prod.env': 'KEY=2\n', 'a.txt': 'changed\n' });

test.each(lines`
  git add -A; git diff --cached
  git add . && git diff HEAD
  git add -N . && git diff
  cd sub && git add -A && git diff --staged
  git add . && git commit -m x && git show
  git add --all && git commit -m x && git log -p -1
  git add -A && git commit -m x && git format-patch -1 --stdout
  git add -f prod.env; git diff --cached -- .
  git add -A; git grep KEY
  git add -A; git status -v
  git stash -u; git stash show -p
  git stash push --all; git show 'stash@{0}^3'
`)('git would show a secret that the line gives it: %s', async (line) => {
  const { reason } = await createGuard({ root: repository }).authorize(shellCall(line));
  expect(reason).toMatch(/env` may show secrets/);
});

test.each(lines`
  git diff; git add -A
  git add a.txt; git diff --cached
  git add -u && git commit -m x && git show
  git add -A; git diff --cached --stat; git status
  git add -A; git diff --cached a.txt
  git add -A; git diff --cached -- . ':!.env'
  git add -A && git commit -m x && git log --oneline
  git stash; git stash show -p
`)('git would show none: %s', async (line) => {
  expect(await effectOf({ root: repository }, shellCall(line))).toBe('allow');
});

test('a diff in a subfolder shows the whole repository', async () => {
  const root = await temporaryProject({ '.npmrc': 'a\n', 'sub/b.txt': 'b\n' }, { git: true });
  writeFiles(root, { '.npmrc': 'token\n' });
  expect(await effectOf({ root }, shellCall('cd sub; git diff'))).toBe('ask');
  expect(await effectOf({ root: join(root, 'sub') }, shellCall('git diff'))).toBe('ask');
  expect(await effectOf({ root }, shellCall('cd sub; git diff .'))).toBe('allow');
});

test('credentials stay guarded when the project is the home folder, or holds it', async () => {
  const top = temporaryFolder();
  const home = join(top, 'home');
  writeFiles(home, {
    '.gnupg/trustdb.gpg': 'KEY',
    'dotfiles/aws/config': 'KEY',
    'data/log': 'KEY',
    'notes.md': '',
  });
  mkdirSync(join(home, 'data/output'));
  symlinkSync('dotfiles/aws', join(home, '.aws'));
  vi.stubEnv('HOME', home);
  for (const root of [home, top]) {
    const options = { root, privatePaths: [join(home, 'data')], freePaths: [join(home, 'data/output')] };
    const judge = (line) => effectOf(options, shellCall(line, home));
    for (const line of [
      'cat .gnupg/*',
      'echo x >> .ssh/authorized_keys',
      'cat .aws/config',
      'rm data/log',
      'grep -r KEY .',
    ])
      expect(await judge(line), line).toBe('ask');
    for (const line of ['cat notes.md', 'ls -a', 'cat data/output/a.log'])
      expect(await judge(line), line).toBe('allow');
    const guard = createGuard(options);
    expect(guard.mayRead(join(home, 'data/log'))).toBe(false);
    expect(guard.privatePaths).toEqual(
      expect.arrayContaining(['.ssh', 'dotfiles/aws', 'data'].map((name) => join(home, name))),
    );
  }
});

test('a project inside a private folder is not private itself', async () => {
  const data = temporaryFolder();
  writeFiles(data, { 'clone/a.txt': '' });
  expect(await effectOf({ root: join(data, 'clone'), privatePaths: [data] }, read('a.txt'))).toBe('allow');
});
