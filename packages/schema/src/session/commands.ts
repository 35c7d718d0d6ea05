import { z } from 'zod';

/** Validates a `CommandInfo`. */
export const commandInfoSchema = z.object({
  /** Without its slash. */
  name: z.string(),
  description: z.string(),
  /** What to type after the name, such as `[file]`. */
  argumentHint: z.string().optional(),
  /** It stands for a prompt, as a skill does, and so is sent as a message. */
  isPrompt: z.boolean().optional(),
});

/** What a person can type as `/name`. */
export type CommandInfo = z.infer<typeof commandInfoSchema>;

/** Validates a `CommandResult`. */
export const commandResultSchema = z.object({
  /** Plain text. It may hold anything that a file or a model has said. */
  text: z.string().optional(),
  /** A unified diff. */
  diff: z.string().optional(),
  /** A question. To answer it, run the `line` of one option as the next command. */
  choice: z
    .object({
      title: z.string(),
      options: z.array(
        z.object({
          label: z.string(),
          description: z.string().optional(),
          line: z.string(),
          current: z.boolean().optional(),
        }),
      ),
    })
    .optional(),
  /** Text to put where the person types. */
  draft: z.string().optional(),
  /** Text for the clipboard. */
  copy: z.string().optional(),
  /** Leave this session for that one, or with no id for a new one. */
  open: z.object({ sessionID: z.string().optional() }).optional(),
  /** A file to save for the person. */
  file: z.object({ name: z.string(), mediaType: z.string(), text: z.string() }).optional(),
});

/** What came of a command, as data that any interface can draw. */
export type CommandResult = z.infer<typeof commandResultSchema>;
