import { createKerf } from '@kerf/runtime';
import { KerfError } from '@kerf/schema';
import { abortOnInterrupt, EXIT } from '../exit.ts';
import type { AgentFlags, FolderFlags } from '../flags.ts';
import { kerfOptions } from '../kerf-options.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { VERSION } from '../version.ts';
/** Serves until the client closes stdin, or a signal comes. */
export async function serve(flags: FolderFlags & AgentFlags & { readOnly?: boolean }): Promise<void> {
  const options = kerfOptions(flags);
  using stopping = abortOnInterrupt();
  const kerf = await createKerf({ ...options, settings: prepare(flags), signal: stopping.signal });
  await kerf.serveMcp({
    readOnly: flags.readOnly,
    apply: flags.apply,
    version: VERSION,
    onError(error) {
      log.warn(error.message);
      if (error instanceof KerfError && error.code === 'mcp_too_large') process.exitCode = EXIT.failed;
    },
  });
}
