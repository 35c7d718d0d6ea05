import { fileCases } from '../test-support/file-cases.ts';
import { openLocal } from '../test-support/open-local.ts';

fileCases(openLocal);
