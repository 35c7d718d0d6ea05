import { readFileSync } from 'node:fs';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, setUp, write } from '../test-support/set-up.ts';

const done = { text: 'Done.' };
const said = ({ state }) => state.messages.filter(({ role }) => role === 'user').map(({ text }) => text);

test('a fork goes on by itself, even when its source is gone', async () => {
  const set = await setUp([write('a.txt', 'two\n'), done, done, done]);
  await set.run('first');
  await set.run('second');
  const source = readFileSync(set.logFile, 'utf8');
  const [whole, start] = [
    await set.sessions.fork(set.session.id),
    await set.sessions.fork(set.session.id, { turns: 1 }),
  ];
  expect(readFileSync(set.logFile, 'utf8')).toBe(source);
  await expect(set.sessions.fork(set.session.id, { turns: 3 })).rejects.toThrow('only 2 finished turns');
  await set.session.dispose();
  await set.sessions.remove(set.session.id);
  expect((await set.sessions.list()).map(({ id }) => id).sort()).toEqual([whole.id, start.id].sort());

  await using fork = await set.sessions.open(start.id);
  await fork.prompt('other');
  await fork.idle();
  expect(said(fork)).toEqual(['first', 'other']);
  expect(JSON.stringify(set.server.requests.at(-1))).not.toContain('"second"');
  expect((await fork.diff())?.diff).toContain('+two');
  await fork.undo();
  expect(set.read('a.txt')).toBe('one\n');
});

test('a fork leaves out the turn that is running, and counts only turns that were not rewound', async () => {
  const set = await setUp([done, done, done, bash('sleep 30')]);
  await set.run('first');
  await set.run('rewound');
  await set.session.command('/rewind 2');
  await set.run('second');
  await set.session.prompt('running');
  await set.next('tool.started');
  for (const turns of [undefined, 2]) {
    await using fork = await set.sessions.open((await set.sessions.fork(set.session.id, { turns })).id);
    expect([said(fork), fork.state.pendingInputs]).toEqual([['first', 'second'], []]);
  }
});

test("a fork in another folder can't undo what was done in the first", async () => {
  const set = await setUp([write('a.txt', 'two\n'), done]);
  await set.run();
  const directory = await temporaryProject({ 'a.txt': 'two\n' });
  await using fork = await set.sessions.open((await set.sessions.fork(set.session.id, { directory })).id);
  expect([fork.state.info.directory, await fork.undo()]).toEqual([directory, undefined]);
});

test('an export holds the conversation and its diff, and all text in it stays text', async () => {
  const attack = '</pre></details><script>alert(1)</script><img src=x onerror="alert(1)"> ``` \u001b[2J';
  const set = await setUp([write('<b>.txt', `${attack}\n`), { text: attack }]);
  await set.run(attack);
  const html = await set.sessions.export(set.session.id, 'html');
  expect(html).not.toMatch(/<script|<img|<b>/);
  expect(html.match(/<\/pre>/g)).toHaveLength(html.match(/<pre>/g).length);
  expect(html).toContain('<ins>+&#60;/pre&#62;');
  const { file } = await set.session.command('/export');
  expect(file.name).toMatch(/\.md$/);
  expect(file.text).toMatch(/## You\n\n> <\/pre>.*## Kerf.*\*\*1 file changed\*\*\n\n````diff\n/s);
  expect(html + file.text).not.toContain('\u001b');
});

test("an export has an edit's findings beside its diff, and how your own command ended", async () => {
  const tools = {};
  const set = await setUp([write('a.txt', 'two\n'), { text: 'Done.' }], { tools });
  const afterEdit = () => [{ path: 'b.txt', line: 3, message: 'It needs one.' }];
  await using workspace = await openLocalWorkspace(set.directory);
  Object.assign(tools, codingTools(workspace, { afterEdit }));
  await set.run();
  await set.session.shell('exit 3');
  expect(await set.sessions.export(set.session.id, 'markdown')).toMatch(
    /\+two\n```\n\n\*b\.txt:3: It needs one\.\*.*! exit 3 · exit 3/s,
  );
});
