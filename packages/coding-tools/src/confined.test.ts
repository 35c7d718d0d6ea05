import { openLocalWorkspace } from '@kerf/sandbox-local';
import { hasBubblewrap, temporaryFolder } from '@kerf/testing';
import { describe } from 'vitest';
import { fileCases } from './test-support/file-cases.ts';
import { gitCases } from './test-support/git-cases.ts';
import { searchCases } from './test-support/search-cases.ts';
import { shellCases } from './test-support/shell-cases.ts';

const open = () => openLocalWorkspace(temporaryFolder(), { confine: true });

describe.skipIf(!hasBubblewrap())('confined (skipped where bubblewrap does not run)', () => {
  for (const cases of [fileCases, searchCases, gitCases, shellCases]) cases(open);
});
