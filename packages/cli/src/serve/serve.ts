import { once } from 'node:events';
import { join } from 'node:path';
import { createSessions } from '@kerf/agent';
import { AGENTS } from '@kerf/permissions';
import { messageOf } from '@kerf/schema/utils';
import { type RunningServer, type ServerOptions, startServer } from '@kerf/server';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import { reportFailure } from '../exit.ts';
import type { CheckFlags, FolderFlags } from '../flags.ts';
import { abortOnInterrupt } from '../interrupts.ts';
import { log } from '../log.ts';
import { chooseModel } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import { offerTrust, prepare, warnOfIgnored } from '../settings/prepare.ts';
import { askingInWideFolders } from '../settings/wide-folder.ts';

const NO_MODEL = { contextWindow: 0, maxOutputTokens: 0 };

interface ServeFlags extends FolderFlags, CheckFlags {
  port?: number;
  token?: string | false;
  json?: boolean;
}

/** Resolves once a signal has come and the turns have ended. */
export async function serve({ port, token, json, ...flags }: ServeFlags): Promise<void> {
  const settings = await offerTrust(prepare(flags));
  warnOfIgnored(settings);
  using stopping = abortOnInterrupt();
  const server = await startServer({
    sessions: createSessions(askingInWideFolders(sessionsOptions(settings, flags, stopping))),
    agents: AGENTS,
    model: describeModel(settings),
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

/** Half a model is no reason not to start: sessions can still be read, and the page says how to set one. */
function describeModel(settings: Settings): ServerOptions['model'] {
  try {
    const choice = chooseModel(settings);
    if (!choice) return NO_MODEL;
    const { modelID, contextWindow, maxOutputTokens } = choice;
    return { modelID, contextWindow, maxOutputTokens };
  } catch (error) {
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
