import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { TEST_IMAGES, temporaryFolder, useEngine, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, jsonLines, setUp } from '../test-support/set-up.ts';

const listOf = (...tasks: object[]) => tasks.map((task) => `${JSON.stringify(task)}\n`).join('');
const LOCAL = ['batch', 'tasks.jsonl', '--sandbox', 'local', '--yes'];

/** A model that runs what follows `RUN` in its task, and answers with the output. */
function obey({ messages, last }) {
  const command = /RUN (.*)/.exec(messages.map(({ text }) => text).join('\n'))?.[1];
  if (command === undefined) return { status: 400, message: 'No such luck.' };
  return messages.some(({ role }) => role === 'tool') ? `Saw ${last}` : bash(command);
}

test('each task gets a result, a patch and a prediction; checks stay unseen; a second run does only the rest', async () => {
  const tasks = [
    {
      id: 'right',
      task: 'RUN ls -R; echo 2 >n',
      check: 'sh t/check.sh',
      checkFiles: { 't/check.sh': 'grep 2 n' },
    },
    {
      id: '../Wrong',
      task: 'RUN echo 3 >n; ln -s /dev/null check.sh',
      check: 'sh check.sh',
      checkFiles: 'hidden',
    },
    { id: 'broken', task: 'Nothing' },
    { id: 'slow', task: 'RUN true', maxSteps: 1, check: 'sleep 60', checkTimeoutMs: 100 },
  ];
  const files = { n: '1\n', 'hidden/check.sh': 'echo bad >&2; grep 2 n', 'tasks.jsonl': listOf(...tasks) };
  const { kerf, cwd, read, server } = await setUp(obey, files);
  const linesOf = (name: string) => jsonLines(read(`tasks-results/${name}.jsonl`).trim());

  const first = await kerf(LOCAL);
  expect([first.exitCode, first.stderr]).toEqual([1, expect.stringContaining('[4/4]')]);
  expect(first.stdout).toMatch(
    /^4 tasks: 2 done, 1 stuck, 1 failed\nSolved 1 of 3 \(33.3%\)\n\d+ steps · .* tokens in/,
  );
  const results = Object.fromEntries(linesOf('results').map((result) => [result.id, result]));
  expect(results).toMatchObject({
    right: { status: 'done', solved: true, steps: 2, patch: 'patches/right.patch', files: [{ path: 'n' }] },
    '../Wrong': { status: 'done', solved: false, check: { exitCode: 1, output: 'bad\n' } },
    broken: { status: 'failed', summary: expect.stringContaining('No such luck') },
    slow: { status: 'stuck', solved: false, check: { timedOut: true } },
  });
  expect(results.right.summary).toContain('.:\nn');
  expect(results.right.summary).not.toMatch(/hidden|tasks/);
  expect([read('n'), readdirSync(`${cwd}/tasks-results/patches`).length]).toEqual(['1\n', 4]);
  expect(linesOf('predictions')[0]).toEqual({
    instance_id: 'right',
    model_name_or_path: server.env.OPENAI_MODEL,
    model_patch: expect.stringMatching(/^diff --git a\/n b\/n\n.*\n-1\n\+2\n$/s),
  });

  appendFileSync(`${cwd}/tasks-results/results.jsonl`, '{"id":"cut sho');
  writeFiles(cwd, { 'tasks.jsonl': listOf(...tasks.with(3, { id: 'slow', task: 'RUN true' })) });
  const second = jsonLines((await kerf([...LOCAL, '--json'])).stdout);
  expect(second.pop()).toMatchObject({ type: 'summary', done: 3, failed: 1, shareSolved: 0.5 });
  expect([second.map(({ id }) => id).sort(), linesOf('results').length]).toEqual([['broken', 'slow'], 4]);
});

test('a result that was edited into something else stops the batch, and stays', async () => {
  const edited = '{\n  "id": "a"\n}\n';
  const { kerf, cwd, read } = await setUp(obey, { 'tasks.jsonl': listOf({ task: 'RUN true' }) });
  await kerf([...LOCAL, '--backend', 'rules']);
  writeFiles(cwd, { 'tasks-results/results.jsonl': edited });
  const { exitCode, stderr } = await kerf(LOCAL);
  expect([exitCode, read('tasks-results/results.jsonl')]).toEqual([2, edited]);
  expect(stderr).toMatch(/Line 1 of .*results\.jsonl/);
});

