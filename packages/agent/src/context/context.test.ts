import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';
import { windowLimits } from './window-limits.ts';

const isSummary = (request) => request.toolNames.length === 0;
const wholeText = (request) => request.messages.map(({ text }) => text).join('\n');
const count = (text, word) => text.split(word).length - 1;
const files = {
  'AGENTS.md': 'Indent with tabs.\n',
  'big.txt': 'A line of ordinary words, as a file has them.\n'.repeat(60),
  'wide.txt': '这是一行普通的中文文字，用来填满上下文窗口。\n'.repeat(40),
};

/** Reads a file `steps` times, and answers each request for a summary with `summary`. */
function reading(steps, { path = 'big.txt', summary = (_) => 'It was read often.', usage = undefined } = {}) {
  let taken = 0;
  return (request) => {
    if (isSummary(request)) return summary(request);
    if (taken++ === 0)
      return callTool('todowrite', { todos: [{ content: 'Count the lines', status: 'pending' }] });
    return taken > steps ? 'Done.' : { ...callTool('read_file', { path }), usage };
  };
}

test('each request extends the last, over turns and a resume', async () => {
  const agent = await setUp([callTool('read_file', { path: 'big.txt' }), 'One.', 'Two.', 'Three.'], {
    files,
  });
  await agent.run('First');
  await agent.run('Second');
  await agent.reopen();
  await agent.run('Third');
  const bodies = agent.server.requests.map(({ body }) => body);
  for (const [index, body] of bodies.slice(1).entries()) {
    expect(JSON.stringify(body.tools)).toBe(JSON.stringify(bodies[0].tools));
    expect(body.messages.slice(0, bodies[index].messages.length)).toEqual(bodies[index].messages);
  }
  expect(bodies[0].messages[0].content).not.toContain(agent.directory);
  expect(count(wholeText(agent.server.requests.at(-1)), 'Indent with tabs.')).toBe(1);
  expect(count(wholeText(agent.server.requests.at(-1)), 'Today is')).toBe(1);
});

test('instructions are sent again once they change, and never with a file that may not be read', async () => {
  const agent = await setUp(['One.', 'Two.'], { files: { ...files, '.env': 'TOKEN=hidden\n' } });
  await agent.run();
  writeFileSync(join(agent.directory, 'AGENTS.md'), 'Indent with spaces.\n\n@.env\n');
  await agent.run();
  expect(wholeText(agent.server.requests[1])).toContain('Indent with spaces.');
  expect(wholeText(agent.server.requests[1])).not.toContain('hidden');
});

test('the reserve and the kept end follow the window', () => {
  expect(windowLimits(128_000, 8192)).toMatchObject({ reserve: 20_000, kept: 8000 });
  expect(windowLimits(200_000, 32_000)).toMatchObject({ reserve: 32_000, usable: 168_000 });
  expect(windowLimits(12_000, 8192)).toMatchObject({ reserve: 3000, kept: 1200 });
});

describe('compaction', () => {
  test('in a small window is rare, and the task, the to-do list and the instructions survive', async () => {
    const agent = await setUp(reading(40), { files, contextWindow: 12_000 });
    expect((await agent.run('Count the lines of big.txt')).status).toBe('done');
    const { requests } = agent.server;
    expect(requests.filter(isSummary).length).toBeGreaterThan(1);
    expect(requests.filter(isSummary).length).toBeLessThan(12);
    expect(Math.max(...requests.map(({ bytes }) => bytes / 4))).toBeLessThan(12_000);
    const last = wholeText(requests.at(-1));
    for (const kept of [
      'Count the lines of big.txt',
      '[ ] Count the lines',
      'Indent with tabs.',
      'read often',
    ]) {
      expect(count(last, kept), kept).toBe(1);
    }
  });

  test('comes in time for Chinese where no usage is reported', async () => {
    const agent = await setUp(reading(25, { path: 'wide.txt', usage: false }), {
      files,
      contextWindow: 12_000,
    });
    await agent.run();
    // A token for each Chinese character, and one for four others.
    const tokens = (text) => text.length / 4 + (text.match(/[^\0-\x7f]/g)?.length ?? 0) * 0.75;
    expect(Math.max(...agent.server.requests.map(({ body }) => tokens(JSON.stringify(body))))).toBeLessThan(
      12_000,
    );
  });

  test('follows the reported usage', async () => {
    const agent = await setUp(reading(3, { usage: { input: 120_000 } }), { files });
    await agent.run();
    expect(agent.session.state.epoch).toBeGreaterThan(0);
  });

  test.each([
    ['empty', () => ' '],
    ['refused', () => ({ status: 400, message: 'No' })],
    ['filtered', () => ({ text: 'I cannot.', finishReason: 'content_filter' })],
  ])('leaves the history as it was when the summary is %s', async (_, summary) => {
    const agent = await setUp(reading(12, { summary }), { files, contextWindow: 12_000 });
    expect((await agent.run()).status).toBe('done');
    expect(agent.server.requests.some(isSummary)).toBe(true);
    expect(agent.session.state.epoch).toBe(0);
  });

  test('trims a history that is too long for the summary request', async () => {
    const summary = ({ bytes }) => (bytes > 6000 ? { status: 400, message: 'prompt is too long' } : 'Short.');
    const agent = await setUp(reading(10, { summary }), { files });
    await agent.run();
    expect(await agent.session.compact()).toBe(true);
    expect(agent.server.requests.at(-1).bytes).toBeLessThan(6000);
  });

  test.each([
    "This model's maximum context length is 8192 tokens",
    'prompt is too long: 210000 tokens > 200000 maximum',
    'the request exceeds the available context size, try increasing it',
    'Your request exceeded model token limit: 8192',
    'Range of input length should be [1, 30720]',
  ])('follows the refusal "%s"', async (message) => {
    const script = reading(14);
    const agent = await setUp(
      (request) => (request.bytes > 30_000 ? { status: 400, message } : script(request)),
      { files },
    );
    expect((await agent.run()).status).toBe('done');
    expect(agent.session.state.epoch).toBeGreaterThan(0);
  });
});

test('a result too long for the window is cut, and its whole can be read without asking', async () => {
  const long = {
    'long.txt': Array.from({ length: 1500 }, (_, line) => `line ${line} of a long file\n`).join(''),
  };
  const agent = await setUp(
    ({ last }, index) =>
      [
        callTool('read_file', { path: 'long.txt' }),
        callTool('read_file', { path: /is in (\S+)\.\]/.exec(last)?.[1], offset: 700, limit: 100 }),
      ][index] ?? 'Done.',
    { files: long, contextWindow: 16_000 },
  );
  await agent.run();
  expect(agent.server.requests[1].last).not.toContain('line 750 ');
  expect(agent.server.requests[2].last).toContain('line 750 ');
});
