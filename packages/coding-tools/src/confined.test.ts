import { readdirSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { hasBubblewrap, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { codingTools } from './index.ts';
import { fileCases } from './test-support/file-cases.ts';
import { gitCases } from './test-support/git-cases.ts';
import { searchCases } from './test-support/search-cases.ts';
import { shellCases } from './test-support/shell-cases.ts';

const open = () => openLocalWorkspace(temporaryFolder(), { confine: true });

describe.skipIf(!hasBubblewrap())('confined (skipped where bubblewrap does not run)', () => {
  for (const cases of [fileCases, searchCases, gitCases, shellCases]) cases(open);
});

test.skipIf(!hasBubblewrap())('searching and listing a repository start no sandbox', async () => {
  const root = await temporaryProject({ 'a.txt': 'needle\n' }, { git: true });
  await using workspace = await openLocalWorkspace(root, { confine: true });
  const { grep, list_files } = codingTools(workspace);
  const call = { toolCallId: 'call', messages: [] };
  expect(JSON.stringify(await grep.execute({ pattern: 'needle' }, call))).toContain('a.txt');
  expect((await list_files.execute({}, call)).files).toEqual(['a.txt']);
  expect(readdirSync(`${workspace.scratch}/..`)).toEqual(['files']);
});
