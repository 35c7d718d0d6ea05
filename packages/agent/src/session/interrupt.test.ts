import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';

const texts = (turn) => turn.returnedInputs?.map(({ text }) => text);

test("an interrupt keeps a command's output, for the person and the model", async () => {
  const agent = await setUp([bash('echo he""re; echo wro""ng >&2; sleep 300'), 'Seen.']);
  let live = '';
  agent.session.subscribe((event) => {
    if (event.type === 'output.delta') live += event.text;
  });
  await agent.session.prompt('Go');
  await expect.poll(() => live, { timeout: 30_000 }).toContain('wrong');
  await agent.session.interrupt();
  await agent.reopen();
  expect(agent.calls()[0].result).toMatchObject({
    status: 'interrupted',
    output: { printed: expect.stringContaining('here') },
  });
  await agent.run('What did it print?');
  const { text } = agent.server.requests[1].messages.find(({ role }) => role === 'tool');
  for (const word of ['interrupted', 'here', 'wrong']) expect(text).toContain(word);
});

test('an interrupt keeps the words so far, but not those of an attempt that broke off', async () => {
  const slow = { text: `The cause is in the parser. ${'More. '.repeat(400)}`, chunkDelayMs: 50 };
  const agent = await setUp([{ text: 'A lost attempt. '.repeat(20), breakOff: true }, slow, 'Going on.']);
  const retried = agent.next('step.retrying');
  await agent.session.prompt('Explain');
  await retried;
  await agent.next('text.delta');
  await agent.session.interrupt();
  await agent.reopen();
  expect(agent.session.state.turns[0].status).toBe('interrupted');
  await agent.run('Go on');
  const said = agent.server.requests[2].messages.filter(({ role }) => role === 'assistant');
  expect(said).toMatchObject([{ text: expect.stringMatching(/^The cause is/) }]);
  expect(said[0].text.length).toBeLessThan(slow.text.length);
});

test('after an interrupt, waiting input goes back to the person, and only later input starts a turn', async () => {
  const agent = await setUp([bash('sleep 300'), 'Answered.']);
  const started = agent.next('tool.started');
  await agent.session.prompt('Go');
  await started;
  await agent.session.prompt('Queued', { delivery: 'queue' });
  await agent.session.prompt('Steering');
  await Promise.all([agent.session.interrupt(), agent.session.prompt('Afterwards')]);
  await agent.session.idle();
  await agent.reopen();
  expect(agent.session.state.turns.map(texts)).toEqual([['Queued', 'Steering'], undefined]);
  expect(agent.session.state.pendingInputs).toEqual([]);
  expect(agent.server.requests[1].last).toBe('Afterwards');
  expect(JSON.stringify(agent.server.requests[1].body.messages)).not.toMatch(/Queued|Steering/);
});

test('after a failed turn, queued input goes back to the person', async () => {
  const agent = await setUp(async (_, index) => {
    if (index > 0) return { status: 400, message: 'Refused' };
    await agent.session.prompt('Deploy it', { delivery: 'queue' });
    return callTool('list_files');
  });
  const turn = await agent.run();
  expect([turn.status, texts(turn)]).toEqual(['failed', ['Deploy it']]);
  expect(agent.session.state).toMatchObject({ turns: [turn], pendingInputs: [] });
});

test('closing a session in mid-turn leaves nothing queued to start with the next prompt', async () => {
  const agent = await setUp([bash('sleep 300'), 'Answered.']);
  const started = agent.next('tool.started');
  await agent.session.prompt('Go');
  await started;
  await agent.session.prompt('Queued', { delivery: 'queue' });
  await agent.reopen();
  await agent.run('Something else');
  expect(agent.session.state.turns.map(texts)).toEqual([['Queued'], undefined]);
});
