import { describe } from 'vitest';
import { hasBusyBox, openBare } from '../test-support/open-bare.ts';
import { openLocal } from '../test-support/open-local.ts';
import { searchCases } from '../test-support/search-cases.ts';

describe('with ripgrep', () => searchCases(openLocal));
describe('without ripgrep, with git', () => searchCases(openBare({ git: true })));
describe('without ripgrep or git', () => searchCases(openBare({}), { git: false }));
describe.skipIf(!hasBusyBox)('with BusyBox, where it is installed', () =>
  searchCases(openBare({ busyBox: true }), { git: false }),
);
