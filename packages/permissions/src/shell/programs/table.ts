import { BUILTINS } from './builtins.ts';
import { find } from './find.ts';
import { git } from './git/git.ts';
import type { ProgramAnalyser } from './program.ts';
import { READERS } from './readers.ts';
import { SEARCHERS } from './searchers.ts';
import { TEXT_EDITORS } from './text-editors.ts';
import { WRAPPERS } from './wrappers.ts';
import { WRITERS } from './writers.ts';

/** The programs whose arguments are understood. A key may hold several names. */
export const PROGRAMS: ReadonlyMap<string, ProgramAnalyser> = new Map(
  [BUILTINS, READERS, SEARCHERS, TEXT_EDITORS, WRAPPERS, WRITERS, { find, 'git hub': git }]
    .flatMap((programs) => Object.entries(programs))
    .flatMap(([names, program]) => names.split(' ').map((name) => [name, program] as const)),
);
