import { type RouteInput, type RouteName, type RouteOutput, routes, type StreamEvent } from '@kerf/protocol';
import { parseOptions } from '@kerf/schema/parse';
import { z } from 'zod';
import { type ClientOptions, readJSON, send } from './connection.ts';
import { type EventsOptions, followEvents } from './follow-events.ts';

type Reply<Name extends RouteName> = Promise<RouteOutput<Name>>;

/** A method for each route. Each rejects with a `RequestError`. */
export interface Client {
  health(): Reply<'health'>;
  agents(): Reply<'agents'>;
  modelSources(): Reply<'modelSources'>;
  checkModelSource(input: RouteInput<'checkModelSource'>): Reply<'checkModelSource'>;
  setModel(input: RouteInput<'setModel'>): Reply<'setModel'>;
  listSessions(): Reply<'listSessions'>;
  createSession(input: RouteInput<'createSession'>): Reply<'createSession'>;
  getSession(id: string): Reply<'getSession'>;
  updateSession(id: string, input: RouteInput<'updateSession'>): Reply<'updateSession'>;
  deleteSession(id: string): Reply<'deleteSession'>;
  messages(id: string): Reply<'messages'>;
  prompt(id: string, input: RouteInput<'prompt'>): Reply<'prompt'>;
  withdraw(id: string, inputID: string): Reply<'withdraw'>;
  commands(id: string): Reply<'commands'>;
  command(id: string, input: RouteInput<'command'>): Reply<'command'>;
  shell(id: string, input: RouteInput<'shell'>): Reply<'shell'>;
  findFiles(id: string, input?: RouteInput<'findFiles'>): Reply<'findFiles'>;
  fork(id: string, input?: RouteInput<'fork'>): Reply<'fork'>;
  export(id: string, input?: RouteInput<'export'>): Reply<'export'>;
  interrupt(id: string): Reply<'interrupt'>;
  /** Reconnects by itself, with no gap and no repeat. It throws only for a refusal, such as a wrong token. */
  events(id: string, options?: EventsOptions): AsyncGenerator<StreamEvent>;
  permissions(id: string): Reply<'permissions'>;
  reply(id: string, requestID: string, input: RouteInput<'reply'>): Reply<'reply'>;
  diff(id: string, input?: RouteInput<'diff'>): Reply<'diff'>;
  undo(id: string, input?: RouteInput<'undo'>): Reply<'undo'>;
  redo(id: string, input?: RouteInput<'redo'>): Reply<'redo'>;
  worktreeChanges(id: string): Reply<'worktreeChanges'>;
  bringBack(id: string): Reply<'bringBack'>;
  removeWorktree(id: string, input?: RouteInput<'removeWorktree'>): Reply<'removeWorktree'>;
}

const optionsSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  token: z
    .string()
    .regex(/^[!-~]*$/, 'Must be printable ASCII with no spaces')
    .optional(),
  fetch: z.function().optional(),
});

export function createClient(options: ClientOptions): Client {
  parseOptions('createClient', optionsSchema, options);

  async function call<Name extends RouteName>(
    name: Name,
    parameters?: Record<string, string>,
    input?: RouteInput<Name> & object,
  ): Reply<Name> {
    const response = await send(options, routes[name], { parameters, input });
    // Not parsed with the schema, which would drop or refuse what a newer server adds.
    return (await readJSON(response)) as RouteOutput<Name>;
  }

  return {
    health: () => call('health'),
    agents: () => call('agents'),
    modelSources: () => call('modelSources'),
    checkModelSource: (input) => call('checkModelSource', {}, input),
    setModel: (input) => call('setModel', {}, input),
    listSessions: () => call('listSessions'),
    createSession: (input) => call('createSession', {}, input),
    getSession: (id) => call('getSession', { id }),
    updateSession: (id, input) => call('updateSession', { id }, input),
    deleteSession: (id) => call('deleteSession', { id }),
    messages: (id) => call('messages', { id }),
    prompt: (id, input) => call('prompt', { id }, input),
    withdraw: (id, inputID) => call('withdraw', { id, inputID }),
    commands: (id) => call('commands', { id }),
    command: (id, input) => call('command', { id }, input),
    shell: (id, input) => call('shell', { id }, input),
    findFiles: (id, input) => call('findFiles', { id }, input),
    fork: (id, input) => call('fork', { id }, input),
    export: (id, input) => call('export', { id }, input),
    interrupt: (id) => call('interrupt', { id }),
    events: (id, eventsOptions = {}) => followEvents(options, id, eventsOptions),
    permissions: (id) => call('permissions', { id }),
    reply: (id, requestID, input) => call('reply', { id, requestID }, input),
    diff: (id, input) => call('diff', { id }, input),
    undo: (id, input) => call('undo', { id }, input),
    redo: (id, input) => call('redo', { id }, input),
    worktreeChanges: (id) => call('worktreeChanges', { id }),
    bringBack: (id) => call('bringBack', { id }),
    removeWorktree: (id, input) => call('removeWorktree', { id }, input),
  } satisfies Client & Record<RouteName, unknown>;
}
