import {
  deltaEventSchema,
  fileChangeSchema,
  sessionEventSchema,
  sessionInfoSchema,
  sessionStateSchema,
} from '@kerf/schema';
import { z } from 'zod';

export const healthSchema = z.object({
  status: z.literal('ok'),
  protocolVersion: z.number(),
  modelID: z.string().nullable().describe('Null when no model is set.'),
  contextWindow: z.number(),
  maxOutputTokens: z.number(),
  directory: z.string().describe('The folder that a relative `directory` starts from.'),
});

/** The state of the server, and its model. */
export type Health = z.infer<typeof healthSchema>;

export const agentSchema = z.object({ name: z.string(), description: z.string() });

/** An agent that a session may name. */
export type Agent = z.infer<typeof agentSchema>;

export const modelSourceSchema = z.object({
  id: z.string(),
  label: z.string(),
  foundBy: z.string().optional().describe('The variable or address by which it was found. Never a key.'),
  needsAddress: z.boolean(),
  needsKey: z.enum(['yes', 'optional', 'no']),
  notes: z.array(z.string()),
  defaultModel: z.string().optional(),
});

export const sessionSummarySchema = sessionInfoSchema.extend({
  worktree: z
    .object({ mainDirectory: z.string(), branch: z.string() })
    .optional()
    .describe('Set when `directory` is a git worktree that was made for it.'),
  status: z.enum(['idle', 'running', 'waiting']).describe('`waiting`: a request needs an answer.'),
});

/** A session as it is listed. */
export type SessionSummary = z.infer<typeof sessionSummarySchema>;

export const sessionDetailsSchema = sessionSummarySchema.extend(
  sessionStateSchema.omit({ info: true, messages: true }).shape,
);

/** All of a session but its messages. */
export type SessionDetails = z.infer<typeof sessionDetailsSchema>;

const duringCommand = z
  .array(z.string())
  .optional()
  .describe('Those of `files` known only to have changed while a command ran. The user may have saved them.');

export const changesSchema = z.object({
  turnID: z.string().optional().describe('Absent when no turn has changed a file.'),
  files: z.array(fileChangeSchema),
  duringCommand,
  diff: z.string().describe('Lines at its top that start with `# ` name the files whose text is left out.'),
});

/** The files and the diff of a turn, or of a session. */
export type Changes = z.infer<typeof changesSchema>;

/** The result of an undo or a redo. */
export const restoredSchema = z.object({
  turnID: z.string(),
  files: z.array(fileChangeSchema),
  duringCommand,
  notes: z
    .array(z.string())
    .describe('What else the person should know, such as that the turn moved `HEAD`.'),
  savedTo: z.string().optional().describe('A folder with a copy of each file that was replaced.'),
});

const [text, reasoning, output] = deltaEventSchema.options;
const placed = { offset: z.number().describe('How many UTF-16 units of this text came before.') };

export const deltaSchema = z.discriminatedUnion('type', [
  text.extend(placed),
  reasoning.extend(placed),
  output.extend(placed),
]);
/** A piece of a reply or of a command's output that is still arriving. */
export type Delta = z.infer<typeof deltaSchema>;

export const streamEventSchema = z.union([sessionEventSchema, deltaSchema]);
/** What the event stream carries. Only a lasting event has a `seq`. */
export type StreamEvent = z.infer<typeof streamEventSchema>;

/** Each error code, with its HTTP status. Later releases add codes. */
export const ERROR_STATUS = {
  validation: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  session_not_found: 404,
  session_busy: 409,
  already_answered: 409,
  nothing_to_undo: 409,
  undo_conflict: 409,
  worktree_conflict: 409,
  too_large: 413,
  config: 422,
  sandbox: 422,
  session_format: 422,
  session_storage: 500,
  internal: 500,
  shutting_down: 503,
} as const;

/** A code that `ERROR_STATUS` has a status for. */
export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every reply that is not a success. */
export const errorBodySchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    field: z.string().optional().describe('For `validation`: the field at fault.'),
    paths: z.array(z.string()).optional().describe('For `undo_conflict`: the files that have changed since.'),
  }),
});

/** The body of a reply that is not a success. */
export type ErrorBody = z.infer<typeof errorBodySchema>;
