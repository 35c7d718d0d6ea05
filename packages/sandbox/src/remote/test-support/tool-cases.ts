import { TEST_IMAGES } from '@kerf/testing';
import { describe } from 'vitest';
import { fileCases } from '../../../../coding-tools/src/test-support/file-cases.ts';
import { searchCases } from '../../../../coding-tools/src/test-support/search-cases.ts';
import { shellCases } from '../../../../coding-tools/src/test-support/shell-cases.ts';
import { reusedWorkspace } from './workspaces.ts';

/** The coding tools' own cases, in each test image. */
export function toolCases(sandbox) {
  describe.each(Object.values(TEST_IMAGES))('%s', (image) => {
    const open = reusedWorkspace(() => sandbox({ image }));
    fileCases(open);
    shellCases(open);
    searchCases(open, { git: image === TEST_IMAGES.debian });
  });
}