test("one model's results are never reported as another's", async () => {
  const { kerf, read } = await setUp(obey, { 'tasks.jsonl': listOf({ task: 'RUN true', check: 'true' }) });
  await kerf([...LOCAL, '--backend', 'rules']);
  const kept = read('tasks-results/results.jsonl');
  const { exitCode, stdout, stderr } = await kerf(LOCAL);
  expect([exitCode, stdout, read('tasks-results/results.jsonl')]).toEqual([2, '', kept]);
  expect(stderr).toContain('holds results of kerf-rules');
});

test('nothing starts after a bad line, or when git would give the checks away', async () => {
  const task = { task: 'RUN true', check: 'true', checkFiles: { x: '' } };
  const { kerf, cwd, server } = await setUp(
    obey,
    { 'tasks.jsonl': listOf(task), 'bad.jsonl': listOf(task, {}) },
    true,
  );
  const [bad, committed] = [await kerf(LOCAL.with(1, 'bad.jsonl')), await kerf(LOCAL)];
  expect([bad.exitCode, bad.stderr]).toEqual([2, expect.stringContaining('line 2')]);
  expect([committed.exitCode, committed.stderr]).toEqual([2, expect.stringContaining('is committed')]);
  expect([server.requests, existsSync(`${cwd}/tasks-results`)]).toEqual([[], false]);
});

test("another program's results are not written over", async () => {
  const { kerf, read } = await setUp(obey, {
    'tasks.jsonl': listOf({ task: 'RUN true' }),
    'results.jsonl': '[1]\n',
  });
  const { exitCode, stderr } = await kerf([...LOCAL, '--out', '.']);
  expect([exitCode, stderr, read('results.jsonl')]).toEqual([
    2,
    expect.stringContaining('other files'),
    '[1]\n',
  ]);
});

test('a second batch is kept out, and Ctrl-C leaves no workspace and no result', async () => {
  const asked = Promise.withResolvers();
  const { kerf, read } = await setUp(() => new Promise(asked.resolve), {
    'tasks.jsonl': listOf({ task: 'Wait' }),
  });
  const env = { TMPDIR: temporaryFolder() };
  const running = kerf(LOCAL, { env });
  await asked.promise;
  expect((await kerf(LOCAL, { env })).stderr).toContain(`Process ${running.pid} is running a batch`);
  running.kill('SIGINT');
  expect([(await running).exitCode, read('tasks-results/results.jsonl')]).toEqual([130, '']);
  expect((await kerf(['sandbox', 'ls', '--sandbox', 'local', '--json'], { env })).stdout).toBe('[]');
});

for (const [sandbox, count] of [
  ['docker', 12],
  ['k8s', 8],
] as const) {
  const env = useEngine(sandbox, `kerf batch --sandbox ${sandbox}`);
  test.runIf(env)(
    `${count} tasks on ${sandbox} finish after a kill halfway, and leave nothing`,
    { timeout: 400_000 },
    async () => {
      const ids = Array.from({ length: count }, (_, index) => `t${index}`);
      const tasks = ids.map((id) => ({ id, task: `RUN echo ${id} >>n`, check: `[ "$(cat n)" = ${id} ]` }));
      const { kerf, read } = await setUp(obey, { n: '', 'tasks.jsonl': listOf(...tasks) });
      const args = [
        'batch',
        'tasks.jsonl',
        '--concurrency=3',
        `--sandbox=${sandbox}`,
        `--image=${TEST_IMAGES.debian}`,
        '--json',
      ];

      const first = kerf(args, { env });
      first.stderr.on('data', (chunk) => String(chunk).includes(`[${count / 2}/`) && first.kill('SIGKILL'));
      expect((await first).signal).toBe('SIGKILL');
      const finished = jsonLines(read('tasks-results/results.jsonl').trim()).length;

      const second = kerf(args, { env });
      const lines = jsonLines((await second).stdout);
      expect(lines.pop()).toMatchObject({ tasks: count, done: count, solved: count });
      expect([lines.length > 0, finished + lines.length]).toEqual([true, count]);
      for (const id of ids) expect(read(`tasks-results/patches/${id}.patch`)).toContain(`\n+${id}\n`);
      const { stdout } = await kerf(['sandbox', 'ls', `--sandbox=${sandbox}`, '--json'], { env });
      expect(JSON.parse(stdout).filter(({ runId }) => runId.match(`_(${first.pid}|${second.pid})_`))).toEqual(
        [],
      );
    },
  );
}
