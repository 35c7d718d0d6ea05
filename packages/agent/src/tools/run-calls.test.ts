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
