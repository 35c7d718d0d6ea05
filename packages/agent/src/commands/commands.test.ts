import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAttachment } from '@kerf/coding-tools';
import { expect, test, vi } from 'vitest';
import { bash, setUp, write } from '../test-support/set-up.ts';

const done = { text: 'Done.' };
const lastRequest = ({ server }) => JSON.stringify(server.requests.at(-1));

test('a line that is not a command is left for the model, and a misspelt one is refused', async () => {
  const { session, sessions, directory } = await setUp([]);
  for (const line of ['hello', '/etc/hosts is wrong', '/tmp is full again', '/mcp__docs__ask'])
    expect(await session.command(line)).toBeUndefined();
  await expect(session.command('/undoo')).rejects.toThrow('There is no /undoo');
  await expect(session.command('/undo --all')).rejects.toThrow('Use /undo');
  expect((await sessions.commands(directory)).map(({ name }) => name)).toContain('rewind');
});

test('/cost, /context, /copy and /resume answer from the session', async () => {
  const set = await setUp([bash('seq 3000'), { text: 'The answer.' }], {
    cost: () => 0.25,
    contextWindow: 100_000,
  });
  await set.run('A question');
  expect((await set.session.command('/cost')).text).toMatch(/^Session +\$0\.50 · /);
  expect((await set.session.command('/context')).text).toMatch(
    /of 100,000 tokens \(\d+%\).*Results of calls +~\d/s,
  );
  expect(await set.session.command('/copy')).toEqual({ copy: 'The answer.' });
  await using other = await set.sessions.create({ directory: set.directory });
  const { options } = (await other.command('/resume')).choice;
  expect(options).toMatchObject([{ label: 'A question' }]);
  expect(await other.command(options[0].line)).toEqual({ open: { sessionID: set.session.id } });
});

test("the person's own command calls no model, reaches it later, and is not undone", async () => {
  const set = await setUp([write('a.txt', 'two\n'), done], { secrets: ['a-very-secret-key'] });
  const result = await set.session.shell(
    'echo out; echo err >&2; echo a-very-secret-"key" | tee mine.txt; exit 3',
  );
  expect(result).toEqual({ exitCode: 3, output: 'out\nerr\n[redacted]\n' });
  expect(set.server.requests).toEqual([]);
  await set.run();
  expect(lastRequest(set)).toMatch(/Its exit code was 3.*out\\nerr/);
  await set.session.undo();
  expect(existsSync(join(set.directory, 'mine.txt'))).toBe(true);
});

test("the secret values of a guarded file stay out of the person's command too", async () => {
  const set = await setUp([], { files: { '.env': 'DB_PASSWORD=guarded-text\nPORT=80\n' } });
  const { output } = await set.session.shell('cat .env; printf guar');
  expect(output).toBe('DB_PASSWORD=[redacted]\nPORT=80\nguar');
});

test("an interrupt ends the person's command and keeps its output, of which only the ends are stored", async () => {
  const set = await setUp([]);
  let printed = '';
  set.session.subscribe((event) => {
    if (event.type === 'output.delta') printed += event.text;
  });
  const running = set.session.shell('seq 100000; sleep 60');
  await vi.waitFor(() => expect(printed).toMatch(/100000\n$/), 20_000);
  await set.session.interrupt();
  const { exitCode, output } = await running;
  expect([exitCode, output.length < 17_000]).toEqual([undefined, true]);
  expect(output).toMatch(/^1\n2\n.*characters left out.*100000\n$/s);
});

test('waiting input can be withdrawn, but not that of the turn that is starting', async () => {
  const set = await setUp([bash('until [ -e go ]; do sleep 0.02; done'), done]);
  expect(set.session.withdraw((await set.session.prompt('first')).inputID)).toBe(false);
  await set.next('tool.started');
  const waiting = [
    await set.session.prompt('steering'),
    await set.session.prompt('queued', { delivery: 'queue' }),
  ];
  expect(waiting.map(({ inputID }) => set.session.withdraw(inputID))).toEqual([true, true]);
  writeFileSync(join(set.directory, 'go'), '');
  await set.session.idle();
  expect(lastRequest(set)).not.toMatch(/steering|queued/);
  expect(set.session.state.turns).toHaveLength(1);
});

test('a background job shows its state, outlives its turn, and can be ended', async () => {
  const start = (command) => ({ tool: 'bash', input: { command, background: true } });
  const set = await setUp([
    { calls: [start('sleep 60')] },
    { calls: [start('exit 4')] },
    { calls: [start('sleep 61')] },
    done,
  ]);
  await set.run();
  const statuses = ({ state }) => state.jobs.map(({ status }) => status);
  await vi.waitFor(
    () => expect(set.session.state.jobs[1]).toMatchObject({ status: 'exited', exitCode: 4 }),
    20_000,
  );
  await set.session.command((await set.session.command('/jobs')).choice.options[0].line);
  await vi.waitFor(() => expect(statuses(set.session)).toEqual(['killed', 'exited', 'running']));
  const crashed = `${set.logFile}.copy`;
  cpSync(set.logFile, crashed);
  await set.reopen();
  expect(statuses(set.session)[2]).toBe('killed');
  await set.reopen(() => cpSync(crashed, set.logFile));
  expect(statuses(set.session)[2]).toBe('lost');
});

test('an upload is attached under its own name, and one that is no image or text fails with that name', async () => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const set = await setUp([done], { readAttachment });
  await set.run('Look', { uploads: [{ name: '../shot.png', bytes: png }] });
  expect(lastRequest(set)).toContain('data:image/png;base64,');
  expect(set.session.state.messages.find(({ role }) => role === 'user').attachments).toMatchObject([
    { name: '../shot.png' },
  ]);
  const turn = await set.run('And', { uploads: [{ name: 'a.bin', bytes: Buffer.alloc(100) }] });
  expect(turn).toMatchObject({
    status: 'failed',
    summary: expect.stringContaining('a.bin was not attached'),
  });
  await expect(
    set.session.prompt('Big', { uploads: [{ name: 'a', bytes: Buffer.alloc(21 << 20) }] }),
  ).rejects.toThrow('20 MiB');
});

test('files are found by a fuzzy match, without those that git ignores', async () => {
  const files = {
    '.gitignore': 'dist\n',
    'dist/order.js': '',
    'src/order.ts': '',
    'src/orders/list.ts': '',
    'docs/Größe.md': '',
  };
  const { sessions, directory } = await setUp([], { files, git: true });
  expect(await sessions.findFiles(directory, 'order')).toEqual(['src/order.ts', 'src/orders/list.ts']);
  expect(await sessions.findFiles(directory, 'solist')).toEqual(['src/orders/list.ts']);
  expect(await sessions.findFiles(directory, 'grö')).toEqual(['docs/Größe.md']);
  expect(await sessions.findFiles(directory, '', { limit: 2 })).toHaveLength(2);
});
