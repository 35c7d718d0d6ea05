import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { ListedSession } from '@kerf/agent';
import {
  type Health,
  PROTOCOL_VERSION,
  type RouteInput,
  type RouteName,
  type RouteOutput,
  type SessionDetails,
  type SessionSummary,
} from '@kerf/protocol';
import { ConfigError, runningTurn, type SessionState, turnToUndo } from '@kerf/schema';
import { HttpError, invalidField } from './errors.ts';
import { BODY_MAX_BYTES } from './http/read-input.ts';
import type { ServerOptions } from './options.ts';
import type { SessionHost } from './sessions/hosted-session.ts';

export type JsonRouteName = Exclude<RouteName, 'events'>;

/** A route has only those that its path names. */
export type PathParameters = Record<'id' | 'requestID' | 'inputID', string>;

export type Handlers = {
  [Name in JsonRouteName]: (path: PathParameters, input: RouteInput<Name>) => Promise<RouteOutput<Name>>;
};

/** What each route does, apart from HTTP. */
export function createHandlers(
  host: SessionHost,
  options: ServerOptions,
  hide: (secrets: readonly string[]) => void,
): Handlers {
  const { sessions, agents, resolveModel, budget } = options;
  let { model } = options;
  const directory = resolve(options.directory ?? '.');

  function checkAgent(agent: string | undefined): void {
    const names = agents.map(({ name }) => name);
    if (agent !== undefined && !names.includes(agent)) {
      throw invalidField('agent', `Must be one of ${names.join(', ')}`);
    }
  }

  async function checkModel(name: string | undefined, folder: string): Promise<string | undefined> {
    if (name === undefined || !resolveModel) return name;
    return resolveModel(name, folder).catch((error: unknown) => {
      throw error instanceof ConfigError ? invalidField('model', error.message.replace(/\.$/, '')) : error;
    });
  }

  function offered<Name extends 'modelSetUp' | 'worktrees'>(name: Name): NonNullable<ServerOptions[Name]> {
    const given = options[name];
    if (!given) throw new HttpError('not_found', `This server was started without ${name}.`);
    return given;
  }

  const health = async (): Promise<Health> => ({
    status: 'ok',
    protocolVersion: PROTOCOL_VERSION,
    modelID: model.modelID ?? null,
    contextWindow: model.contextWindow,
    maxOutputTokens: model.maxOutputTokens,
    directory,
  });

  function summaryOf(info: ListedSession, state = host.peek(info.id)): SessionSummary {
    const found = options.worktrees?.find(info.directory);
    const worktree = found && { mainDirectory: found.mainDirectory, branch: found.branch };
    return { ...info, status: state ? statusOf(state) : (info.status ?? 'idle'), worktree };
  }

  function detailsOf(state: SessionState): SessionDetails {
    const { info, messages: _, ...rest } = state;
    return { ...summaryOf(info, state), ...rest };
  }

  const folderOf = async (id: string): Promise<string> => (await host.get(id).read()).info.directory;

  /** The session's folder, once no turn is changing it. A fork shares its folder. */
  async function idleFolderOf(id: string): Promise<string> {
    const folder = await folderOf(id);
    const sharing = (await sessions.list()).filter((info) => info.directory === folder);
    const states = await Promise.all(sharing.map((info) => host.get(info.id).read()));
    if (states.some(runningTurn))
      throw new HttpError(
        'session_busy',
        'A turn is running in the worktree. Wait for it, or stop it first.',
      );
    return folder;
  }

  return {
    health,
    modelSources: async () => offered('modelSetUp').sources(),
    checkModelSource: async (_, answers) => offered('modelSetUp').check(answers),
    async setModel(_, answers) {
      const saved = await offered('modelSetUp').save(answers);
      hide(saved.secrets ?? []);
      model = saved.model;
      return health();
    },
    agents: async () => agents.map(({ name, description }) => ({ name, description })),
    listSessions: async () => (await sessions.list()).map((info) => summaryOf(info)),
    async createSession(_, input) {
      checkAgent(input.agent);
      const folder = await existingFolder(directory, input.directory);
      const name = await checkModel(input.model, folder);
      const session = await sessions.create({
        directory: input.worktree ? (await offered('worktrees').create(folder)).directory : folder,
        model: name,
        title: oneLine(input.title),
        agent: input.agent ?? agents[0]?.name,
      });
      await session.dispose();
      return detailsOf(session.state);
    },
    getSession: async ({ id }) => detailsOf(await host.get(id).read()),
    updateSession: ({ id }, { title, agent, model: name }) =>
      host.get(id).use(async (session) => {
        checkAgent(agent);
        session.update({
          title: oneLine(title),
          agent,
          model: await checkModel(name, session.state.info.directory),
        });
        return detailsOf(session.state);
      }),
    async deleteSession({ id }) {
      await host.get(id).remove();
      return { id };
    },
    messages: async ({ id }) => (await host.get(id).read()).messages,
    async prompt({ id }, { text, uploads: encoded, ...rest }) {
      if (Buffer.byteLength(JSON.stringify(text)) > BODY_MAX_BYTES)
        throw new HttpError(
          'too_large',
          `The text is over ${BODY_MAX_BYTES} bytes. Put long text in a file.`,
        );
      const uploads = encoded?.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
      return host.get(id).use((session) => session.prompt(text, { ...rest, uploads, budget }));
    },
    withdraw: ({ id, inputID }) => host.get(id).use((session) => ({ withdrawn: session.withdraw(inputID) })),
    commands: async ({ id }) => sessions.commands(await folderOf(id)),
    command: ({ id }, { line }) =>
      host.get(id).hold(async (session) => ({ result: await session.command(line, { budget }) })),
    shell: ({ id }, { command }) => host.get(id).hold((session) => session.shell(command)),
    findFiles: async ({ id }, { query = '' }) => sessions.findFiles(await folderOf(id), query),
    fork: async ({ id }, { turns }) => summaryOf(await sessions.fork(id, { turns })),
    export: async ({ id }, { format }) => ({ text: await sessions.export(id, format) }),
    interrupt: ({ id }) =>
      host.get(id).use(async (session) => {
        await session.interrupt();
        return detailsOf(session.state);
      }),
    permissions: async ({ id }) => (await host.get(id).read()).pendingPermissions,
    async reply({ id, requestID }, answer) {
      if (await host.get(id).use((session) => session.reply(requestID, answer))) return { requestID };
      const events = await sessions.events(id);
      throw events.some((event) => event.type === 'permission.asked' && event.request.id === requestID)
        ? new HttpError('already_answered', 'That request has been answered, or its turn has ended.')
        : new HttpError('not_found', `This session has no request ${requestID}. List the pending ones.`);
    },
    async diff({ id }, { turnID, all }) {
      const { turns } = await host.get(id).read();
      if (turnID !== undefined && !turns.some((turn) => turn.id === turnID)) {
        throw new HttpError('not_found', `This session has no turn ${turnID}. Its details list the turns.`);
      }
      return (await sessions.diff(id, turnID, { all })) ?? { turnID, files: [], diff: '' };
    },
    undo: ({ id }, { turnID, ...choice }) =>
      host.get(id).use(async (session) => {
        if (turnID !== undefined && turnID !== turnToUndo(session.state)?.id) {
          throw new HttpError('nothing_to_undo', 'Only the last turn whose changes stand can be undone.');
        }
        const undone = await session.undo(choice);
        if (!undone)
          throw new HttpError('nothing_to_undo', 'No turn of this session has changes left to undo.');
        return undone;
      }),
    redo: ({ id }, { turnID, ...choice }) =>
      host.get(id).use(async (session) => {
        if (turnID !== undefined && turnID !== session.state.undos?.at(-1)?.turnID) {
          throw new HttpError('nothing_to_undo', 'Only the last undo can be redone.');
        }
        const redone = await session.redo(choice);
        if (!redone) throw new HttpError('nothing_to_undo', 'This session has no undo to take back.');
        return redone;
      }),
    worktreeChanges: ({ id }) => folderOf(id).then((folder) => offered('worktrees').changes(folder)),
    bringBack: ({ id }) => idleFolderOf(id).then((folder) => offered('worktrees').bringBack(folder)),
    async removeWorktree({ id }, { force }) {
      const folder = await idleFolderOf(id);
      await offered('worktrees').remove(folder, { force });
      await host.get(id).release();
      return { id };
    },
  };
}

function oneLine(title: string | undefined): string | undefined {
  return title?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

async function existingFolder(base: string, directory: string): Promise<string> {
  const path = resolve(base, directory.replace(/^~(?=$|\/)/, homedir));
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory()) throw invalidField('directory', `There is no folder at ${path}`);
  return realpath(path);
}

function statusOf(state: SessionState): SessionSummary['status'] {
  if (!runningTurn(state)) return 'idle';
  return state.pendingPermissions.length > 0 ? 'waiting' : 'running';
}
