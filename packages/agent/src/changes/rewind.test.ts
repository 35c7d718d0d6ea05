import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEvents, emptyState } from '@kerf/schema';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setUp, write } from '../test-support/set-up.ts';

const lines = (...changed) =>
  `${['1', '2', '3', '4', '5', '6', '7'].map((line, at) => changed[at] ?? line).join('\n')}\n`;
const edit = (oldString, newString) => ({
  calls: [{ tool: 'edit_file', input: { path: 'a.txt', oldString, newString } }],
});
const todo = {
  calls: [{ tool: 'todowrite', input: { todos: [{ content: 'later work', status: 'completed' }] } }],
};
const inputs = (session) => session.state.messages.filter(({ role }) => role === 'user');
const said = (session) => inputs(session).map(({ text }) => text);

async function threeTurns(between = (_directory) => {}) {
  const done = { text: 'Done.' };
  const set = await setUp(
    [
      write('b.txt', 'b'),
      done,
      edit('1', 'one'),
      done,
      todo,
      edit('4', 'four'),
      write('c.txt', 'c'),
      done,
      done,
    ],
    {
      files: { 'a.txt': lines() },
    },
  );
  await set.run('first');
  await set.run('second');
  between(set.directory);
  await set.run('third');
  return set;
}

test('a rewind takes back the conversation and the files of several turns, keeps the log, and can be redone', async () => {
  const set = await threeTurns();
  const [log, { messages, todos, contextTokens, usage }] = [
    readFileSync(set.logFile, 'utf8'),
    set.session.state,
  ];
  const result = await set.session.rewind({ messageID: inputs(set.session)[1].id });
  expect(result.text).toBe('second');
  expect([said(set.session), set.read('a.txt'), set.read('b.txt')]).toEqual([['first'], lines(), 'b']);
  expect(existsSync(join(set.directory, 'c.txt'))).toBe(false);
  expect(set.session.state).toMatchObject({ todos: [], usage });
  expect(set.session.state.turns.map(({ undone }) => undone)).toEqual([false, true, true]);
  expect(readFileSync(set.logFile, 'utf8').startsWith(log)).toBe(true);

  await set.reopen();
  expect(await set.session.redo()).toMatchObject({
    conversation: true,
    files: [{ path: 'a.txt' }, { path: 'c.txt' }],
  });
  expect([set.read('a.txt'), set.read('c.txt')]).toEqual([lines('one', null, null, 'four'), 'c']);
  expect(set.session.state).toMatchObject({ todos, contextTokens });
  expect(set.session.state.messages.slice(0, messages.length)).toEqual(messages);
  expect((await set.session.undo())?.files).toHaveLength(2);
  expect(set.read('a.txt')).toBe(lines('one'));
});

test('after a rewind of the conversation alone, the model sees none of it, and is told which files differ', async () => {
  const set = await threeTurns();
  await set.session.rewind({ messageID: inputs(set.session)[1].id, restore: 'conversation' });
  await set.run('instead');
  const request = JSON.stringify(set.server.requests.at(-1));
  expect(request).not.toMatch(/"second"|"third"|later work/);
  expect(request).toContain('not as they were then: a.txt, c.txt');
  expect(set.read('c.txt')).toBe('c');
  expect(await set.session.redo()).toBeUndefined();
});

test('a rewind of the files alone keeps the conversation, and what the user saved between the turns', async () => {
  const set = await threeTurns((directory) =>
    writeFileSync(join(directory, 'a.txt'), lines('one').replace('7', 'mine')),
  );
  await set.session.rewind({ messageID: inputs(set.session)[1].id, restore: 'files' });
  expect([said(set.session), set.read('a.txt')]).toEqual([
    ['first', 'second', 'third'],
    lines().replace('7', 'mine'),
  ]);
});

test.each([
  ['between the turns', true],
  ['after them', false],
])(
  "the user's own change to the same line %s stops the whole rewind, until they choose",
  async (_, isBetween) => {
    const save = (directory) =>
      writeFileSync(
        join(directory, 'a.txt'),
        readFileSync(join(directory, 'a.txt'), 'utf8').replace('one', 'mine'),
      );
    const set = await threeTurns(isBetween ? save : undefined);
    if (!isBetween) save(set.directory);
    const mine = set.read('a.txt');
    const { choice } = await set.session.command('/rewind 1 both');
    expect([said(set.session).length, set.read('a.txt'), set.read('c.txt')]).toEqual([3, mine, 'c']);

    expect(await set.session.command(choice.options[0].line)).toMatchObject({ draft: 'first' });
    expect([said(set.session), set.read('a.txt'), existsSync(join(set.directory, 'c.txt'))]).toEqual([
      [],
      mine,
      false,
    ]);
    await set.session.command('/redo');
    await set.session.command(choice.options[1].line);
    expect(set.read('a.txt')).toBe(lines());
    await set.session.command('/redo');
    expect([said(set.session).length, set.read('a.txt'), set.read('c.txt')]).toEqual([3, mine, 'c']);
  },
);

test('/rewind asks which message, and then what goes back', async () => {
  const { session } = await threeTurns();
  const messages = (await session.command('/rewind')).choice.options;
  expect(messages.map(({ label }) => label)).toEqual(['third', 'second', 'first']);
  const { options } = (await session.command(messages[0].line)).choice;
  expect(options.map(({ line }) => line)).toEqual([
    '/rewind 3 both',
    '/rewind 3 conversation',
    '/rewind 3 files',
  ]);
  await expect(session.command('/rewind 4')).rejects.toThrow('Use /rewind');
  await expect(session.command('/rewind 1 everything')).rejects.toThrow('Use /rewind');
});

test('any rewinds and undos, all redone, leave the conversation and the files as they were', async () => {
  const set = await threeTurns();
  const picture = () => [said(set.session), ...['a.txt', 'b.txt', 'c.txt'].map(set.read)];
  const before = picture();
  const step = fc.record({
    at: fc.nat(2),
    restore: fc.constantFrom('both', 'files', 'conversation', 'undo'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
      for (const { at, restore } of steps) {
        const messageID = inputs(set.session)[at]?.id;
        if (restore === 'undo') await set.session.undo();
        else if (messageID) await set.session.rewind({ messageID, restore });
      }
      while (await set.session.redo());
      expect(picture()).toEqual(before);
    }),
    { numRuns: 25 },
  );
  expect(applyEvents(emptyState(), await set.sessions.events(set.session.id))).toEqual(set.session.state);
});

test.each(['/build', 'Never mind the plan'])('a rewind to before %j brings the plan back', async (line) => {
  const set = await setUp([{ text: 'Change `a.txt`.' }, write('a.txt', 'two\n'), { text: 'Done.' }]);
  set.session.update({ agent: 'plan' });
  await set.run();
  set.session.update({ agent: 'build' });
  if (!(await set.session.command(line))) await set.session.prompt(line);
  await set.session.idle();
  await set.session.command('/rewind 2 both');
  expect([set.read('a.txt'), set.session.state.plan?.files]).toEqual(['one\n', ['a.txt']]);
  await set.session.redo();
  expect([set.read('a.txt'), set.session.state.plan]).toEqual(['two\n', undefined]);
});
