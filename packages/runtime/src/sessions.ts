import { type Session, type Sessions, createSessions } from '@kerf/agent';
import type { Workspace } from '@kerf/sandbox';
import { type SessionInfo, applyEvents, ConfigError, emptyState, KerfError } from '@kerf/schema';
import { type Runtime, findAgent } from './options.ts';
import { realFolder } from './settings/folders.ts';
import { inspectSettings, loadSettings } from './settings/load.ts';
import { openFolder, openWorkspace } from './workspaces/open-workspace.ts';
import { type OpenedWorkspace, usesCopy } from './workspaces/policy.ts';
/** The one place where settings become sessions. They work in `opened`, or else in their own folders. */
export function sessionsIn(runtime: Runtime, opened?: OpenedWorkspace): Sessions {
  const { dataDirectory, env } = runtime.settings;
  // A bad setting is reported when a turn starts, and must not block an undo.
  const openHost = ({ directory }: SessionInfo): Promise<Workspace> =>
    openFolder({ ...inspectSettings(directory, env), dataDirectory });
  return createSessions({
    dataDirectory,
    openWorkspace: opened ? async () => opened.workspace : openHost,
    openHostWorkspace: opened?.isCopy ? undefined : openHost,
    async equip(info, workspace) {
      const { equip } = await import('./assembly/equip.ts');
      return equip({ ...runtime, settings: loadSettings(info.directory, env) }, info, workspace);
    },
  });
}

interface ManagedSessions {
  sessions: Sessions;
  /** `undefined` for a session without a sandbox. */
  workspaceOf(session: Session): OpenedWorkspace | undefined;
  dispose(): Promise<void>;
}

/** Opens each session under the sandbox policy, and keeps track of it until it is disposed of. */
export function manageSessions(runtime: Runtime): ManagedSessions {
  const { options, settings } = runtime;
  const store = sessionsIn(runtime);
  const active = new Map<Session, OpenedWorkspace | undefined>();
  let isDisposed = false;
  const disposedError = (): KerfError =>
    new KerfError('session_closed', 'This Kerf has been disposed of. Call createKerf again.');

  /** The sandbox opens first, so that one which can't start leaves no session behind. */
  async function start(
    directory: string | undefined,
    begin: (sessions: Sessions) => Promise<Session>,
  ): Promise<Session> {
    if (isDisposed) throw disposedError();
    const opened =
      options.sandbox && directory !== undefined
        ? await openWorkspace(
            {
              ...runtime,
              settings: { ...loadSettings(directory, settings.env), dataDirectory: settings.dataDirectory },
            },
            'run',
          )
        : undefined;
    if (opened?.isCopy)
      runtime.log.info(`Working on a ${options.sandbox?.repo ? 'clone' : 'copy'} in ${opened.workspace.id}.`);
    const session = await begin(opened ? sessionsIn(runtime, opened) : store).catch(
      async (error: unknown) => {
        await opened?.[Symbol.asyncDispose]();
        throw error;
      },
    );
    const close = session.dispose;
    async function dispose(): Promise<void> {
      await using _opened = opened;
      // A copy tries its removal again, and warns if that fails too.
      await close()
        .catch((error: unknown) => (opened?.isCopy ? undefined : Promise.reject(error)))
        .finally(() => active.delete(session));
    }
    active.set(Object.assign(session, { dispose, [Symbol.asyncDispose]: dispose }), opened);
    if (!isDisposed) return session;
    await dispose();
    throw disposedError();
  }

  return {
    sessions: {
      ...store,
      async create(details) {
        findAgent(runtime, details.agent);
        const directory = realFolder(details.directory);
        return start(directory, (sessions) => sessions.create({ ...details, directory }));
      },
      async open(id) {
        if (usesCopy(options.sandbox))
          throw new ConfigError(
            'A copy starts afresh and goes when its run ends, so no session can be carried on in one.',
          );
        const state = options.sandbox && applyEvents(emptyState(), await store.events(id));
        return start(state?.info.directory, (sessions) => sessions.open(id));
      },
    },
    workspaceOf: (session) => active.get(session),
    async dispose() {
      isDisposed = true;
      const results = await Promise.allSettled([...active.keys()].map((session) => session.dispose()));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    },
  };
}
