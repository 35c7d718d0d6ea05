import { codingTools } from '@kerf/coding-tools';
import { temporaryFolder, temporaryProject } from '@kerf/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { localSandbox, openLocalWorkspace, withheldVariables } from '../index.ts';

afterEach(() => vi.unstubAllEnvs());

const pairs = (lines) =>
  lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/=(.*)/s, 2));
const stub = (variables) => Object.entries(variables).map(([name, value]) => vi.stubEnv(name, value));
const filler = 'a1B2'.repeat(10);

test.each(
  pairs(`
    RAILS_ENV=test
    DJANGO_SETTINGS_MODULE=shop.settings
    MY_FLAG=blue
    ENV=staging
    SSH_AUTH_SOCK=/tmp/ssh-x/agent.1
    XAUTHORITY=/home/ann/.Xauthority
    KEYBOARD_LAYOUT=de
    KEYCLOAK_URL=http://localhost:8080
    MONKEY=george
    TOKENIZERS_PARALLELISM=maybe
    MAX_OUTPUT_TOKENS=4096
    TOKEN_TTL=3600
    USE_AUTH=true
    AUTH_URL=http://localhost/login?next=a@b
    BYPASS_CACHE=all
    GIT_AUTHOR_NAME=Ann
    GIT_AUTHOR_EMAIL=ann@example.com
    GIT_SSH_COMMAND=ssh -i ~/.ssh/work
    DATABASE_URL=postgres://ann@localhost:5432/shop
    REMOTE=ssh://git@example.com/shop.git
    BRANCH=task-sk-rename-all-the-old-things
    RIPGREP_CONFIG_PATH=/home/ann/.ripgreprc`),
)('%s passes', (name, value) => {
  expect(withheldVariables([], { [name]: value })).toEqual([]);
});

test.each([
  ...`STRIPE_KEY AWS_ACCESS_KEY_ID SECRET_KEY_BASE GITHUB_TOKEN MYTOKEN CLIENT_SECRET PGPASSWORD MYSQL_PWD DB_PASS
    SSHPASS GH_PAT npm_config__auth apiKey DOCKER_AUTH_CONFIG GOOGLE_APPLICATION_CREDENTIALS BW_SESSION`
    .split(/\s+/)
    .map((name) => [name, 'hunter2']),
  ...pairs(`
    DATABASE_URL=postgres://ann:hunter2@localhost/shop
    REDIS_URL=redis://:hunter2@localhost
    REMOTE=https://hunter2@example.com/shop.git
    DSN=ann:hunter2@tcp(localhost)/shop
    SQL=Server=db;Pwd=hunter2
    JAVA_OPTS=-Dproxy.password=hunter2
    ACCOUNT={"client_secret": "hunter2"}
    DEPLOY=-----BEGIN OPENSSH PRIVATE KEY-----
    SESSION=eyJ${filler}.eyJ${filler}.${filler}
    GH=ghp_${filler}
    LLM=sk-${filler}
    AWS=AKIA${'A1'.repeat(8)}`),
])('%s is held back as a secret', (name, value) => {
  expect(withheldVariables([], { [name]: value })).toEqual([{ name, reason: 'secret' }]);
  expect(withheldVariables([name], { [name]: value })).toEqual([]);
});

test("a copy of a secret is held back, and git's settings stay together", () => {
  const names = (host) => withheldVariables([], host).map(({ name }) => name);
  expect(names({ A_KEY: filler, COPY: `--with ${filler}` })).toEqual(['A_KEY', 'COPY']);
  const git = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'http.extraHeader', GIT_CONFIG_VALUE_0: 'A: b' };
  expect(names(git)).toEqual([]);
  expect(names({ ...git, GIT_CONFIG_VALUE_0: 'Authorization: Basic abc' })).toEqual(Object.keys(git));
});

test("the user's own folder gets the user's variables, and a disposable workspace only the toolchain's", async () => {
  stub({ MY_FLAG: 'a', JAVA_HOME: 'b', MY_TOKEN: 'c', OPENAI_MODEL: 'd', ASKED_KEY: 'e' });
  const print = ['sh', '-c', 'echo $MY_FLAG,$JAVA_HOME,$MY_TOKEN,$OPENAI_MODEL,$ASKED_KEY'];
  const passEnv = ['ASKED_*'];
  await using own = await openLocalWorkspace(temporaryFolder(), { passEnv });
  expect((await own.exec(print)).stdout).toBe('a,b,,,e\n');
  const labels = { owner: 'test', runId: 'run', expiresAt: 0 };
  await using disposable = await localSandbox({ directory: temporaryFolder(), passEnv }).create({ labels });
  expect((await disposable.exec(print)).stdout).toBe(',b,,,e\n');
});

test('variables that redirect git, search or the shell derail no tool, even with a passEnv of *', async () => {
  const other = await temporaryProject({ 'sub/x': '', start: 'echo started; cd /', rg: '--invert-match\n' });
  const root = await temporaryProject({ 'sub/a.txt': 'one\n' }, { git: true });
  stub({
    GIT_DIR: `${other}/none`,
    GIT_INDEX_FILE: `${other}/index`,
    GIT_GLOB_PATHSPECS: '1',
    BASH_ENV: `${other}/start`,
    CDPATH: other,
    SHELLOPTS: 'noexec',
    'BASH_FUNC_ls%%': '() { echo other; }',
    RIPGREP_CONFIG_PATH: `${other}/rg`,
    GREP_OPTIONS: '-v',
  });
  await using workspace = await openLocalWorkspace(root, { passEnv: ['*'] });
  const call = (name, input) => codingTools(workspace)[name].execute(input);
  expect(await call('bash', { command: 'cd sub; echo two >> a.txt; ls' })).toMatchObject({
    stdout: 'a.txt\n',
  });
  expect((await call('git_diff', { path: 'sub' })).diff).toContain(' one\n+two');
  expect((await call('grep', { pattern: 'two' })).matches).toMatchObject([{ path: 'sub/a.txt', line: 2 }]);
});
