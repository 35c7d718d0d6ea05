import { type Command, InvalidArgumentError, Option } from 'commander';
import { withFolderFlags } from '../flags.ts';

export function addSessionCommands(program: Command): void {
  withFolderFlags(program.command('diff'))
    .description("Show the last turn's changes in this folder")
    .option('-s, --session <id>', "that session's, in place of this folder's")
    .option('--all', "all that the turn's session changed")
    .option('--raw', 'print a patch for git apply, with binary files and control codes')
    .option('--json', 'print the files and the diff as JSON')
    .action(async (flags) => (await import('./changes.ts')).showDiff(flags));

  withRestoreFlags(program.command('undo'))
    .description("Take back the last turn's changes in this folder")
    .argument('[file...]', 'only these files or folders')
    .action(async (files, flags) => (await import('./changes.ts')).restore('undo', files, flags));

  withRestoreFlags(program.command('redo'))
    .description('Take back the last undo in this folder')
    .action(async (flags) => (await import('./changes.ts')).restore('redo', [], flags));

  const sessions = program
    .command('sessions')
    .description('List sessions, show, fork, export or remove one, or free space');
  sessions
    .command('list')
    .alias('ls')
    .description('List sessions, newest first (kerf sessions alone does this)')
    .option('--dir <folder>', "only that folder's")
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./manage.ts')).listSessions(flags));
  sessions
    .command('show')
    .description('Print a session')
    .argument('<id>', 'its id, or the start of it')
    .option('--reasoning', "with the model's reasoning")
    .option('--json', 'print its state as JSON')
    .action(async (id, flags) => (await import('./manage.ts')).showSession(id, flags));
  sessions
    .command('fork')
    .description('Copy a session into a new one, to go on from there')
    .argument('<id>', 'its id, or the start of it')
    .option('--turns <count>', 'copy only this many turns, from its start', count)
    .option('--json', 'print the new session as JSON, with its id')
    .action(async (id, flags) => (await import('./manage.ts')).forkSession(id, flags));
  sessions
    .command('export')
    .description('Print a session as Markdown, or as one HTML file')
    .argument('<id>', 'its id, or the start of it')
    .addOption(
      new Option('--format <format>', "markdown by default, or as --output's name ends").choices([
        'markdown',
        'html',
      ]),
    )
    .addOption(new Option('--html', 'the same as --format html').implies({ format: 'html' }))
    .option('-o, --output <file>', 'write it to this file, which must be new')
    .action(async (id, flags) => (await import('./manage.ts')).exportSession(id, flags));
  sessions
    .command('remove')
    .alias('rm')
    .description('Remove sessions, and free their snapshots')
    .argument('<id...>', 'their ids, or the starts of them')
    .action(async (ids) => (await import('./manage.ts')).removeSessions(ids));
  sessions
    .command('prune')
    .description('Free snapshots, and the copies that undo keeps for old sessions')
    .option('--older-than <days>', 'how long a session must have been unused; 0 frees all', days, 30)
    .action(async (flags) => (await import('./manage.ts')).pruneSessions(flags));
}

function withRestoreFlags(command: Command): Command {
  return withFolderFlags(command)
    .option('-s, --session <id>', "that session's, in place of this folder's")
    .option(
      '--keep <file>',
      'leave this file or folder as it is; repeat it',
      (file, files: string[] = []) => [...files, file],
    )
    .option('-f, --force', 'also where a file has changed since; that can be taken back');
}

function count(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, such as 3.');
}

function days(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of days, such as 7.');
}
