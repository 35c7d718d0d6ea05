import { type AskClient, serveMcpTools } from '@kerf/mcp';
import { createGuard } from '@kerf/permissions';
import { KerfError, traitsOf } from '@kerf/schema';
import type { ToolSet } from 'ai';
import { permissionOptions } from '../assembly/permission-options.ts';
import { defaultTools } from '../assembly/tools.ts';
import { EXIT } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { abortOnInterrupt } from '../interrupts.ts';
import { log } from '../log.ts';
import { VERSION } from '../program.ts';
import { checkSandboxFlags } from '../sandbox/check-flags.ts';
import { prepare, warnOfIgnored } from '../settings/prepare.ts';
import { wideFolderConcern } from '../settings/wide-folder.ts';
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
  const guarded = (ask: AskClient): ToolSet =>
    createGuard({
      ...permissionOptions(settings, flags.readOnly ? 'plan' : 'build'),
      ask,
      scope: flags.scope,
      root: workspace.root,
      rootConcern: wideFolderConcern(workspace.root),
      freePaths: [workspace.scratch],
      network: workspace.network,
      realpath: (path) => workspace.realpath(path),
      exec: (argv, options) => workspace.exec(argv, options),
    }).wrap(Object.fromEntries(served));

  await serveMcpTools(guarded, {
    name: 'kerf',
    version: VERSION,
    instructions,
    signal: ended.signal,
    afterCall: (name) => (writers.has(name) ? workplace.keepChanges() : undefined),
    onError(error) {
      log.warn(error.message);
      if (error instanceof KerfError && error.code === 'mcp_too_large') process.exitCode = EXIT.failed;
    },
  });
}
