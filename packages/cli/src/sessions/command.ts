import type { Command } from 'commander';
import { withFolderFlags } from '../flags.ts';

export function addSessionCommands(program: Command): void {
  withFolderFlags(program.command('diff'))
    .description("Show the last turn's changes in this folder")
    .option('-s, --session <id>', "that session's, in place of this folder's")
    .option('--raw', 'print a patch for git apply, with binary files and control codes')
    .option('--json', 'print the files and the diff as JSON')
    .action(async (flags) => (await import('./diff.ts')).showDiff(flags));

  withFolderFlags(program.command('undo'))
    .description("Take back the last turn's changes in this folder")
    .option('-s, --session <id>', "that session's, in place of this folder's")
    .option('-f, --force', 'also where a file has changed since; a copy is kept')
    .action(async (flags) => (await import('./undo.ts')).undo(flags));

  const sessions = program.command('sessions').description('List sessions, or show or remove one');
  sessions
    .command('list')
    .alias('ls')
    .description('List sessions, newest first (kerf sessions alone does this)')
    .option('--dir <folder>', "only that folder's")
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./list.ts')).listSessions(flags));
  sessions
    .command('show')
    .description('Print a session')
    .argument('<id>', 'its id, or the start of it')
    .option('--reasoning', "with the model's reasoning")
    .option('--json', 'print its state as JSON')
    .action(async (id, flags) => (await import('./show.ts')).showSession(id, flags));
  sessions
    .command('remove')
    .alias('rm')
    .description('Remove sessions, and free their snapshots')
    .argument('<id...>', 'their ids, or the starts of them')
    .action(async (ids) => (await import('./remove.ts')).removeSessions(ids));
}
