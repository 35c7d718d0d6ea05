import { once } from 'node:events';
import { type AcpServer, serveAcp } from '@kerf/acp-server';
import { createKerf } from '@kerf/runtime';
import { ConfigError } from '@kerf/schema';
import { abortOnInterrupt } from '../exit.ts';
import type { AgentFlags } from '../flags.ts';
import { kerfOptions } from '../kerf-options.ts';
import { log, redacted } from '../log.ts';
import { offerTrust, prepare } from '../settings/prepare.ts';
import { canAsk } from '../terminal/paint.ts';
import { VERSION } from '../version.ts';

/** Resolves once the editor has gone or a signal has come, and the turns have ended. */
export async function acp({ setUp, ...flags }: AgentFlags & { setUp?: boolean }): Promise<void> {
  const settings = prepare({});
  if (setUp) {
    if (!canAsk()) throw new ConfigError('--set-up needs a terminal.');
    await (await import('../conversation/set-up-model.ts')).setUpModel(await offerTrust(settings));
    return;
  }
  using stopping = abortOnInterrupt();
  const options = kerfOptions(flags);

  // Editors hide an agent's stderr.
  function warn(message: string): void {
    log.warn(message);
    server.warn(redacted(message));
  }

  /** The settings are read afresh, as the person may just have changed them. */
  async function missing(directory: string): Promise<string | undefined> {
    await using fresh = await createKerf({ ...options, directory, backend: options.backend ?? 'agent' });
    return await fresh.check().then(
      () => undefined,
      (error: unknown) => (error instanceof ConfigError ? redacted(error.message) : Promise.reject(error)),
    );
  }

  await using kerf = await createKerf({
    ...options,
    settings,
    ask: 'wait',
    log: { ...log, warn },
    signal: stopping.signal,
  });
  await using server: AcpServer = serveAcp({
    sessions: kerf.sessions,
    info: { name: 'kerf', title: 'Kerf', version: VERSION },
    budget: { maxCostUsd: flags.maxCost },
    setUp: { missing, args: ['--set-up'] },
  });
  if (!stopping.signal.aborted) await Promise.race([server.closed, once(stopping.signal, 'abort')]);
}
