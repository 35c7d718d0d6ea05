import { join } from 'node:path';
import { libraryBuild } from '../../tsdown.base.ts';
import { copyGrammars } from './copy-grammars.ts';

export default {
  ...libraryBuild(),
  hooks: { 'build:done': () => copyGrammars(join(import.meta.dirname, 'dist')) },
};
