import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, hasBubblewrap, runGit, TEST_IMAGES, useEngine, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, jsonLines, setUp } from '../test-support/set-up.ts';

const testOf = (claim: string) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { abs } from './abs.js';\ntest('abs', () => assert.ok(${claim}));\n`;
const absOf = (body: string) => `export const abs = (n) => ${body};\n`;
const PROJECT = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
  '.gitignore': 'node_modules\n.venv\n',
  'abs.js': absOf('n'),
  'abs.test.js': testOf('abs(1) === 1'),
};
const RIGHT = { 'abs.js': absOf('(n < 0 ? -n : n)') };
const BROKEN = { 'abs.js': absOf('-n') };
/** It passes the project's own test, and is the smallest. */
const SHALLOW = { 'abs.js': absOf('1') };

/** Each model writes its own files, and then answers. */
const writing =
  (filesByModel: Record<string, Record<string, string>>, beforeAnswer = () => {}) =>
  ({ body, messages }) => {
    const files = Object.entries(filesByModel[body.model] ?? {});
    if (files.length > 0 && !messages.some(({ role }) => role === 'tool'))
      return bash(files.map(([path, text]) => `cat >${path} <<'END'\n${text}END`).join('\n'));
    beforeAnswer();
    return `Answer of ${body.model}`;
  };
const models = (...names: string[]) => names.flatMap((name) => ['--model', `openai/${name}`]);
const RUN = ['run', 'Fix abs', '--yes', '--no-self-heal'];
const resultOf = ({ stdout }) => jsonLines(stdout.trim()).at(-1);

test("the others' tests beat the smallest change, and the winner is one turn that is undone and carried on", async () => {
  const right = { ...RIGHT, 'minus.test.js': testOf('abs(-2) === 2') };
  const script = writing({ broken: BROKEN, shallow: SHALLOW, right, idle: {} });
  const { kerf, read, cwd, server } = await setUp(script, PROJECT, true);

  const { stdout, stderr, exitCode } = await kerf([...RUN, ...models('broken', 'shallow', 'right', 'idle')]);
  expect([exitCode, read('abs.js')], stderr).toEqual([0, RIGHT['abs.js']]);
  expect(stdout).toMatch(/^Answer of right\n[\s\S]*\+export const abs/);
  expect(stderr).toMatch(/1 +openai\/broken +checks fail .* tokens\n2 +openai\/shallow +passed +0 of 1 /);
  expect(stderr).toMatch(/3 chosen +openai\/right +passed .*\n4 +openai\/idle +no change .*\nTotal /);
  const kept = [...stderr.matchAll(/The patch of attempt \d is (.*)/g)].map(([, file]) =>
    readFileSync(file, 'utf8'),
  );
  expect(kept).toEqual([expect.stringContaining('=> -n'), expect.stringContaining('=> 1')]);
  expect(JSON.parse((await kerf(['sessions', 'list', '--json'])).stdout)).toHaveLength(1);

  const next = resultOf(await kerf(['run', '--continue', '--json', 'And now?']));
  expect(next).toMatchObject({ status: 'done', summary: 'Answer of right' });
  expect(
    server.requests
      .at(-1)
      ?.messages.map(({ text }) => text)
      .join('\n'),
  ).toMatch(new RegExp(`Fix abs[^]*Answer of right[^]*folder is ${cwd}\\.[^]*And now`));

  expect((await kerf(['undo'])).exitCode).toBe(0);
  expect([read('abs.js'), existsSync(join(cwd, 'minus.test.js'))]).toEqual([PROJECT['abs.js'], false]);
}, 90_000);

test('nothing is applied when none passes, and the model is told so', async () => {
  const { kerf, read, server } = await setUp(writing({ a: BROKEN }), PROJECT, true);
  const run = await kerf([...RUN, '--attempts', '2', ...models('a'), '--json']);
  expect([run.exitCode, read('abs.js')]).toEqual([1, PROJECT['abs.js']]);
  const result = resultOf(run);
  expect(result).toMatchObject({ status: 'stuck', applied: false, diff: '', files: [] });
  expect(result.attempts).toMatchObject(
    [1, 2].map((number) => ({ number, chosen: false, fault: 'checks fail' })),
  );
  expect(result.usage.inputTokens).toBe(
    result.attempts[0].usage.inputTokens + result.attempts[1].usage.inputTokens,
  );
  await kerf(['run', '-c', 'Why?']);
  expect(JSON.stringify(server.requests.at(-1)?.messages)).toContain('folder has none of it');
}, 60_000);

test("nothing is applied when the folder has changed in the winner's way", async () => {
  const save = () => writeFileSync(join(cwd, 'abs.js'), 'mine\n');
  const script = writing({ a: { ...RIGHT, 'new.txt': 'new\n' } }, save);
  const { kerf, read, cwd } = await setUp(script, { 'abs.js': absOf('n') });
  const { exitCode, stdout } = await kerf([...RUN, '--attempts', '2', ...models('a')]);
  expect([exitCode, read('abs.js'), existsSync(join(cwd, 'new.txt'))]).toEqual([1, 'mine\n', false]);
  expect(stdout).toMatch(
    /Attempt 1 won, but nothing was applied: the folder has changed in its way \(.*abs\.js/,
  );
});

test.skipIf(!hasBubblewrap())('a copy has the uncommitted work and dependencies of its own', async () => {
  const command = `cat draft node_modules/dep/index.js; echo changed >node_modules/dep/index.js; [ "$(cat .venv/lib/python3/site-packages/app.pth)" = "$PWD/src" ] && echo relocated`;
  const script = ({ messages }) => messages.find(({ role }) => role === 'tool')?.text ?? bash(command);
  const { kerf, cwd, read } = await setUp(script, PROJECT, true);
  writeFiles(cwd, {
    draft: 'uncommitted\n',
    'node_modules/dep/index.js': 'installed\n',
    '.venv/pyvenv.cfg': '',
    '.venv/lib/python3/site-packages/app.pth': `${cwd}/src\n`,
  });
  const { attempts } = resultOf(await kerf([...RUN, '--attempts', '2', '--json']));
  for (const { summary } of attempts) expect(summary.trim()).toBe('uncommitted\ninstalled\nrelocated');
  expect([attempts.length, read('node_modules/dep/index.js')]).toEqual([2, 'installed\n']);
});

test('attempts carry on an earlier session, and a change to a git hook is not applied', async () => {
  const script = ({ messages, last }) =>
    messages.at(-1).role === 'tool'
      ? 'Done'
      : bash(
          `echo ${messages.filter(({ role }) => role === 'tool').length} >${/^To (\S+)/m.exec(last)?.[1]}`,
        );
  const { kerf, cwd, read } = await setUp(script, { '.husky/pre-commit': 'lint\n' }, true);
  await runGit(cwd, 'config', 'core.hooksPath', '.husky/_');
  const first = resultOf(await kerf(['run', 'To first', '--yes', '--json']));
  const again = ['--continue', '--attempts=2', '--yes', '--json'];
  const second = resultOf(await kerf(['run', 'To second', ...again]));
  expect([second.sessionID, second.files, read('second')]).toEqual([
    first.sessionID,
    [{ path: 'second', change: 'added' }],
    '1\n',
  ]);
  expect(second.sessionUsage.inputTokens).toBe(first.usage.inputTokens + second.usage.inputTokens);

  const third = resultOf(await kerf(['run', 'To .husky/pre-commit', ...again]));
  expect([third.summary, read('.husky/pre-commit')]).toEqual([
    expect.stringContaining('read it first'),
    'lint\n',
  ]);
  await kerf(['undo']);
  expect([existsSync(join(cwd, 'second')), read('first')]).toEqual([false, '0\n']);
}, 60_000);

test('--max-cost covers all the attempts together', async () => {
  const step = (_, index: number) => ({
    ...callTool('bash', { command: `echo ${index}` }),
    usage: { input: 100_000, output: 0 },
  });
  const { kerf } = await setUp(step);
  const run = await kerf([...RUN, '--attempts', '3', ...models('gpt-4.1'), '--max-cost', '1', '--json']);
  const { usage, attempts } = resultOf(run);
  // A request costs $0.20, and each attempt may have one under way when the money is spent.
  expect(usage.costUsd).toBeGreaterThan(0.99);
  expect(usage.costUsd).toBeLessThan(1.41);
  for (const { summary } of attempts) expect(summary).toContain('budget of $1 is spent');
});

test('flags that several attempts could not honour are refused before any request', async () => {
  const { kerf, server } = await setUp();
  const cases = {
    'from 1 to 16': ['--attempts', '17'],
    '3 models need at least 3 attempts': ['--attempts', '2', ...models('a', 'b', 'c')],
  };
  for (const [message, flags] of Object.entries(cases))
    expect(await kerf([...RUN, ...flags])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  expect(server.requests).toEqual([]);
});

test("a batch runs a task's hidden check on the winner, and keeps every patch", async () => {
  // Its change is the smaller, so only the dropped test speaks against it.
  const cheat = { 'abs.test.js': PROJECT['abs.test.js'].replace('test(', 'test.skip(') };
  const tasks = `${JSON.stringify({ id: 'abs', task: 'Fix abs', check: 'grep "n < 0" abs.js' })}\n`;
  const { kerf, read } = await setUp(writing({ cheat, right: { ...RIGHT, notes: 'More.\n' } }), {
    ...PROJECT,
    'tasks.jsonl': tasks,
  });
  const { exitCode } = await kerf([
    'batch',
    'tasks.jsonl',
    '--sandbox',
    'local',
    '--yes',
    ...models('cheat', 'right'),
  ]);
  const result = JSON.parse(read('tasks-results/results.jsonl'));
  expect([exitCode, result]).toMatchObject([0, { solved: true, model: 'cheat+right (best of 2)' }]);
  expect(result.attempts).toMatchObject([
    { chosen: false, verification: { testsDropped: [{ file: 'abs.test.js' }] } },
    { chosen: true },
  ]);
  expect(read(`tasks-results/${result.attempts[0].patchFile}`)).toContain('test.skip');
  expect(read(`tasks-results/${result.patch}`)).toContain('n < 0');
}, 60_000);

const docker = useEngine('docker', 'attempts in containers');
test.runIf(docker)(
  'in containers the winner lands too, unless it changes what Kerf runs',
  { timeout: 120_000 },
  async () => {
    const script = ({ messages }) =>
      messages.some(({ role }) => role === 'tool')
        ? 'Done'
        : bash(`cp node_modules/dep ${/TO (\S+)/.exec(messages.at(-1).text)?.[1]}; ls -A >seen`);
    const { kerf, cwd, read } = await setUp(script, { '.gitignore': 'node_modules\nsecret\n' }, true);
    writeFiles(cwd, { 'node_modules/dep': '{}\n', secret: 'key' });
    const flags = ['--attempts=2', '--yes', '--sandbox=docker', `--image=${TEST_IMAGES.debian}`];

    const refused = await kerf(['run', 'TO .mcp.json', ...flags], { env: docker });
    expect([refused.exitCode, existsSync(join(cwd, '.mcp.json'))], refused.stderr).toEqual([1, false]);
    expect(refused.stdout).toContain('it changes .mcp.json');
    await kerf(['run', 'TO copied', ...flags], { env: docker });
    expect([read('copied'), read('seen').includes('secret')]).toEqual(['{}\n', false]);
    await kerf(['undo']);
    expect(existsSync(join(cwd, 'copied'))).toBe(false);
  },
);
