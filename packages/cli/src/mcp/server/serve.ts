import { openLocalWorkspace } from '@kerf/sandbox-local';
import { traitsOf } from '@kerf/schema';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { permissionOptions } from '../../assembly/permission-options.ts';
import { defaultTools } from '../../assembly/tools.ts';
import type { FolderFlags } from '../../flags.ts';
import { onInterrupt } from '../../interrupts.ts';
import { log } from '../../log.ts';
import { VERSION } from '../../program.ts';
import { prepare, warnOfIgnored } from '../../settings/prepare.ts';
import { toolCaller } from './call-tool.ts';
import { describeTool } from './describe-tool.ts';

export interface McpFlags extends FolderFlags {
  readOnly?: boolean;
}

/** Serves until the client closes stdin, or a signal comes. */
export async function serve(flags: McpFlags): Promise<void> {
  const settings = prepare(flags);
  warnOfIgnored(settings);
  const ended = Promise.withResolvers<void>();
  using _interrupts = onInterrupt(ended.resolve);
  await using workspace = await openLocalWorkspace(settings.directory);

  const served = Object.entries(defaultTools(workspace, settings)).filter(
    ([, tool]) => !flags.readOnly || traitsOf(tool).readOnly,
  );
  const callTool = toolCaller(Object.fromEntries(served), {
    ...permissionOptions(settings, flags.readOnly ? 'plan' : 'build'),
    root: workspace.root,
    freePaths: [workspace.scratch],
    network: workspace.network,
    realpath: (path) => workspace.realpath(path),
    exec: (argv, options) => workspace.exec(argv, options),
  });

  function createServer(): Server {
    const instructions = `These tools work on the project in ${workspace.root}. Paths are relative to it.`;
    const server = new Server(
      { name: 'kerf', version: VERSION },
      { capabilities: { tools: {} }, instructions },
    );
    server.setRequestHandler('tools/list', async () => ({
      tools: await Promise.all(served.map(([name, tool]) => describeTool(name, tool))),
    }));
    server.setRequestHandler('tools/call', ({ params }, context) => callTool(params, context, server));
    return server;
  }

  const connection = serveStdio(createServer, { onerror: (error) => log.warn(error.message) });
  process.stdin.once('end', ended.resolve).once('close', ended.resolve);
  await ended.promise;
  await connection.close();
}
