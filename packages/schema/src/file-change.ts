import { z } from 'zod';

export const fileChangeSchema = z.object({
  /** Relative to the root. */
  path: z.string(),
  change: z.enum(['added', 'modified', 'deleted']),
});
export type FileChange = z.infer<typeof fileChangeSchema>;
