import type { Command } from 'commander';
import { withFolderFlags } from '../flags.ts';

export function addMcpCommand(program: Command): void {
  withFolderFlags(program.command('mcp'))
    .description("Serve Kerf's tools to another agent, over MCP on stdio")
    .option('--read-only', 'serve only the tools that change nothing')
    .action(async (flags) => (await import('./server/serve.ts')).serve(flags));
}
