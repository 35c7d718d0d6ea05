import { createSessions, type Session, type Sessions } from '@kerf/agent';
import type { Workspace } from '@kerf/sandbox';
import { ConfigError, KerfError, type SessionInfo } from '@kerf/schema';
import { withExtensions } from './assembly/extensions.ts';
import { findAgent, type Runtime } from './options.ts';
import { realFolder } from './settings/folders.ts';
import { inspectSettings, loadSettings } from './settings/load.ts';
import { traced } from './telemetry/traced.ts';
import { openFolder, openWorkspace } from './workspaces/open-workspace.ts';
import { loggedPolicy, type OpenedWorkspace, resolvePolicy, usesCopy } from './workspaces/policy.ts';

/** The one place where settings become sessions. They work in `opened`, or else in their own folders. */
export function sessionsIn(runtime: Runtime, opened?: OpenedWorkspace): Sessions {
  const { dataDirectory, env } = runtime.settings;
  // A bad setting is reported when a turn starts, and must not block an undo.
  const openHost = ({ directory }: SessionInfo): Promise<Workspace> =>
    openFolder({ ...inspectSettings(directory, env), dataDirectory });
  const sandboxes = new WeakMap<Workspace, OpenedWorkspace>();
  const sessions = createSessions({
    dataDirectory,
    async openWorkspace(info) {
      const sandbox = opened ?? (await reopen(runtime, info));
      sandboxes.set(sandbox.workspace, sandbox);
      return sandbox.workspace;
    },
    openHostWorkspace: opened?.isCopy ? undefined : openHost,
    async commands(directory) {
      const { sessionCommands } = await import('./assembly/commands.ts');
      return sessionCommands(await inFolder(runtime, realFolder(directory)));
    },
    async equip(info, workspace, client) {
      const { equip } = await import('./assembly/equip.ts');
      const sandbox = sandboxes.get(workspace) as OpenedWorkspace;
      const settings = loadSettings(info.directory, env);
      // The person chose the editor's servers in the editor, so they need no trust.
      const mcpServers = { ...client?.mcpServers, ...settings.mcpServers };
      return equip({ ...runtime, settings: { ...settings, mcpServers } }, info, sandbox);
    },
  });
  if (!opened) return traced(runtime, sessions);
  return traced(runtime, {
    ...sessions,
    create: (details) => sessions.create({ ...details, sandbox: loggedPolicy(opened.policy) }),
  });
}

/** The same Kerf, with the settings of a session's own folder. */
function inFolder(runtime: Runtime, directory: string): Promise<Runtime> {
  const { env, dataDirectory } = runtime.settings;
  return withExtensions({ ...runtime, settings: { ...loadSettings(directory, env), dataDirectory } });
}

/** Opens a session's folder under the policy in its log, as far as the options don't change it. */
async function reopen(
  parent: Runtime,
  { id, directory, sandbox: earlier }: SessionInfo,
): Promise<OpenedWorkspace> {
  const runtime = await inFolder(parent, directory);
  const given = runtime.options.sandbox;
  if (earlier && usesCopy(earlier) && !given?.kind) {
    const place = earlier.repo ? `a clone of ${earlier.repo}` : `a copy in a ${earlier.kind} container`;
    throw new ConfigError(
      `Session ${id} worked on ${place}, which went when its run ended, so it can't go on there. Start a new session, or pass --sandbox confined to go on in ${directory} itself.`,
    );
  }
  const policy = resolvePolicy(given, runtime.settings, earlier);
  if (policy.kind === 'local' && !given?.kind && runtime.settings.values.KERF_SANDBOX !== 'local')
    runtime.log.warn(
      'This session goes on unconfined, as it began. To change that, pass --sandbox confined.',
    );
  return openWorkspace(runtime, policy, 'run');
}

interface ManagedSessions {
  sessions: Sessions;
  /** `undefined` for a session whose folder is opened only when a turn needs it. */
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

  async function start(
    open: (() => Promise<OpenedWorkspace>) | undefined,
    begin: (sessions: Sessions) => Promise<Session>,
  ): Promise<Session> {
    if (isDisposed) throw disposedError();
    const opened = await open?.();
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
        const directory = realFolder(details.directory);
        if (details.agent)
          findAgent(
            await withExtensions({ ...runtime, settings: { ...settings, directory } }),
            details.agent,
          );
        const policy = resolvePolicy(options.sandbox, inspectSettings(directory, settings.env));
        // A sandbox that was demanded opens first, so that one which can't start leaves no session behind.
        const isDemanded = usesCopy(policy) || (policy.kind === 'confined' && !policy.fallback);
        return start(
          isDemanded
            ? async () => openWorkspace(await inFolder(runtime, directory), policy, 'run')
            : undefined,
          (sessions) =>
            sessions.create({
              ...details,
              directory,
              effort: details.effort ?? options.effort,
              sandbox: policy,
            }),
        );
      },
      async open(id, given) {
        if (usesCopy(options.sandbox))
          throw new ConfigError(
            'A copy starts afresh and goes when its run ends, so no session can be carried on in one.',
          );
        return start(undefined, (sessions) => sessions.open(id, given));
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
