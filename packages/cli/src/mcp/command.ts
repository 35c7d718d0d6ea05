import type { Command } from 'commander';
import { withFolderFlags, withScopeFlag } from '../flags.ts';
import { withRunSandboxFlags } from '../sandbox/flags.ts';

export function addMcpCommand(program: Command): void {
  withScopeFlag(withRunSandboxFlags(withFolderFlags(program.command('mcp'))))
    .description("Serve Kerf's tools to another agent, over MCP on stdio")
    .option('--read-only', 'serve only the tools that change nothing')
    .action(async (flags) => (await import('./serve.ts')).serve(flags));
}
