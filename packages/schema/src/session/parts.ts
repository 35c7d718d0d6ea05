import { z } from 'zod';
import { callViewSchema, resultViewSchema } from '../tools/call-view.ts';

/** What a provider wants back with a part, such as the signature of its reasoning. */
const providerMetadata = z.record(z.string(), z.record(z.string(), z.unknown())).optional();

/** One piece of a reply. */
export const replyPartSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string(), providerMetadata }),
  z.object({ type: z.literal('reasoning'), text: z.string(), providerMetadata }),
  z.object({
    type: z.literal('tool-call'),
    /** Unique in its session. */
    callID: z.string(),
    tool: z.string(),
    input: z.unknown(),
    /** How the tool says to show it. Read it through `viewOf`, which fills in the rest. */
    view: callViewSchema.optional(),
    providerMetadata,
  }),
]);

/** A model's text, its reasoning or one of its tool calls. */
export type ReplyPart = z.infer<typeof replyPartSchema>;

export const toolResultSchema = z.object({
  /** `interrupted`: the turn or the process ended first. */
  status: z.enum(['ok', 'error', 'denied', 'interrupted']),
  /** What the model reads. */
  text: z.string(),
  /** The tool's typed result, for display. Left out when it is long. */
  output: z.unknown().optional(),
  view: resultViewSchema.optional(),
  /** The error's code. */
  code: z.string().optional(),
  /** Images for the model. Like `outputPath`, each `path` is relative to the session's folder. */
  images: z.array(z.object({ path: z.string(), mediaType: z.string() })).optional(),
  /** Where the whole text is, when `text` is only a part of it. */
  outputPath: z.string().optional(),
  /** It holds text from a stranger, and so taints the session. */
  untrusted: z.boolean().optional(),
  /** Its text is sent again after each compaction. */
  pinned: z.boolean().optional(),
});

/** The outcome of a tool call, as it is logged. */
export type ToolResult = z.infer<typeof toolResultSchema>;

/** A file that the person sent with a message, as it was at that time. */
export const attachmentSchema = z.object({
  /** Its path in the project, or an absolute path. */
  name: z.string(),
  /** `text/plain`, `application/pdf` or an image's type. */
  mediaType: z.string(),
  /** A text file's content, or the text of a PDF. */
  text: z.string().optional(),
  /** Where the bytes of an image or a PDF are, relative to the session's folder. */
  path: z.string().optional(),
});

/** A file that was sent with a message. */
export type Attachment = z.infer<typeof attachmentSchema>;

/** Validates a `Todo`. */
export const todoSchema = z.object({
  content: z.string(),
  status: z.enum(['pending', 'in_progress', 'completed', 'cancelled']),
});

/** One item of the model's to-do list. */
export type Todo = z.infer<typeof todoSchema>;

/** Whether an item of the to-do list is still to be done. */
export function isOpenTodo({ status }: Todo): boolean {
  return status === 'pending' || status === 'in_progress';
}

/** `steer` is taken before the next step, `queue` after the turn. */
export const deliverySchema = z.enum(['steer', 'queue']);

/** When input that comes during a turn is read. */
export type Delivery = z.infer<typeof deliverySchema>;

/** Validates a `FileChange`. */
export const fileChangeSchema = z.object({
  /** Relative to the root, or absolute for a file outside it. */
  path: z.string(),
  change: z.enum(['added', 'modified', 'deleted']),
});

/** A file that was added, modified or deleted. */
export type FileChange = z.infer<typeof fileChangeSchema>;

/** An undo or a redo that has begun. A redo has the id of the undo that it takes back. */
export const restoringSchema = z.object({
  undoID: z.string(),
  turnID: z.string(),
  /** For a rewind: the turns after `turnID` that go with it. */
  laterTurnIDs: z.array(z.string()).optional(),
  redo: z.boolean().optional(),
});

/** A file that came as bytes, such as a pasted image. `path` is relative to the session's folder. */
export const uploadSchema = z.object({ name: z.string(), path: z.string() });

export const jobSchema = z.object({
  id: z.string(),
  command: z.string(),
  /** `lost`: the process that ran it ended first. */
  status: z.enum(['running', 'exited', 'killed', 'lost']),
  exitCode: z.number().optional(),
});

/** A command that a call left running in the background. */
export type Job = z.infer<typeof jobSchema>;

export const planSchema = z.object({
  /** The files that it names, relative to the root. A folder ends with a slash. */
  files: z.array(z.string()),
  /** The agent that can build it. */
  agent: z.string(),
  /** The person has accepted it. Until a turn is done, an edit of any other file asks first. */
  building: z.boolean().optional(),
});

/** A plan that a turn ended with. */
export type Plan = z.infer<typeof planSchema>;
