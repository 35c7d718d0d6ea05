import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { setUp, write } from '../test-support/set-up.ts';

test('each edit is logged with its own diff, unless that is very long', async () => {
  const edit = (oldString, newString) => callTool('edit_file', { path: 'a.txt', oldString, newString }).calls;
  const script = [
    { calls: [...edit('one', 'two'), ...edit('two', 'three')] },
    write('b.txt', 'b\n'.repeat(40_000)),
    'Done.',
  ];
  const { run, calls } = await setUp(script, { files: { 'a.txt': 'zero\none\n' } });
  await run();
  expect(calls().map(({ result }) => [result?.status, result?.view?.diff?.replace(/^[^@]*/, '')])).toEqual([
    ['ok', '@@ -1,2 +1,2 @@\n zero\n-one\n+two\n'],
    ['ok', '@@ -1,2 +1,2 @@\n zero\n-two\n+three\n'],
    ['ok', undefined],
  ]);
});

test("a guarded file's other lines stay out of an edit's result, and so out of an export", async () => {
  const script = [
    callTool('edit_file', { path: '.env', oldString: 'A=1', newString: 'A=2' }),
    write('a.txt', 'two\n'),
    'Done.',
  ];
  const { run, calls, read, sessions, session } = await setUp(script, {
    files: { '.env': 'A=1\nB=guarded-text\n', 'a.txt': 'one\n' },
    answer: () => ({ reply: 'once' }),
  });
  await run();
  expect(read('.env')).toContain('A=2');
  expect(JSON.stringify(calls()) + (await sessions.export(session.id, 'html'))).not.toContain('guarded-text');
  expect(JSON.stringify(calls()).match(/-one/g)).toHaveLength(1);
});
