import { routes } from '@kerf/protocol';
import { expect, test } from 'vitest';
import { ENDLESS, serve } from './test-support/serve.ts';

test('commands, files, a fork and an export fit their routes', async () => {
  const { client, id, turn } = await serve(['First answer.']);
  await turn('Hello');
  expect(routes.commands.output.parse(await client.commands(id))).toContainEqual(
    expect.objectContaining({ name: 'rewind' }),
  );
  expect(await client.findFiles(id, { query: 'atx' })).toEqual(['a.txt']);
  expect((await client.export(id, { format: 'html' })).text).toMatch(/<html.*First answer/s);
  const fork = routes.fork.output.parse(await client.fork(id));
  expect(await client.command(id, { line: '/etc/hosts is wrong' })).toEqual({});
  expect(await client.command(id, { line: '/rewind 1' })).toMatchObject({ result: { draft: 'Hello' } });
  expect(await client.messages(fork.id)).toContainEqual(expect.objectContaining({ text: 'Hello' }));
  await expect(client.command(id, { line: '/nonsense' })).rejects.toMatchObject({ status: 400 });
  await expect(client.command(id, { line: '/verify' })).rejects.toThrow('turned off');
  await expect(client.createSession({ directory: '.', worktree: true })).rejects.toMatchObject({
    status: 404,
  });
});

test('a prompt that is sent twice with one id counts once, and can be withdrawn while it waits', async () => {
  const { client, id, until } = await serve([ENDLESS]);
  const first = { text: 'Talk', inputID: 'first-input' };
  await client.prompt(id, first);
  await until('text.delta');
  const later = { text: 'Later', inputID: 'second-input', delivery: 'queue' };
  await Promise.all([first, later, later].map((input) => client.prompt(id, input)));
  expect((await client.getSession(id)).pendingInputs).toEqual([later]);
  expect(await client.withdraw(id, first.inputID)).toEqual({ withdrawn: false });
  expect(await client.withdraw(id, later.inputID)).toEqual({ withdrawn: true });
  expect((await client.getSession(id)).pendingInputs).toEqual([]);
});

test("a person's own command can be stopped while its request is open", async () => {
  const { client, id, until } = await serve();
  const running = client.shell(id, { command: 'echo begun; sleep 600' });
  await until('output.delta');
  await client.interrupt(id);
  expect(await running).toEqual({ output: 'begun\n' });
});
