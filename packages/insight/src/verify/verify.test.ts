import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { trackChanges } from '@kerf/sandbox/changes';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject, writeFiles } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openProject } from '../entries/project.ts';
import { insightTools, verifier } from '../index.ts';
import { runCheck } from './run-check.ts';
import { runShell } from './run-shell.ts';

const TSC = join(import.meta.dirname, '../../../../node_modules/.bin/tsc');
const manifest = (scripts, more = {}) => JSON.stringify({ type: 'module', scripts, ...more });
const typed = {
  'package.json': manifest({ build: `${TSC} -p .` }),
  'tsconfig.json': '{ "compilerOptions": { "noEmit": true, "types": [], "lib": ["es5"] } }',
  'src/price.ts': 'export const price = (): number => 1;\n',
  'src/cart.ts': "import { price } from './price';\n\nexport const total: number = price();\n",
};
const nodeTest = (name, expression) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport * as m from './${name}.js';\ntest('${name} works', () => {\n  assert.equal(${expression});\n});\n`;

async function open(files, settings) {
  const root = await temporaryProject(files, { git: true });
  const workspace = await openLocalWorkspace(root);
  onTestFinished(() => workspace.dispose());
  const project = openProject(workspace, settings);
  async function change(changes, options) {
    await using tracker = trackChanges(workspace);
    await tracker.beforeWrite();
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(join(root, path));
      else writeFiles(root, { [path]: text });
    }
    return await project.verify({ files: Object.keys(changes), copyBefore: tracker.copyBefore, ...options });
  }
  return { root, workspace, project, change };
}

const places = ({ findings }) => findings.map(({ path, line }) => `${path}:${line}`);
const ran = ({ checks }) =>
  checks.map(({ status, directory, command }) => `${status} ${directory} ${command}`);

describe('a failure', { timeout: 60_000 }, () => {
  test('that the change brought is new, placed and related, beside an old one that is not', async () => {
    const { change } = await open({ ...typed, 'src/old.ts': 'export const old: string = 1;\n' });
    const result = await change({ 'src/price.ts': "export const price = (): string => '1';\n" });
    expect(result).toMatchObject({ status: 'failed', origin: 'new', suggestion: 'adjust' });
    expect(result.findings).toEqual([
      { path: 'src/cart.ts', line: 3, related: true, message: expect.stringContaining('TS2322') },
      {
        path: 'src/old.ts',
        line: 1,
        related: false,
        existing: true,
        message: expect.stringContaining('TS2322'),
      },
    ]);
    expect(result.summary).toMatch(
      /^Build failed: npm run build\n {2}src\/cart.ts:3 .*\(related to the change\)/,
    );
  });

  test('that was there before is old, though its line moved', async () => {
    const { change } = await open({ ...typed, 'src/old.ts': 'export const old: string = 1;\n' });
    const result = await change({ 'src/old.ts': '\n\nexport const old: string = 1;\n' });
    expect(result).toMatchObject({ status: 'failed', origin: 'existing' });
    expect(result.suggestion).toBeUndefined();
  });

  test('in a file that imports a deleted one is related, and of unknown origin with no copy', async () => {
    const { change } = await open(typed);
    const result = await change({ 'src/price.ts': null }, { copyBefore: undefined });
    expect(result).toMatchObject({ origin: 'unknown', findings: [{ path: 'src/cart.ts', related: true }] });
    expect(result.summary).toContain('is not known');
  });

  test('is not called old when the copy fails only for want of a built file', async () => {
    const { change } = await open(
      { '.gitignore': 'dist\n', 'dist/made': '', 'a.txt': 'good' },
      { commands: { build: 'cat dist/made && grep good a.txt || cat dist/made a.txt/x' } },
    );
    expect(await change({ 'a.txt': 'bad' })).toMatchObject({ status: 'failed', origin: 'unknown' });
  });

  const needsIgnored = {
    '.gitignore': 'version.js\n',
    'package.json': manifest({ test: 'node --test' }),
    'version.js': 'export const version = 1;\n',
    'a.js': "export * from './version.js';\nexport const a = 1;\n",
    'a.test.js': nodeTest('a', 'm.a + m.version, 2'),
  };

  test('is told from an old one where the code needs a generated file that git ignores', async () => {
    const { change } = await open(needsIgnored);
    expect((await change({ 'a.js': needsIgnored['a.js'].replace('1', '2') })).origin).toBe('new');
    expect((await change({ 'a.js': needsIgnored['a.js'].replace('1', '3') })).origin).toBe('existing');
  });

  test('that a change to an ignored file brought is new, and related though no import shows it', async () => {
    const { change } = await open({
      ...needsIgnored,
      '.gitignore': 'n.txt\n',
      'n.txt': '1',
      'version.js': "import fs from 'node:fs';\nexport const version = +fs.readFileSync('n.txt');\n",
    });
    const result = await change({ 'n.txt': '2' });
    expect(result).toMatchObject({ origin: 'new', findings: [{ path: 'a.test.js', related: true }] });
  });

  test('stands while a reported syntax error does, in an ignored file too', async () => {
    const { change } = await open({ '.gitignore': 'local.toml\n', 'local.toml': 'a = 1\n' });
    const findings = [{ path: 'local.toml', line: 1, message: 'Syntax error: no value' }];
    const reported = [{ path: 'local.toml', findings }];
    expect((await change({ 'local.toml': 'a = \n' }, { reported })).status).toBe('failed');
    expect((await change({ 'local.toml': 'a = 2\n' }, { reported })).status).toBe('no-checks');
  });

  test('that has no place shows its output, and suggests rolling back', async () => {
    const { change } = await open({ 'build.sh': 'true' }, { commands: { build: 'sh build.sh' } });
    const result = await change({ 'build.sh': 'echo out of ink; exit 3' });
    expect(result).toMatchObject({ origin: 'new', suggestion: 'roll-back', findings: [] });
    expect(result.summary).toContain('  out of ink');
  });

  test('that is old does not hide a new one in a later check', async () => {
    const commands = { build: 'echo broken; false', test: 'grep good a.txt' };
    const { change } = await open({ 'a.txt': 'good' }, { commands });
    expect(await change({ 'a.txt': 'bad' }, { mode: 'full' })).toMatchObject({ origin: 'new' });
  });

  test('is new when the change is in a linked package of the workspace', async () => {
    const { root, change } = await open({
      '.gitignore': 'node_modules\n',
      'package.json': manifest({ build: 'node app.js' }),
      'app.js':
        "import { one } from '@shop/lib';\nimport two from 'two';\nif (one !== two - 1) throw Error('no');\n",
      'lib/package.json': manifest({}, { name: '@shop/lib', main: 'index.js' }),
      'lib/index.js': 'export const one = 1;\n',
      'node_modules/two/index.js': 'module.exports = 2;\n',
    });
    mkdirSync(join(root, 'node_modules/@shop'));
    symlinkSync('../../lib', join(root, 'node_modules/@shop/lib'));
    const result = await change({ 'lib/index.js': 'export const one = 5;\n' });
    expect(result).toMatchObject({ origin: 'new', findings: [{ path: 'app.js', line: 3, related: true }] });
    expect(existsSync(join(root, 'node_modules/two/index.js'))).toBe(true);
  });

  test('in a package that needs the build of another is still known to be old', async () => {
    const { root, change } = await open({
      '.gitignore': 'dist\nnode_modules\n',
      'lib/package.json': manifest({ build: 'cp -R src dist' }, { name: 'lib', main: 'dist/index.js' }),
      'lib/src/index.js': 'export const one = 1;\n',
      'app/package.json': manifest({ build: 'node app.js' }),
      'app/app.js': "import 'lib';\nthrow Error('old');\n",
    });
    writeFiles(root, { 'lib/dist/index.js': '' });
    mkdirSync(join(root, 'app/node_modules'));
    symlinkSync('../../lib', join(root, 'app/node_modules/lib'));
    const result = await change({ 'app/new.js': 'export const two = 2;\n' });
    expect([ran(result), result.origin]).toEqual([['failed app npm run build'], 'existing']);
  });
});

describe('the order', { timeout: 60_000 }, () => {
  test('puts the nearest tests first, and stops at their failure', async () => {
    const { change } = await open({
      'package.json': manifest({ test: 'node --test' }),
      'a.js': 'export const n = 1;\n',
      'a.test.js': nodeTest('a', 'm.n, 1'),
      'z z.js': 'export const n = 1;\n',
      'z z.test.js': nodeTest('z z', 'm.n, 1'),
    });
    const result = await change({ 'z z.js': 'export const n = 2;\n' }, { mode: 'full' });
    expect(ran(result)).toEqual(["failed . npm run test -- './z z.test.js'", 'not-run . npm run test']);
    expect(places(result)).toEqual(['z z.test.js:5']);
    expect(result.origin).toBe('new');
  });

  test("finds a function's test in the folder that is named after its file", async () => {
    const code = (host) => `export function host() { return ${host}; }\nexport function port() {}\n`;
    const { project } = await open({
      'package.json': manifest({ test: 'node --test' }),
      'request.js': code(2),
      'test/app/request.test.js': '',
      'test/request/host.test.js': '',
      'test/request/port.test.js': '',
    });
    const readBefore = async () => Buffer.from(code(1));
    const [nearest] = await project.plannedChecks({ files: ['request.js'], readBefore });
    expect(nearest.command).toBe('npm run test -- ./test/app/request.test.js ./test/request/host.test.js');
  });

  test('builds what is needed first, and leaves out packages that the change does not reach', async () => {
    const part = (name, code) => ({
      [`${name}/package.json`]: manifest({ build: 'true' }, { name }),
      [`${name}/index.js`]: code,
    });
    const { project } = await open({
      'package.json': manifest({ build: 'true' }, { workspaces: ['*'] }),
      ...part('app', "import 'lib';"),
      ...part('lib', "import 'base';"),
      ...part('base', ''),
      ...part('other', ''),
    });
    const folders = async (files) =>
      (await project.plannedChecks({ files })).map(({ directory }) => directory);
    expect(await folders(['app/index.js', 'base/index.js'])).toEqual(['base', 'lib', 'app']);
    expect(await folders(['lib/index.js'])).toEqual(['lib', 'app']);
    expect(await folders(undefined)).toEqual(['.']);
  });
});

describe('neither a pass nor a failure', () => {
  test('no checks', async () => {
    const { project } = await open({ 'a.txt': '' });
    expect(await project.verify()).toMatchObject({ status: 'no-checks', summary: 'No checks found.' });
  });

  test('a tool that is not installed, unlike a script that is gone', async () => {
    const { project } = await open({
      'package.json': manifest({ build: 'no-such-tool', test: './gone.sh' }),
    });
    const result = await project.verify({ mode: 'quick' });
    expect(result).toMatchObject({ status: 'not-run', checks: [{ status: 'not-installed' }] });
    expect(result.summary).toContain('no-such-tool is not installed.');
    expect((await project.verify({ mode: 'test' })).status).toBe('failed');
  });

  test('a command that is refused', async () => {
    const { root, workspace } = await open({ 'a.txt': '' });
    const asked = [];
    const authorize = async ({ requests }) => {
      asked.push(...requests);
      return { allowed: false, reason: 'Permission denied.' };
    };
    const result = await verifier({ commands: { build: 'touch ran' } })({
      workspace,
      files: ['a.txt'],
      authorize,
    });
    expect(asked).toEqual([{ action: 'shell', resource: 'touch ran', cwd: root }]);
    expect(result.status).toBe('not-run');
    expect(result.summary).toContain('{"action":"shell","resource":"touch ran","effect":"allow"}');
    expect(existsSync(join(root, 'ran'))).toBe(false);
  });
});

test('of a flood of output, the start and the end are read', async () => {
  const build = 'echo "a.c:1: first"; head -c 20000000 /dev/zero; echo; echo "a.c:2: last"; false';
  const { project } = await open({ 'a.c': '' }, { commands: { build } });
  expect(places(await project.verify())).toEqual(['a.c:1', 'a.c:2']);
});

test('an abort ends the command', async () => {
  const { project } = await open({}, { commands: { build: 'sleep 100' } });
  const control = new AbortController();
  const onCommand = () => setTimeout(() => control.abort(new Error('enough')), 50);
  await expect(project.verify({ signal: control.signal, onCommand })).rejects.toThrow('enough');
});

test('the tool runs only the commands that it described', async () => {
  const { root, workspace } = await open({ Makefile: 'build:\n\t@true\n' });
  const { verify } = insightTools(workspace);
  expect((await verify.describeCall({}, {})).requests).toEqual([
    { action: 'shell', resource: 'make build', cwd: root },
  ]);
  writeFiles(root, { 'late/package.json': manifest({ build: 'true' }) });
  const result = await verify.execute({}, { toolCallId: 'a', messages: [] });
  expect(ran(result)).toContain('not-run late npm run build');
  expect(ran(result)).not.toContain('not-run . make build');
});

test('a command that takes too long is ended, and its output is kept', async () => {
  const { workspace } = await open({});
  const result = await runShell(workspace, 'echo started; sleep 100', { timeoutMs: 1000 });
  expect(result).toMatchObject({ timedOut: true, stdout: 'started\n' });
});

describe('tests that fall silent after a failure', () => {
  const suite = (body) =>
    `import assert from 'node:assert';\nimport test from 'node:test';\nimport { a } from './a.js';\n${body}`;
  const files = { 'package.json': manifest({ test: 'node --test' }), 'a.js': 'export const a = 1;\n' };

  test('are stopped, when the failure is new', async () => {
    const leavesTimer = `test('one', () => {\n  const timer = setInterval(() => {}, 1000);\n  assert.equal(a, 1);\n  clearInterval(timer);\n});\n`;
    const waits = `test('later', async () => {\n  if (a !== 1) await new Promise(() => {});\n  assert.ok(a);\n});\n`;
    const { change } = await open({ ...files, 'a.test.js': suite(leavesTimer + waits) });
    const failures = [];
    const result = await change(
      { 'a.js': 'export const a = 2;\n', 'package.json': manifest({ test: 'node --test a.test.js' }) },
      { onFailure: (check) => failures.push(check) },
    );
    expect(result).toMatchObject({ status: 'failed', origin: 'new', testsDropped: [] });
    expect(result.checks[0].detail).toMatch(/2 == 1[\s\S]*fell silent/);
    expect(failures).toEqual([{ command: 'npm run test', directory: '.' }]);
  });

  test('run to their end when it is old, so that it hides no new one', async () => {
    const slow = `test('old', () => assert.fail());\ntest('slow', async () => {\n  if (a === 1) return;\n  await new Promise((done) => setTimeout(done, 6500));\n  assert.fail('late');\n});\n`;
    const { change } = await open({ ...files, 'a.test.js': suite(slow) });
    const result = await change({ 'a.js': 'export const a = 2;\n' });
    expect(result).toMatchObject({ status: 'failed', origin: 'new' });
    expect(result.checks[0].detail).toContain('late');
  });

  test('run to their end with a runner that always exits', async () => {
    const event = (Action, Test) => `echo '${JSON.stringify({ Action, Package: 'x', Test })}'`;
    const { root, workspace } = await open({
      go: `#!/bin/sh\n${event('fail', 'TestOne')}\nsleep 6\n${event('fail', 'TestTwo')}\nexit 1\n`,
    });
    const budget = { totalMs: 50_000, leftMs: 50_000 };
    const site = { workspace, root, hasFile: () => false, budget, setup: 'go() { sh ./go; }' };
    const check = { kind: 'test', command: 'go test ./...', directory: '.' };
    const { tests } = await runCheck(site, check, { stopIfStalled: true });
    expect(tests.map(({ name }) => name)).toEqual(['TestOne', 'TestTwo']);
  });
});

test('many findings are cut, and counted', async () => {
  const { project } = await open({ 'a.c': '' }, { commands: { build: "seq -f 'a.c:%g: bad' 150; false" } });
  const { findings, summary } = await project.verify();
  expect([findings.length, summary.split('\n').at(-1)]).toEqual([100, '  … and 130 more.']);
});
