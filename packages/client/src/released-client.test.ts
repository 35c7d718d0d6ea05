import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, serveKerf, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { applyEvents, createClient, emptyState, routes } from './fixtures/client-0.1.0.mjs';

test("the client of 0.1.0 uses each of its routes on today's server, and each reply fits its own schema", async () => {
  const model = await startModelServer([
    callTool('edit_file', { path: 'a.txt', oldString: 'one', newString: 'two' }),
    'Changed.',
  ]);
  onTestFinished(model.dispose);
  const permissions = [{ action: 'edit', resource: '*', effect: 'ask' }];
  const cwd = await temporaryProject({
    'a.txt': 'one\n',
    '.kerf/settings.json': JSON.stringify({ permissions }),
  });
  await using kerf = await serveKerf([], { cwd, env: { ...model.env, HOME: temporaryFolder() } });
  const client = createClient({ url: kerf.url, token: kerf.token });
  const unused = new Set(Object.keys(routes));
  async function call(name, ...given) {
    unused.delete(name);
    return routes[name].output.parse(await client[name](...given));
  }

  expect(await call('health')).toMatchObject({ protocolVersion: 1, modelID: 'scripted' });
  expect(await call('agents')).toContainEqual(expect.objectContaining({ name: 'plan' }));
  const { id } = await call('createSession', { directory: '.' });
  await call('updateSession', id, { title: 'Old' });
  await call('prompt', id, { text: 'Change it' });
  const events = [];
  for await (const event of client.events(id)) {
    if (event.seq) events.push(event);
    if (event.type === 'turn.finished') break;
    if (event.type !== 'permission.asked') continue;
    expect(await call('listSessions')).toMatchObject([{ title: 'Old', status: 'waiting' }]);
    await call('reply', id, (await call('permissions', id))[0].id, { reply: 'once' });
  }
  expect(applyEvents(emptyState(), events).turns).toMatchObject([{ status: 'done', summary: 'Changed.' }]);
  expect(await call('messages', id)).toContainEqual(expect.objectContaining({ text: 'Change it' }));
  expect((await call('diff', id)).diff).toContain('+two');
  await call('undo', id);
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('one\n');
  await expect(client.undo(id)).rejects.toMatchObject({ code: 'nothing_to_undo' });
  await call('interrupt', id);
  expect((await call('getSession', id)).turns).toMatchObject([{ undone: true }]);
  await call('deleteSession', id);
  expect([...unused]).toEqual(['events']);
});
