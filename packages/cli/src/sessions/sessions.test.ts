import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';

test('sessions are listed newest first, shown and removed', async () => {
  const { kerf, cwd } = await setUp([bash('echo hello'), 'First \x1b[2J answer.', 'Second answer.']);
  await kerf(['run', 'first task']);
  await kerf(['run', 'second task']);

  const listed = JSON.parse(String((await kerf(['sessions', '--json'])).stdout));
  expect(listed).toMatchObject([{ title: 'second task', directory: cwd }, { title: 'first task' }]);
  const { id } = listed[1];
  expect((await kerf(['sessions'])).stdout).toMatch(new RegExp(`\n${id}  first task   \\d{4}-.* ${cwd}$`));
  expect((await kerf(['sessions', 'show', id])).stdout).toContain(
    '> first task\n\n✓ Run echo hello\nFirst ␛[2J answer.',
  );

  expect((await kerf(['sessions', 'rm', 'missing', id])).exitCode).toBe(2);
  expect(JSON.parse(String((await kerf(['sessions', '--json'])).stdout))).toEqual([listed[0]]);
});
