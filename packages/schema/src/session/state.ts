import { z } from 'zod';
import { permissionRequestSchema } from '../rules.ts';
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

const [textPart, reasoningPart, callPart] = replyPartSchema.options;

/** A call holds its own result, so that no cut of the history can part them. */
const toolCallSchema = callPart.extend({
  started: z.boolean().optional(),
  result: toolResultSchema.optional(),
  /** The session of the subagent that it started. */
  subagentID: z.string().optional(),
});

/** A tool call in the history, with its result once it has one. */
export type ToolCall = z.infer<typeof toolCallSchema>;

const common = { id: z.string(), turnID: z.string().optional(), time: z.number() };

const attach = z.array(z.string()).optional();
const uploads = z.array(uploadSchema).optional();
const attachments = z.array(attachmentSchema).optional();

/** Validates a `Message`. */
export const messageSchema = z.discriminatedUnion('role', [
  /** `typed` is what the person sent, where that was a command and `text` is its prompt. */
  z.object({
    ...common,
    role: z.literal('user'),
    text: z.string(),
    typed: z.string().optional(),
    pinned: z.string().optional(),
    attach,
    uploads,
    attachments,
  }),
  z.object({
    ...common,
    role: z.literal('assistant'),
    /** The model that made it. Absent means the session's current one. */
    model: z.string().optional(),
    parts: z.array(z.discriminatedUnion('type', [textPart, reasoningPart, toolCallSchema])),
  }),
  /** For the model alone: the folder, the date, instructions, word of an undo. */
  z.object({ ...common, role: z.literal('context'), text: z.string(), keys: z.array(z.string()).optional() }),
  /** Stands, for the model, in place of all before `firstKeptID`. */
  z.object({
    ...common,
    role: z.literal('summary'),
    text: z.string(),
    firstKeptID: z.string().optional(),
    attachments,
  }),
  /** A command that the person ran. `text` tells the model of it, and `output` is absent while it runs. */
  z.object({
    ...common,
    role: z.literal('shell'),
    text: z.string(),
    command: z.string(),
    output: z.string().optional(),
    exitCode: z.number().optional(),
  }),
  /** For the person alone. */
  z.object({ ...common, role: z.literal('notice'), level: z.enum(['info', 'warn']), text: z.string() }),
]);

/** One entry of a session's history. */
export type Message = z.infer<typeof messageSchema>;

const turnSchema = z.object({
  id: z.string(),
  status: z.enum(['running', 'done', 'stuck', 'failed', 'interrupted']),
  startedAt: z.number(),
  summary: z.string(),
  steps: z.number(),
  usage: usageSchema,
  files: z.array(fileChangeSchema),
  /** Those of `files` known only to have changed while a command ran. The user may have saved them. */
  duringCommand: z.array(z.string()).optional(),
  /** It has begun a call that may write in the session's own folder. */
  hasRecord: z.boolean().optional(),
  /** It changed the session's own folder, and not a copy. */
  undoable: z.boolean().optional(),
  /** Its changes could not be recorded, so `files` says nothing. */
  unrecorded: z.boolean().optional(),
  unsure: z.array(z.string()).optional(),
  snapshotBefore: z.string().optional(),
  snapshotAfter: z.string().optional(),
  verification: verificationSchema.optional(),
  /** Input that was waiting when the turn was interrupted or failed, and so was never sent. */
  returnedInputs: z.array(z.object({ inputID: z.string(), text: z.string() })).optional(),
  undone: z.boolean(),
});

/** All the work on one input, up to the answer. */
export type Turn = z.infer<typeof turnSchema>;

/** Validates a `SessionInfo`. */
export const sessionInfoSchema = z.object({
  id: z.string(),
  /** For a subagent: the session whose call started it. */
  parentID: z.string().optional(),
  title: z.string(),
  directory: z.string(),
  agent: z.string(),
  /** The model for the next turn, such as `provider/name`. Absent when none was chosen by name. */
  model: z.string().optional(),
  /** The provider's own name for the model last used. Absent until a model has worked in the session. */
  modelID: z.string().optional(),
  /** That model's window, in tokens. */
  contextWindow: z.number().optional(),
  /** How hard the model thinks. Absent when its provider chooses. */
  effort: z.string().optional(),
  /** Absent where the program that made the session named none. */
  sandbox: sandboxPolicySchema.optional(),
  createdAt: z.number(),
  updatedAt: z.number(),
  /** When a person last sent input, undid or redid. Absent when nobody has. */
  workedAt: z.number().optional(),
});

