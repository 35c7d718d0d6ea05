import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import {
  PROTOCOL_VERSION,
  type RouteInput,
  type RouteName,
  type RouteOutput,
  type SessionDetails,
  type SessionSummary,
} from '@kerf/protocol';
import { ConfigError, runningTurn, type SessionState, turnToUndo } from '@kerf/schema';
import { HttpError, invalidField } from './errors.ts';
import type { ServerOptions } from './options.ts';
import type { SessionHost } from './sessions/hosted-session.ts';

export type JsonRouteName = Exclude<RouteName, 'events'>;

/** A route has only those that its path names. */
export type PathParameters = Record<'id' | 'requestID', string>;

export type Handlers = {
  [Name in JsonRouteName]: (path: PathParameters, input: RouteInput<Name>) => Promise<RouteOutput<Name>>;
};

/** What each route does, apart from HTTP. */
export function createHandlers(host: SessionHost, options: ServerOptions): Handlers {
  const { sessions, agents, model, resolveModel, budget } = options;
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

  return {
    health: async () => ({
      status: 'ok',
      protocolVersion: PROTOCOL_VERSION,
      modelID: model.modelID ?? null,
      contextWindow: model.contextWindow,
      maxOutputTokens: model.maxOutputTokens,
      directory,
    }),
    agents: async () => agents.map(({ name, description }) => ({ name, description })),
    listSessions: async () =>
      (await sessions.list()).map((info) => ({ ...info, status: statusOf(host.peek(info.id)) })),
    async createSession(_, input) {
      checkAgent(input.agent);
      const folder = await existingFolder(directory, input.directory);
      const session = await sessions.create({
        directory: folder,
        model: await checkModel(input.model, folder),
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
    prompt: ({ id }, { text, delivery, attach }) =>
      host.get(id).use((session) => session.prompt(text, { delivery, attach, budget })),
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

function statusOf(state: SessionState | undefined): SessionSummary['status'] {
  if (!state || !runningTurn(state)) return 'idle';
  return state.pendingPermissions.length > 0 ? 'waiting' : 'running';
}

function detailsOf(state: SessionState): SessionDetails {
  const { info, messages: _, ...rest } = state;
  return { ...info, status: statusOf(state), ...rest };
}
