import { Argument, type Command, Option } from 'commander';
import { positiveInteger, withConfinementFlags, withFolderFlags, withScopeFlag, YES_FLAG } from '../flags.ts';

const SYMBOL = 'a name, such as total or Cart.total';
const IN = ['--in <file>', 'the file, or file:line, that defines it'] as const;
const DRY_RUN = ['--dry-run', 'print the diff, and change nothing'] as const;

const VERIFY_HELP = `
Exit codes: 0 passed, 1 failed, 2 bad usage or settings, 3 no checks or not all ran, 130 interrupted.`;

/** The commands that need no model. */
export function addInsightCommands(program: Command): void {
  const add = (name: string, description: string): Command =>
    withFolderFlags(program.command(name))
      .helpGroup('Code:')
      .description(description)
      .option('--json', 'print the answer as one line of JSON');
  const questions = (): Promise<typeof import('./questions.ts')> => import('./questions.ts');
  const changes = (): Promise<typeof import('./changes.ts')> => import('./changes.ts');

  add('profile', "Show the project's languages, commands and uncommitted files").action(async (flags) =>
    (await questions()).profile(flags),
  );
  add('symbols', 'List symbols: all, those with a name, or those in a file or folder')
    .argument('[name-or-path]', `${SYMBOL}, a file or a folder`)
    .option('--in <path>', 'only in that file or folder')
    .action(async (name, flags) => (await questions()).symbols(name, flags));
  add('refs', 'Show where a symbol is defined and used')
    .argument('<symbol>', SYMBOL)
    .option(...IN)
    .action(async (name, flags) => (await questions()).refs(name, flags));
  add('impact', 'List the files and tests that depend on a file or a symbol')
    .argument('<file-or-symbol>', `a file, a folder or ${SYMBOL}`)
    .option(...IN)
    .addOption(new Option('--mermaid', 'draw the graph').conflicts('json'))
    .action(async (name, flags) => (await questions()).impact(name, flags));
  add('trace', 'Show the call paths that reach a symbol')
    .argument('<symbol>', SYMBOL)
    .option(...IN)
    .action(async (name, flags) => (await questions()).trace(name, flags));
  add('dead', 'List the code that nothing uses').action(async (flags) => (await questions()).dead(flags));
  withScopeFlag(add('duplicates', 'List functions that repeat each other, or merge identical ones'))
    .option('--min-tokens <n>', 'leave out shorter functions (default: 40)', positiveInteger)
    .option('--merge <symbol>', 'keep this function, and remove its identical copies')
    .option(...IN)
    .option(...DRY_RUN)
    .action(async (flags) =>
      flags.merge === undefined
        ? (await questions()).duplicates(flags)
        : (await changes()).merge(flags.merge, flags),
    );
  withScopeFlag(add('rename', 'Rename a symbol in every file, or change nothing if a place is unsure'))
    .argument('<old>', SYMBOL)
    .argument('<new>', 'its new name')
    .option(...IN)
    .option(...DRY_RUN)
    .action(async (name, to, flags) => (await changes()).rename(name, to, flags));
  withConfinementFlags(add('verify', "Run the project's own checks"))
    .addArgument(
      new Argument('[mode]', 'full builds and tests; quick only builds')
        .choices(['quick', 'full'])
        .default('full'),
    )
    .option(...YES_FLAG)
    .addHelpText('after', VERIFY_HELP)
    .action(async (mode, flags) => (await changes()).verify(mode, flags));
}