/** What a list of sessions shows of each. */
export type SessionInfo = z.infer<typeof sessionInfoSchema>;

/** What a session's events add up to. */
export const sessionStateSchema = z.object({
  /** The last event applied. */
  seq: z.number(),
  info: sessionInfoSchema,
  messages: z.array(messageSchema),
  turns: z.array(turnSchema),
  /** Input that no turn has taken yet. */
  pendingInputs: z.array(
    z.object({ inputID: z.string(), text: z.string(), delivery: deliverySchema, attach, uploads }),
  ),
  pendingPermissions: z.array(permissionRequestSchema),
  todos: z.array(todoSchema),
  tainted: z.boolean(),
  /** Counts compactions and rewinds. Within an epoch each request extends the last. */
  epoch: z.number(),
  usage: usageSchema,
  contextTokens: z.number(),
  /** The undos that can be redone, the latest last. */
  undos: z
    .array(restoringSchema.omit({ redo: true }).extend({ paths: z.array(z.string()), time: z.number() }))
    .optional(),
  /** The rewinds that can be taken back, the latest last. Each holds what stood from the index `at` on. */
  rewinds: z
    .array(
      z.object({
        at: z.number(),
        undoID: z.string().optional(),
        time: z.number(),
        messages: z.array(messageSchema),
        todos: z.array(todoSchema),
        plan: planSchema.optional(),
        contextTokens: z.number(),
      }),
    )
    .optional(),
  /** The background jobs that are running, and those that have ended since the last turn began. */
  jobs: z.array(jobSchema).optional(),
  /** The plan that the last turn ended with, or the one that is being built. */
  plan: planSchema.optional(),
  /** Set while an undo or a redo is changing files, and after a crash in one. */
  restoring: restoringSchema.optional(),
  /** Set while a step waits to be tried again, at `retryAt`. */
  retry: z
    .object({
      attempt: z.number(),
      maxRetries: z.number().optional(),
      reason: z.string(),
      retryAt: z.number(),
    })
    .optional(),
});

/** The state that a session's events add up to. */
export type SessionState = z.infer<typeof sessionStateSchema>;

/** The state before any event. */
export function emptyState(): SessionState {
  return {
    seq: 0,
    info: { id: '', title: '', directory: '', agent: '', createdAt: 0, updatedAt: 0 },
    messages: [],
    turns: [],
    pendingInputs: [],
    pendingPermissions: [],
    todos: [],
    tainted: false,
    epoch: 0,
    usage: { inputTokens: 0, outputTokens: 0, cachedTokens: 0 },
    contextTokens: 0,
  };
}

/** Whether a turn changed files and was not undone. */
export function stands({ files, undone }: Turn): boolean {
  return files.length > 0 && !undone;
}

/** The turn that an undo would take back. One that worked on a copy is passed over. */
export function turnToUndo({ turns }: SessionState): Turn | undefined {
  return turns.findLast((turn) => stands(turn) && turn.undoable);
}

/** The files of a turn that undos have taken back. */
export function undoneFiles({ undos = [] }: SessionState, turnID: string): Set<string> {
  return new Set(
    undos.flatMap((undo) =>
      undo.turnID === turnID || undo.laterTurnIDs?.includes(turnID) ? undo.paths : [],
    ),
  );
}

/** Whether the session has this input: waiting, taken or given back. */
export function hasInput({ pendingInputs, messages, turns }: SessionState, id: string): boolean {
  const matches = ({ inputID }: { inputID: string }): boolean => inputID === id;
  return (
    pendingInputs.some(matches) ||
    messages.some((message) => message.id === id) ||
    turns.some(({ returnedInputs }) => returnedInputs?.some(matches))
  );
}
