import { z } from 'zod';

export const fileChangeSchema = z.object({
  /** Relative to the root, or absolute for a file outside it. */
  path: z.string(),
  change: z.enum(['added', 'modified', 'deleted']),
});
export type FileChange = z.infer<typeof fileChangeSchema>;

/** An undo or a redo that has begun. A redo has the id of the undo that it takes back. */
export const restoringSchema = z.object({
  undoID: z.string(),
  turnID: z.string(),
  redo: z.boolean().optional(),
});
