import {
  commandInfoSchema,
  commandResultSchema,
  deliverySchema,
  fileChangeSchema,
  messageSchema,
  permissionAnswerSchema,
  permissionRequestSchema,
} from '@kerf/schema';
import { z } from 'zod';
import {
  agentSchema,
  changesSchema,
  type ErrorCode,
  healthSchema,
  modelSourceSchema,
  restoredSchema,
  sessionDetailsSchema,
  sessionSummarySchema,
  streamEventSchema,
} from './bodies.ts';

/** One HTTP route, with the schemas of its input and output. */
export interface Route {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Under `/api`, with parameters in braces. */
  path: string;
  summary: string;
  /** The query of a GET, and the JSON body of anything else. */
  input?: z.ZodObject;
  /** The JSON reply, or each event of a stream. */
  output: z.ZodType;
  stream?: true;
  /** The largest body, where that is not 1 MiB. */
  maxBytes?: number;
  /** Besides those that any route may give. */
  errors?: readonly ErrorCode[];
}

const filled = z.string().regex(/\S/, 'Must not be empty');
const title = filled.max(200);
const model = filled.max(1000).optional().describe('`provider/name`. It does the work from the next turn.');
const modelAnswers = z.object({
  source: filled.max(200),
  address: z.string().max(4096).optional(),
  key: z.string().max(16_384).optional().describe('No route gives it back.'),
});
const paths = z.array(z.string().min(1));
const restoreInput = z.object({
  force: z
    .union([z.boolean(), paths])
    .optional()
    .describe('Replace files that have changed since: all, or these.'),
  keep: paths.optional().describe('Leave these files or folders as they are.'),
  turnID: filled.optional().describe('Refuse unless this is that turn.'),
});

