import type { Command } from 'commander';
import { withCheckFlags, withConfinementFlags, withModelFlags } from '../flags.ts';

export function addAcpCommand(program: Command): void {
  withConfinementFlags(withModelFlags(withCheckFlags(program.command('acp')), 'turn'))
    .helpGroup('More:')
    .description('Be the agent of an editor, over the Agent Client Protocol on stdio')
    .option('--set-up', 'choose a model in this terminal, and exit')
    .action(async (flags) => (await import('./acp.ts')).acp(flags));
}
