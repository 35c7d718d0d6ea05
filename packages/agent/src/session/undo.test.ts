import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bash, setUp, write } from '../test-support/set-up.ts';

test.each([true, false])('undo takes back turn after turn, and tells the model (git: %s)', async (git) => {
  const script = [
    write('a.txt', 'two\r\n'),
    'One.',
    'Nothing.',
    bash('rm a.txt; echo new > b.txt'),
    'Three.',
    'Four.',
  ];
  const agent = await setUp(script, { git, files: { 'a.txt': 'one\r\n' } });
  for (let turn = 0; turn < 3; turn++) await agent.run();
  writeFileSync(join(agent.directory, 'mine.txt'), 'mine');
  expect((await agent.sessions.diff(agent.session.id)).diff).toContain('+new');
  await agent.reopen();

  const { savedTo } = await agent.session.undo();
  expect(readFileSync(join(savedTo, 'b.txt'), 'utf8')).toBe('new\n');
  expect(agent.read('a.txt')).toBe('two\r\n');
  await agent.session.undo();
  expect(agent.read('a.txt')).toBe('one\r\n');
  expect(await agent.session.undo()).toBeUndefined();
  expect(readdirSync(agent.directory).filter((name) => name !== '.git')).toEqual(['a.txt', 'mine.txt']);
  await agent.run();
  expect(agent.server.requests.at(-1).messages.at(-2).text).toMatch(/undid.*a\.txt/);
});

test('a file changed since stops it, unless it is forced', async () => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  writeFileSync(join(agent.directory, 'a.txt'), 'mine\n');
  await expect(agent.session.undo()).rejects.toMatchObject({
    code: 'undo_conflict',
    message: expect.stringContaining('a.txt'),
  });
  const { savedTo } = await agent.session.undo({ force: true });
  expect([agent.read('a.txt'), readFileSync(join(savedTo, 'a.txt'), 'utf8')]).toEqual(['one\n', 'mine\n']);
});

test.each([
  ['can be undone', false],
  ["does not take the user's later work for its own", true],
])('a turn cut by a crash %s', async (_, workedSince) => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  await agent.reopen(() => {
    writeFileSync(agent.logFile, readFileSync(agent.logFile, 'utf8').replace(/.*"turn.finished".*\n/, ''));
    if (!workedSince) return;
    writeFileSync(join(agent.directory, 'mine.txt'), 'mine');
    utimesSync(join(agent.directory, 'mine.txt'), new Date(), new Date(Date.now() + 60_000));
  });
  expect((await agent.session.diff()).diff).toContain('+two');
  if (workedSince) await expect(agent.session.undo()).rejects.toThrow(/mine\.txt/);
  else await agent.session.undo();
  expect(agent.read('a.txt')).toBe(workedSince ? 'two\n' : 'one\n');
});

test('removing the last session frees its snapshots', async () => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  await expect(agent.sessions.remove(agent.session.id)).rejects.toMatchObject({ code: 'session_busy' });
  await agent.session.dispose();
  expect(existsSync(join(agent.dataDirectory, 'snapshots.git'))).toBe(true);
  await agent.sessions.remove(agent.session.id);
  expect(existsSync(join(agent.dataDirectory, 'snapshots.git'))).toBe(false);
  expect(await agent.sessions.list()).toEqual([]);
});