/** Every route, by the name of the client's method for it. */
export const routes = {
  health: { method: 'GET', path: '/health', summary: 'The server and its model', output: healthSchema },
  agents: { method: 'GET', path: '/agents', summary: 'The agents', output: z.array(agentSchema) },
  modelSources: {
    method: 'GET',
    path: '/model/sources',
    summary: 'Where a first model can run, and what each place needs',
    output: z.array(modelSourceSchema),
    errors: ['not_found', 'config'],
  },
  checkModelSource: {
    method: 'POST',
    path: '/model/check',
    summary: 'Ask a source for its models. Nothing is saved',
    input: modelAnswers,
    output: z.object({ models: z.array(z.string()).optional(), problem: z.string().optional() }),
    errors: ['not_found', 'config'],
  },
  setModel: {
    method: 'POST',
    path: '/model',
    summary: "Save a model, with its address and key, in the user's settings",
    input: modelAnswers.extend({ model: filled.max(1000) }),
    output: healthSchema,
    errors: ['not_found', 'config'],
  },
  listSessions: {
    method: 'GET',
    path: '/sessions',
    summary: 'The sessions, newest first',
    output: z.array(sessionSummarySchema),
  },
  createSession: {
    method: 'POST',
    path: '/sessions',
    summary: 'Start a session in a folder',
    input: z.object({
      directory: filled.max(4096),
      title: title.optional(),
      agent: filled.optional(),
      model,
      worktree: z.boolean().optional().describe('Work in a new git worktree of that folder.'),
    }),
    output: sessionDetailsSchema,
    errors: ['not_found', 'config', 'sandbox'],
  },
  getSession: {
    method: 'GET',
    path: '/sessions/{id}',
    summary: 'All of a session but its messages',
    output: sessionDetailsSchema,
  },
  updateSession: {
    method: 'PATCH',
    path: '/sessions/{id}',
    summary: 'Change the title, the agent or the model',
    input: z
      .object({ title: title.optional(), agent: filled.optional(), model })
      .refine((change) => change.title ?? change.agent ?? change.model, {
        path: ['title'],
        error: 'Give a title, an agent or a model',
      }),
    output: sessionDetailsSchema,
    errors: ['session_busy'],
  },
  deleteSession: {
    method: 'DELETE',
    path: '/sessions/{id}',
    summary: 'End any turn, and delete the session',
    output: z.object({ id: z.string() }),
    errors: ['session_busy'],
  },
  messages: {
    method: 'GET',
    path: '/sessions/{id}/messages',
    summary: 'The messages that the log adds up to',
    output: z.array(messageSchema),
  },
  prompt: {
    method: 'POST',
    path: '/sessions/{id}/prompt',
    summary: 'Send input. The reply comes as soon as it is logged',
    input: z.object({
      text: filled,
      delivery: deliverySchema.optional(),
      attach: z
        .array(filled.max(4096))
        .max(20)
        .optional()
        .describe("Files to send, by path from the session's folder. `@path` in `text` does the same."),
      uploads: z
        .array(z.object({ name: filled.max(255), base64: z.base64() }))
        .max(20)
        .optional()
        .describe('Files that have no path, such as a pasted image.'),
      inputID: z
        .string()
        .regex(/^[\w-]{8,64}$/)
        .optional()
        .describe('An id of your own. A second request with it sends nothing, so a retry is safe.'),
    }),
    maxBytes: 28 * 1024 * 1024,
    output: z.object({ inputID: z.string() }),
    errors: ['session_busy', 'config', 'sandbox'],
  },
  withdraw: {
    method: 'DELETE',
    path: '/sessions/{id}/inputs/{inputID}',
    summary: 'Take back input that waits',
    output: z.object({ withdrawn: z.boolean().describe('False when a turn has taken it.') }),
    errors: ['session_busy'],
  },
  commands: {
    method: 'GET',
    path: '/sessions/{id}/commands',
    summary: 'What can be typed as `/name`',
    output: z.array(commandInfoSchema),
    errors: ['config'],
  },
  command: {
    method: 'POST',
    path: '/sessions/{id}/command',
    summary: 'Run a line such as `/rewind`, `/verify` or `/effort high`',
    input: z.object({ line: filled }),
    output: z.object({
      result: commandResultSchema.optional().describe('Absent for a line that should be sent as a prompt.'),
    }),
    errors: ['session_busy', 'config', 'sandbox'],
  },
  shell: {
    method: 'POST',
    path: '/sessions/{id}/shell',
    summary: "Run a command of the person's own, unconfined. The model sees its output with the next message",
    input: z.object({ command: filled }),
    output: z.object({ exitCode: z.number().optional(), output: z.string() }),
    errors: ['session_busy', 'config', 'sandbox'],
  },
  findFiles: {
    method: 'GET',
    path: '/sessions/{id}/files',
    summary: "The folder's files that best match a fuzzy search",
    input: z.object({ query: z.string().max(1000).optional() }),
    output: z.array(z.string()),
    errors: ['sandbox'],
  },
  fork: {
    method: 'POST',
    path: '/sessions/{id}/fork',
    summary: 'Copy the session, or its first turns, into a new one',
    input: z.object({ turns: z.int().min(0).optional() }),
    output: sessionSummarySchema,
  },
  export: {
    method: 'GET',
    path: '/sessions/{id}/export',
    summary: 'The conversation and its changes, as Markdown or as one HTML file',
    input: z.object({ format: z.enum(['markdown', 'html']).optional() }),
    output: z.object({ text: z.string() }),
  },
  interrupt: {
    method: 'POST',
    path: '/sessions/{id}/interrupt',
    summary: 'End the turn. The reply comes once it has ended',
    output: sessionDetailsSchema,
    errors: ['session_busy'],
  },
  events: {
    method: 'GET',
    path: '/sessions/{id}/events',
    summary: 'The events with a `seq` above `after` or `Last-Event-ID`, then new ones as they come',
    input: z.object({
      after: z.coerce.number<number>('Must be the seq of an event').int().min(0).optional(),
    }),
    output: streamEventSchema,
    stream: true,
  },
  permissions: {
    method: 'GET',
    path: '/sessions/{id}/permissions',
    summary: 'The requests that wait for an answer',
    output: z.array(permissionRequestSchema),
  },
  reply: {
    method: 'POST',
    path: '/sessions/{id}/permissions/{requestID}/reply',
    summary: 'Answer a request. The first answer counts',
    input: permissionAnswerSchema,
    output: z.object({ requestID: z.string() }),
    errors: ['not_found', 'already_answered', 'session_busy'],
  },
  diff: {
    method: 'GET',
    path: '/sessions/{id}/diff',
    summary: 'The changes of a turn: by default, the last that changed files',
    input: z.object({
      turnID: filled.optional(),
      all: z.stringbool().optional().describe('All of the changes that stand, in place of one turn’s.'),
    }),
    output: changesSchema,
    errors: ['not_found', 'nothing_to_undo', 'sandbox'],
  },
  undo: {
    method: 'POST',
    path: '/sessions/{id}/undo',
    summary: 'Take back the last turn that changed files and still stands',
    input: restoreInput.extend({
      only: paths.min(1).optional().describe('Take back only these. The rest of the turn still stands.'),
    }),
    output: restoredSchema,
    errors: ['nothing_to_undo', 'undo_conflict', 'session_busy', 'sandbox'],
  },
  redo: {
    method: 'POST',
    path: '/sessions/{id}/redo',
    summary: 'Take back the last undo',
    input: restoreInput,
    output: restoredSchema,
    errors: ['nothing_to_undo', 'undo_conflict', 'session_busy', 'sandbox'],
  },
  worktreeChanges: {
    method: 'GET',
    path: '/sessions/{id}/worktree',
    summary: "The changes in the session's worktree that have not been brought back",
    output: changesSchema.pick({ files: true, diff: true }),
    errors: ['not_found', 'sandbox'],
  },
  bringBack: {
    method: 'POST',
    path: '/sessions/{id}/worktree/bring-back',
    summary: 'Make those changes in the main folder, all or none',
    output: z.object({
      files: z.array(fileChangeSchema),
      sessionID: z.string().optional().describe('The session in the main folder whose turn can undo them.'),
    }),
    errors: ['not_found', 'worktree_conflict', 'session_busy', 'config', 'sandbox'],
  },
  removeWorktree: {
    method: 'DELETE',
    path: '/sessions/{id}/worktree',
    summary: 'Delete the worktree. Its sessions can still be read',
    input: z.object({
      force: z.boolean().optional().describe('Even with changes that were not brought back.'),
    }),
    output: z.object({ id: z.string() }),
    errors: ['not_found', 'worktree_conflict', 'session_busy', 'sandbox'],
  },
} as const satisfies Record<string, Route>;

/** The name of a route in `routes`. */
export type RouteName = keyof typeof routes;

/** The query or the body that a route takes. */
export type RouteInput<Name extends RouteName> = (typeof routes)[Name] extends { input: infer Schema }
  ? z.output<Schema>
  : undefined;

/** The reply of a route, or each event of its stream. */
export type RouteOutput<Name extends RouteName> = z.output<(typeof routes)[Name]['output']>;

/** The whole path of a route, with each parameter replaced by what `fill` gives for its name. */
export function routePath(route: Route, fill: (parameter: string) => string): string {
  return API_PREFIX + route.path.replace(/\{(\w+)\}/g, (_, parameter: string) => fill(parameter));
}

/** It rises only for a change that an older client would get wrong. */
export const PROTOCOL_VERSION = 1;

/** The path that every route lies under. */
export const API_PREFIX = '/api';

/** Carries the token. `Authorization: Bearer` does as well. */
export const TOKEN_HEADER = 'x-kerf-token';

/** A quiet event stream carries a comment this often, so that a reader can tell it from a dead one. */
export const HEARTBEAT_MS = 15_000;
