import { expect, test } from 'vitest';
import { openLocal } from '../test-support/open-local.ts';
import { setUp } from '../test-support/tool-cases.ts';

test('what the hook finds comes back with the edit', async () => {
  const afterEdit = ({ path, before, after }) => [{ path, line: 1, message: `${before} became ${after}` }];
  const { see } = await setUp(openLocal, {}, { afterEdit });
  expect(await see('write_file', { path: 'a', content: 'one' })).toContain('a:1: undefined became one');
  expect(await see('edit_file', { path: 'a', oldString: 'one', newString: 'two' })).toContain(
    'a:1: one became two',
  );
});

test('findings past the twentieth are counted', async () => {
  const afterEdit = () => Array(23).fill({ path: 'b', message: 'Broken' });
  const { call } = await setUp(openLocal, {}, { afterEdit });
  const { findings } = await call('write_file', { path: 'a', content: 'one' });
  expect(findings.slice(19).map(({ message }) => message)).toEqual(['Broken', 'Not listed: 3 more.']);
});

test('a hook that never ends is left, and the result says so', async () => {
  const { see } = await setUp(openLocal, {}, { afterEdit: () => new Promise(() => {}) });
  expect(await see('write_file', { path: 'a', content: 'one' })).toContain('a: Not checked');
});

test('a hook that fails does not fail the edit', async () => {
  const { call } = await setUp(openLocal, {}, { afterEdit: () => Promise.reject(new Error('Broken')) });
  expect(await call('write_file', { path: 'a', content: 'one' })).toEqual({ path: 'a', bytes: 3 });
});
