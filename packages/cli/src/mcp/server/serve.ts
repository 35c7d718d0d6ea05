import { once } from 'node:events';
import { traitsOf } from '@kerf/schema';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { permissionOptions } from '../../assembly/permission-options.ts';
import { defaultTools } from '../../assembly/tools.ts';
import { EXIT } from '../../exit.ts';
import type { FolderFlags } from '../../flags.ts';
import { abortOnInterrupt } from '../../interrupts.ts';
import { log } from '../../log.ts';
import { VERSION } from '../../program.ts';
import { checkSandboxFlags } from '../../sandbox/check-flags.ts';
import { prepare, warnOfIgnored } from '../../settings/prepare.ts';
import { wideFolderConcern } from '../../settings/wide-folder.ts';
import { isTooLarge } from '../too-large.ts';
import { toolCaller } from './call-tool.ts';
import { describeTool } from './describe-tool.ts';
import { openWorkplace, type WorkplaceFlags } from './workplace.ts';

export interface McpFlags extends FolderFlags, WorkplaceFlags {
  readOnly?: boolean;
  scope?: string[];
}

/** Serves until the client closes stdin, or a signal comes. */
export async function serve(flags: McpFlags): Promise<void> {
  checkSandboxFlags(flags);
  const settings = prepare(flags);
  warnOfIgnored(settings);
  using ended = abortOnInterrupt();
  await using workplace = await openWorkplace(settings, flags, ended.signal);
  const { workspace, instructions } = workplace;

  const served = Object.entries(defaultTools(workspace, settings)).filter(
    ([, tool]) => !flags.readOnly || traitsOf(tool).readOnly,
  );
  const writers = new Set(served.flatMap(([name, tool]) => (traitsOf(tool).readOnly ? [] : name)));
  const callTool = toolCaller(Object.fromEntries(served), {
    ...permissionOptions(settings, flags.readOnly ? 'plan' : 'build'),
    scope: flags.scope,
    root: workspace.root,
    rootConcern: wideFolderConcern(workspace.root),
    freePaths: [workspace.scratch],
    network: workspace.network,
    realpath: (path) => workspace.realpath(path),
    exec: (argv, options) => workspace.exec(argv, options),
  });

  function createServer(): Server {
    const server = new Server(
      { name: 'kerf', version: VERSION },
      { capabilities: { tools: {} }, instructions },
    );
    server.setRequestHandler('tools/list', async () => ({
      tools: await Promise.all(served.map(([name, tool]) => describeTool(name, tool))),
    }));
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const result = await callTool(params, context, server);
      if (writers.has(params.name)) await workplace.keepChanges();
      return result;
    });
    return server;
  }

  function onerror({ message }: Error): void {
    log.warn(message);
    if (isTooLarge(message)) process.exitCode = EXIT.failed;
  }

  const connection = serveStdio(createServer, { onerror });
  for (const event of ['end', 'close']) process.stdin.once(event, () => ended.abort());
  if (!ended.signal.aborted) await once(ended.signal, 'abort');
  await connection.close();
}
