import { once } from 'node:events';
import { join } from 'node:path';
import { createKerf, type Kerf } from '@kerf/runtime';
import { loadSettings, type ModelSetUp, startModelSetUp } from '@kerf/runtime/settings';
import { messageOf } from '@kerf/schema/text';
import { type RunningServer, type ServerOptions, startServer } from '@kerf/server';
import { abortOnInterrupt, reportFailure } from '../exit.ts';
import type { AgentFlags, FolderFlags } from '../flags.ts';
import { kerfOptions } from '../kerf-options.ts';
import { log } from '../log.ts';
import { offerTrust, prepare } from '../settings/prepare.ts';

const NO_MODEL = { contextWindow: 0, maxOutputTokens: 0 };

interface ServeFlags extends FolderFlags, AgentFlags {
  port?: number;
  token?: string | false;
  json?: boolean;
}

/** Resolves once a signal has come and the turns have ended. */
export async function serve({ port, token, json, ...flags }: ServeFlags): Promise<void> {
  const settings = await offerTrust(prepare(flags));
  using stopping = abortOnInterrupt();
  await using kerf = await createKerf({
    ...kerfOptions(flags),
    settings,
    ask: 'wait',
    signal: stopping.signal,
  });
  // A Kerf checks models against the settings that it was made with, so a new one takes over when they change.
  let checker: Kerf = kerf;
  const setUp = (): Promise<ModelSetUp> => startModelSetUp(loadSettings(settings.directory, settings.env));
  const server = await startServer({
    sessions: kerf.sessions,
    agents: kerf.agents,
    model: await describeModel(kerf, flags.model !== undefined),
    resolveModel: async (model, directory) => (await checker.check({ model, directory })).model?.id ?? model,
    modelSetUp: {
      sources: async () => (await setUp()).sources,
      check: async (answers) => (await setUp()).check(answers),
      async save(answers) {
        (await setUp()).save(answers);
        const saved = loadSettings(settings.directory, settings.env);
        checker = await createKerf({ ...kerfOptions(flags), settings: saved });
        return { model: await describeModel(checker, true), secrets: saved.secrets };
      },
    },
    worktrees: kerf.worktrees,
    budget: { maxCostUsd: flags.maxCost },
    port,
    token,
    directory: settings.directory,
    // The build copies the page in beside the bundle.
    pageDirectory: join(import.meta.dirname, 'page'),
    secrets: settings.secrets,
    onError: reportFailure,
  });
  console.log(announcement(server, json));
  if (!stopping.signal.aborted) await once(stopping.signal, 'abort');
  await server.dispose();
}

/** The server starts even with incomplete model settings: sessions can still be read, and the page says how to set one. */
async function describeModel(kerf: Kerf, isNamed: boolean): Promise<ServerOptions['model']> {
  try {
    return (await kerf.check()).model ?? NO_MODEL;
  } catch (error) {
    if (isNamed) throw error;
    log.warn(messageOf(error));
    return NO_MODEL;
  }
}

function announcement({ url, token }: RunningServer, json: boolean | undefined): string {
  // After the #, the token is sent in no request and stands in no log.
  const link = token === undefined ? `${url}/` : `${url}/#${new URLSearchParams({ token })}`;
  if (json) return JSON.stringify({ url, token, link });
  return `Address  ${url}\nToken    ${token ?? '(none: any program on this machine can use it)'}\nOpen     ${link}`;
}
