import { expect, test } from 'vitest';
import { setUp, write } from '../test-support/set-up.ts';

const rules = (bytes) => `${'Keep each function short. '.repeat(bytes / 26)}The last rule.`;
const notices = ({ session }) =>
  session.state.messages.flatMap(({ role, text }) => (role === 'notice' ? [text] : []));

test('an AGENTS.md of 36 KB is sent whole', async () => {
  const agent = await setUp(['Done.'], { files: { 'AGENTS.md': rules(36_000) } });
  await agent.run();
  expect(agent.server.requests[0].messages.map(({ text }) => text).join()).toContain(rules(36_000));
  expect(notices(agent)).toEqual([]);
});

test('the person is told, once, of each file of instructions that is past a limit', async () => {
  const files = { 'AGENTS.md': rules(200_000), 'CLAUDE.md': rules(100_000), 'src/AGENTS.md': rules(200_000) };
  const agent = await setUp([write('src/a', ''), 'Done.', 'Again.'], { files, contextWindow: 32_000 });
  await agent.run();
  await agent.run();
  expect(notices(agent)).toEqual([
    expect.stringContaining(': AGENTS.md is over the limit of 128 KiB'),
    expect.stringContaining(": CLAUDE.md is too long for the model's context window"),
    expect.stringContaining(': src/AGENTS.md is over the limit of 128 KiB'),
  ]);
});
