import type { Command } from 'commander';

export function addPermissionsCommand(program: Command): void {
  const permissions = program
    .command('permissions')
    .helpGroup('More:')
    .summary('List what "always" has allowed in this folder, or take it back')
    .description('List what the answer "always" has allowed in this folder, or take it back');
  const subcommand = (name: string): Command =>
    permissions
      .command(name)
      .option('--dir <folder>', 'the project folder (default: the current one)')
      .option('--json', 'print the grants as one array');

  subcommand('list')
    .alias('ls')
    .description('List the grants, each with its id (kerf permissions alone does this)')
    .action(async (flags) => (await import('./grants.ts')).list(flags));
  subcommand('revoke')
    .alias('rm')
    .description('Take grants back, so that they are asked about again')
    .argument('[id...]', 'the ids that the list shows')
    .option('--all', 'take back all of them')
    .action(async (ids, flags) => (await import('./grants.ts')).revoke(ids, flags));
}
