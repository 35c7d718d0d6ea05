import { appendFileSync } from 'node:fs';
import { temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { fileApprovals } from './approvals.ts';

test('a line that is not JSON is named once, and the others hold', async () => {
  const [file, said] = [`${temporaryFolder()}/approvals.json`, []];
  const store = fileApprovals(file, (text) => said.push(text));
  const approval = { action: 'shell', resource: 'make' };
  await store.add('/project', [approval]);
  appendFileSync(file, '\n{"version":1,}');
  expect([await store.list('/project'), await store.list('/project')]).toEqual([[approval], [approval]]);
  expect(said).toEqual([expect.stringContaining(`Line 3 of ${file}`)]);
});
