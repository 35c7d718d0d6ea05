import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { routes } from '@kerf/protocol';
import { applyEvents, emptyState } from '@kerf/schema';
import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { ENDLESS, serve } from './test-support/serve.ts';

const edit = (oldString, newString) => callTool('edit_file', { path: 'a.txt', oldString, newString });

test('a session is made, renamed, listed and removed, and each reply fits its route', async () => {
  const { client, directory, id: first } = await serve();
  expect(routes.health.output.parse(await client.health())).toMatchObject({
    modelID: 'scripted',
    protocolVersion: 1,
  });
  expect((await client.agents()).map(({ name }) => name)).toEqual(['build', 'plan']);
  const made = routes.createSession.output.parse(
    await client.createSession({ directory: '.', title: 'A', agent: 'plan' }),
  );
  expect(made).toMatchObject({ directory, title: 'A', agent: 'plan', status: 'idle' });
  await client.updateSession(made.id, { title: ' B\r\n\u001bC' });
  expect(routes.listSessions.output.parse(await client.listSessions())).toMatchObject([
    { title: 'B C' },
    { id: first },
  ]);
  await client.deleteSession(made.id);
  await expect(client.getSession(made.id)).rejects.toMatchObject({ status: 404 });
});

test('messages are the projection of the events', async () => {
  const { client, id, turn, until } = await serve([edit('one', 'two'), 'Done.']);
  await turn('Change it');
  const events = (await until('turn.finished')).map((event) => routes.events.output.parse(event));
  expect(routes.messages.output.parse(await client.messages(id))).toEqual(
    applyEvents(emptyState(), events).messages,
  );
});

test('a prompt is answered at once, and a turn can be interrupted', async () => {
  const { client, id, until } = await serve([ENDLESS]);
  const { inputID } = await client.prompt(id, { text: 'Talk' });
  expect(await until('text.delta')).toContainEqual(
    expect.objectContaining({ type: 'input.received', inputID }),
  );
  expect(await client.listSessions()).toMatchObject([{ status: 'running' }]);
  expect(await client.interrupt(id)).toMatchObject({ status: 'idle', turns: [{ status: 'interrupted' }] });
});

test('the first answer to a request counts', async () => {
  const { client, id, until, model, directory } = await serve([
    callTool('bash', { command: 'touch made' }),
    'Fine.',
  ]);
  await client.prompt(id, { text: 'Go' });
  await until('permission.asked');
  const [request] = await client.permissions(id);
  expect(request.preview.command).toBe('touch made');
  await client.reply(id, request.id, { reply: 'reject', feedback: 'Not there' });
  await expect(client.reply(id, request.id, { reply: 'once' })).rejects.toMatchObject({
    status: 409,
    code: 'already_answered',
  });
  await expect(client.reply(id, 'other', { reply: 'once' })).rejects.toMatchObject({ status: 404 });
  await until('turn.finished');
  expect(model.requests[1].last).toContain('Not there');
  expect(existsSync(join(directory, 'made'))).toBe(false);
});

test('turns are shown and undone, latest first, and later work is not lost', async () => {
  const { client, id, turn, directory } = await serve([
    edit('one', 'two'),
    'Done.',
    edit('two', 'three'),
    'Done.',
  ]);
  const file = join(directory, 'a.txt');
  expect(await client.diff(id)).toEqual({ files: [], diff: '' });
  const { turnID } = (await turn('First')).at(-1);
  await turn('Second');
  expect((await client.diff(id)).diff).toContain('-two\n+three');
  expect((await client.diff(id, { turnID })).diff).toContain('-one\n+two');
  expect((await client.diff(id, { all: true })).diff).toContain('-one\n+three');
  await expect(client.redo(id)).rejects.toMatchObject({ status: 409, code: 'nothing_to_undo' });
  await expect(client.undo(id, { only: ['b.txt'] })).rejects.toMatchObject({ status: 400 });
  await expect(client.undo(id, { turnID })).rejects.toMatchObject({ code: 'nothing_to_undo' });
  await client.undo(id);
  expect(readFileSync(file, 'utf8')).toBe('two\n');

  writeFileSync(file, 'mine\n');
  await expect(client.undo(id)).rejects.toMatchObject({
    status: 409,
    code: 'undo_conflict',
    paths: ['a.txt'],
  });
  const { savedTo } = await client.undo(id, { force: ['a.txt'] });
  expect([file, join(savedTo, 'a.txt')].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'one\n',
    'mine\n',
  ]);
  await expect(client.undo(id)).rejects.toMatchObject({ code: 'nothing_to_undo' });

  await expect(client.redo(id, { turnID: 'other' })).rejects.toMatchObject({ code: 'nothing_to_undo' });
  expect(routes.redo.output.parse(await client.redo(id, { turnID }))).toMatchObject({ turnID, notes: [] });
  expect(readFileSync(file, 'utf8')).toBe('mine\n');
});

test('a secret is in no reply, event or diff', async () => {
  const secret = 'key-"quoted"-12345';
  const { client, id, turn } = await serve([edit('one', secret), 'Done.'], { secrets: [secret] });
  const seen = [
    await turn(`Use ${secret}`),
    await client.messages(id),
    await client.diff(id),
    await client.listSessions(),
  ];
  for (const json of seen.map((reply) => JSON.stringify(reply))) {
    expect(json).toContain('[redacted]');
    expect(json).not.toContain('-12345');
  }
});
