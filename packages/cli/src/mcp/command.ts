import { type Command, Option } from 'commander';
import { positiveInteger, withFolderFlags, withRunSandboxFlags, withScopeFlag } from '../flags.ts';

const ADD_HELP = `
Examples:
  kerf mcp add memory -- npx -y @modelcontextprotocol/server-memory
  kerf mcp add tracker https://tracker.example.com/mcp

Scopes: local is yours in this folder, project is .mcp.json, and user is yours in every folder.`;

export function addMcpCommand(program: Command): void {
  const mcp = withScopeFlag(withRunSandboxFlags(withFolderFlags(program.command('mcp'))))
    .summary("Add, list and log in to MCP servers, or serve Kerf's tools")
    .description(
      "Serve Kerf's tools to another agent, over MCP on stdio. The subcommands manage other servers",
    )
    .option('--read-only', 'serve only the tools that change nothing')
    .action(async (flags) => (await import('./serve.ts')).serve(flags));
  const subcommand = (name: string): Command => withFolderFlags(mcp.command(name));
  const scope = (): Option =>
    new Option('-s, --scope <scope>', 'where it is saved').choices(['local', 'project', 'user']);
  // The folder's flags count on either side of the subcommand.
  const withFolder = <Flags>(flags: Flags): Flags => ({
    dir: mcp.opts().dir,
    trust: mcp.opts().trust,
    ...flags,
  });

  subcommand('add')
    .description('Add a server, by its URL or by the command that starts it')
    .usage('[options] <name> (<url> | -- <command> [args...])')
    .argument('<name>', 'what to call it')
    .argument('<target...>', 'a URL, or a command with its arguments')
    .addOption(scope().default('local'))
    .addOption(
      new Option('-t, --transport <type>', 'http for a URL by default').choices(['stdio', 'http', 'sse']),
    )
    .option('-e, --env <NAME=value>', 'a variable for a command; give it once for each', collect)
    .option('-H, --header <"Name: value">', 'a header for a URL; give it once for each', collect)
    .option('--client-id <id>', 'an OAuth client that was registered by hand')
    .option('--callback-port <port>', "the port in that client's redirect address", positiveInteger)
    .addHelpText('after', ADD_HELP)
    .action(async (name, target, flags) =>
      (await import('./manage.ts')).add(name, target, withFolder(flags)),
    );
  subcommand('list')
    .alias('ls')
    .description('Start each server, and show its state, tools and prompts')
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./manage.ts')).list(withFolder(flags)));
  subcommand('remove')
    .alias('rm')
    .description('Remove a server, and its login')
    .argument('<name>', "the server's name")
    .addOption(scope())
    .action(async (name, flags) => (await import('./manage.ts')).remove(name, withFolder(flags)));
  subcommand('login')
    .description('Log in to a server with OAuth, in the browser')
    .argument('<name>', "the server's name")
    .option('--no-browser', 'only print the address to open')
    .action(async (name, flags) => (await import('./manage.ts')).login(name, withFolder(flags)));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
