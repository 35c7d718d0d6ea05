import { once } from 'node:events';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { callTool, temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { createSessions } from '../index.ts';
import { setUp, write } from '../test-support/set-up.ts';

const step = { type: 'step.finished', messageID: 'm' };
const done = { status: 'done', summary: 'Done.', diff: '' };

function backendOf(result, ...events) {
  async function code({ onEvent }) {
    events.forEach(onEvent);
    return result;
  }
  return { backend: { code } };
}

test('a session closed while it changes its equipment makes no more', async () => {
  const [freeing, freed] = [Promise.withResolvers(), Promise.withResolvers()];
  let made = 0;
  const sessions = createSessions({
    openWorkspace: ({ directory }) => openLocalWorkspace(directory),
    async equip() {
      made += 1;
      function dispose() {
        freeing.resolve();
        return freed.promise;
      }
      return { ...backendOf(done), permissions: {}, dispose };
    },
  });
  const session = await sessions.create({ directory: temporaryFolder() });
  await session.prompt('One');
  await session.idle();
  session.update({ agent: 'plan' });
  const prompted = session.prompt('Two');
  await freeing.promise;
  const closed = session.dispose();
  setTimeout(freed.resolve, 200);
  await expect(prompted).rejects.toMatchObject({ code: 'session_closed' });
  await closed;
  expect(made).toBe(1);
});

test.each([
  ['a verifier that leaves out a field', { verify: async () => ({ status: 'passed' }) }, 'failed'],
  ['a backend that gives no summary', backendOf({ status: 'stuck' }), 'failed'],
  [
    'a call with no input',
    backendOf(done, { ...step, parts: [{ type: 'tool-call', callID: 'c', tool: 't', input: undefined }] }),
    'done',
  ],
])('the log still opens after %s', async (_, equipment, status) => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.'], equipment);
  await agent.run();
  await agent.reopen();
  expect(agent.session.state.turns).toMatchObject([{ status }]);
});

test('an answer that throws fails its call, and leaves nothing waiting', async () => {
  const answer = () => {
    throw new Error('No terminal');
  };
  const script = [callTool('read_file', { path: '.env' }), { text: 'Slow.', chunkDelayMs: 5000 }];
  const agent = await setUp(script, { files: { '.env': 'A=1\n' }, answer });
  const [asked, finished] = [agent.next('permission.asked'), agent.next('tool.finished')];
  await agent.session.prompt('Go');
  expect((await finished).result.text).toBe('No terminal');
  expect(agent.session.reply((await asked).request.id, { reply: 'once' })).toBe(false);
});

test('an interrupt ends a turn whose verifier ignores it', async () => {
  const checking = Promise.withResolvers();
  function verify() {
    checking.resolve();
    return new Promise(() => {});
  }
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.'], { verify });
  await agent.session.prompt('Go');
  await checking.promise;
  await agent.session.interrupt();
  expect(agent.session.state.turns).toMatchObject([{ status: 'interrupted', files: [{ path: 'a.txt' }] }]);
});

test('a backend that outlives its interrupted turn is allowed nothing more', async () => {
  const started = Promise.withResolvers();
  function code({ authorize, signal }) {
    started.resolve(authorize);
    return once(signal, 'abort').then(() => signal.throwIfAborted());
  }
  const agent = await setUp([], { backend: { code } });
  await agent.session.prompt('Go');
  const authorize = await started.promise;
  await agent.session.interrupt();
  const traits = { readOnly: true, untrusted: false, outbound: false };
  await expect(authorize({ callID: 'c', tool: 't', input: {}, traits, requests: [] })).rejects.toThrow(
    /abort/,
  );
});
