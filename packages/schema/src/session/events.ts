import { z } from 'zod';
import { permissionAnswerSchema, permissionRequestSchema } from '../rules.ts';
import { usageSchema } from '../usage.ts';
import { verificationSchema } from '../verification.ts';
import {
  attachmentSchema,
  deliverySchema,
  fileChangeSchema,
  jobSchema,
  planSchema,
  replyPartSchema,
  restoringSchema,
  todoSchema,
  toolResultSchema,
  uploadSchema,
} from './parts.ts';
import { sandboxPolicySchema } from './sandbox-policy.ts';

/** The format of the event log. It rises only for a change that an older reader would get wrong. */
export const LOG_FORMAT_VERSION = 2;

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  // `seq` counts from 1 with no gaps. `time` is in milliseconds since 1970.
  return z.object({ seq: z.number(), time: z.number(), type: z.literal(type), ...shape });
}

/** The lasting events of a session. Later releases add types and fields: pass over those you don't know. */
export const sessionEventSchema = z.discriminatedUnion('type', [
  event('session.created', {
    version: z.number(),
    sessionID: z.string(),
    /** For a subagent: the session whose call started it. */
    parentID: z.string().optional(),
    directory: z.string(),
    agent: z.string(),
    model: z.string().optional(),
    modelID: z.string().optional(),
    effort: z.string().optional(),
    title: z.string().optional(),
    sandbox: sandboxPolicySchema.optional(),
  }),
  event('session.updated', {
    sandbox: sandboxPolicySchema.optional(),
    title: z.string().optional(),
    agent: z.string().optional(),
    model: z.string().optional(),
    modelID: z.string().optional(),
    contextWindow: z.number().optional(),
    /** An empty one leaves the choice to the model's provider. */
    effort: z.string().optional(),
  }),
  /** The events so far are a copy of another session's. `moved` is set when that one has another folder. */
  event('session.forked', { from: z.string(), moved: z.boolean().optional() }),
  /** The message and all after it leave the history. `undoID` names the undo that took the files back too. */
  event('session.rewound', {
    messageID: z.string(),
    undoID: z.string().optional(),
    /** As they were before that message. */
    todos: z.array(todoSchema),
    contextTokens: z.number(),
  }),
  /** The last rewind is taken back. */
  event('session.unrewound', {}),
  event('input.received', {
    inputID: z.string(),
    text: z.string(),
    delivery: deliverySchema,
    /** The paths of files to attach, besides those that `text` names as `@path`. */
    attach: z.array(z.string()).optional(),
    uploads: z.array(uploadSchema).optional(),
  }),
  /** The person took back input that was still waiting. */
  event('input.withdrawn', { inputID: z.string() }),
  /** `text` is the prompt that a command such as `/review` stands for. */
  event('input.taken', {
    inputID: z.string(),
    text: z.string().optional(),
    /** Instructions that the model keeps when this message is compacted, such as a skill's. */
    pinned: z.string().optional(),
    /** `text` came from a stranger, and so taints the session. */
    untrusted: z.boolean().optional(),
  }),
  /** The input's files have been allowed, read and stored. */
  event('input.attached', { inputID: z.string(), attachments: z.array(attachmentSchema) }),
  /** Input that was waiting when the last turn was interrupted or failed. It is the person's to send again. */
  event('input.returned', { inputID: z.string(), text: z.string() }),
  event('turn.started', { turnID: z.string() }),
  /** Text for the model that no person typed. `keys` say what it covers, so that it is sent once an epoch. */
  event('context.added', { text: z.string(), keys: z.array(z.string()).optional() }),
  event('context.compacted', {
    summary: z.string(),
    /** The first message that the model still sees verbatim. Absent when it sees none. */
    firstKeptID: z.string().optional(),
    /** Those of the summarised messages that the model still sees. */
    attachments: z.array(attachmentSchema).optional(),
    usage: usageSchema.optional(),
  }),
  event('step.finished', {
    messageID: z.string(),
    /** The model that made the step. Its reasoning and signatures go back to no other. */
    model: z.string().optional(),
    parts: z.array(replyPartSchema),
    usage: usageSchema.optional(),
    /** The size of the context after this step, reported or estimated. */
    contextTokens: z.number().optional(),
    /** The reply was stopped, and `parts` holds its words so far. */
    interrupted: z.boolean().optional(),
  }),
  event('step.retrying', {
    attempt: z.number(),
    maxRetries: z.number().optional(),
    delayMs: z.number(),
    reason: z.string(),
  }),
  event('tool.started', { callID: z.string() }),
  event('tool.finished', { callID: z.string(), result: toolResultSchema }),
  /** A call has started a subagent, or that has made progress. What it spent and saw counts for this session too. */
  event('subagent.updated', {
    callID: z.string(),
    sessionID: z.string(),
    steps: z.number().optional(),
    usage: usageSchema.optional(),
    tainted: z.boolean().optional(),
  }),
  event('job.updated', { job: jobSchema }),
  /** A command of the person's own, outside any turn. Its `output.delta` events carry this `callID`. */
  event('shell.started', { callID: z.string(), command: z.string() }),
  /** It has no `exitCode` when it was interrupted. */
  event('shell.finished', { callID: z.string(), output: z.string(), exitCode: z.number().optional() }),
  event('plan.updated', { plan: planSchema.optional() }),
  event('permission.asked', { request: permissionRequestSchema }),
  event('permission.replied', { requestID: z.string(), ...permissionAnswerSchema.shape }),
  event('todos.updated', { todos: z.array(todoSchema) }),
  /** The turn's first call that may write is about to run, and a record of its changes is being kept. */
  event('changes.started', {}),
  /** Format version 1 wrote this instead: the state of the folder just before that call. */
  event('snapshot.taken', { snapshotID: z.string() }),
  event('verification.finished', { verification: verificationSchema }),
  /** Something that the person should know and the model need not. */
  event('notice', { level: z.enum(['info', 'warn']), text: z.string() }),
  event('turn.finished', {
    turnID: z.string(),
    status: z.enum(['done', 'stuck', 'failed', 'interrupted']),
    summary: z.string(),
    files: z.array(fileChangeSchema),
    /** Those of `files` known only to have changed while a command ran. The user may have saved them. */
    duringCommand: z.array(z.string()).optional(),
    /** The changes were made in the session's own folder, and not in a copy. */
    undoable: z.boolean().optional(),
    /** The turn's changes could not be recorded, so `files` says nothing. */
    unrecorded: z.boolean().optional(),
    /** For a turn of version 1 that a crash cut: the files written after its last event, perhaps by someone else. */
    unsure: z.array(z.string()).optional(),
    /** For a turn of version 1: the state of the folder after it. */
    snapshotID: z.string().optional(),
  }),
  /** An undo or a redo is about to change files. If a crash cuts it, the next one finishes it. */
  event('restore.started', restoringSchema.shape),
  event('turn.undone', {
    turnID: z.string(),
    laterTurnIDs: restoringSchema.shape.laterTurnIDs,
    files: z.array(fileChangeSchema),
    /** Absent in format version 1, whose undos can't be redone. */
    undoID: z.string().optional(),
    /** Only some files were taken back, and the rest of the turn still stands. */
    partial: z.boolean().optional(),
  }),
  event('turn.redone', { turnID: z.string(), undoID: z.string(), files: z.array(fileChangeSchema) }),
]);

/** One event of a session's log. */
export type SessionEvent = z.infer<typeof sessionEventSchema>;

/** Passed on live and never stored. A `step.retrying` event voids the deltas of the step so far. */
export const deltaEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text.delta'), messageID: z.string(), text: z.string() }),
  /** Empty `text` means that the model is thinking without showing it. */
  z.object({ type: z.literal('reasoning.delta'), messageID: z.string(), text: z.string() }),
  z.object({ type: z.literal('output.delta'), callID: z.string(), text: z.string() }),
]);

/** A piece of a reply or of a command's output. It is never stored. */
export type DeltaEvent = z.infer<typeof deltaEventSchema>;

/** A lasting event before the log has numbered it. */
export type EventDraft<Event = SessionEvent> = Event extends unknown ? Omit<Event, 'seq' | 'time'> : never;

/** The lasting events of these types. */
export type EventOf<Type extends SessionEvent['type']> = Extract<SessionEvent, { type: Type }>;
