import type { Command } from 'commander';
import { withSessionFlags } from '../flags.ts';

export function addChatCommand(program: Command): void {
  withSessionFlags(program.command('chat'))
    .description('Talk to the agent in the terminal (kerf alone does this)')
    .action(async (flags) => (await import('./chat.ts')).chat(flags));
}
