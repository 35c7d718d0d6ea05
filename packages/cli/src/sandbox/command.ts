import { type Command, Option } from 'commander';
import { SANDBOXES } from './flags.ts';

export function addSandboxCommand(program: Command): void {
  const sandbox = program.command('sandbox').description('List or remove workspaces that were left behind');
  const subcommand = (name: string): Command =>
    sandbox
      .command(name)
      .addOption(new Option('--sandbox <name>', 'look only there').choices(['local', ...SANDBOXES]))
      .option('--namespace <name>', "the cluster's namespace (default: the kubeconfig's)")
      .option('--owner <name>', "whose workspaces (default: this user's name)");

  subcommand('list')
    .alias('ls')
    .description('List those on this machine, in Docker and in the cluster (kerf sandbox alone does this)')
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./leftovers.ts')).listSandboxes(flags));
  subcommand('prune')
    .description('Remove those that have expired, or whose kerf has ended')
    .option('--all', 'remove those in use too')
    .action(async (flags) => (await import('./leftovers.ts')).pruneSandboxes(flags));
}
