import { z } from 'zod';

/** A problem at a place in the project. */
const findingSchema = z.object({
  path: z.string(),
  line: z.number().optional(),
  message: z.string(),
  /** Whether the place is in a changed file, or in one that depends on it. */
  related: z.boolean().optional(),
});
export type Finding = z.infer<typeof findingSchema>;

const checkSchema = z.object({
  kind: z.enum(['build', 'test']),
  command: z.string(),
  /** Relative to the root. */
  directory: z.string(),
  status: z.enum(['passed', 'failed', 'not-installed', 'not-run']),
  /** The end of a failure's output, or why the command was not run and how to allow it. */
  detail: z.string().optional(),
});

/** What came of running a project's own checks. */
export const verificationSchema = z.object({
  mode: z.enum(['quick', 'full']),
  /** `no-checks` and `not-run` are neither a pass nor a failure. */
  status: z.enum(['passed', 'failed', 'no-checks', 'not-run']),
  /** For a failure: whether the change brought it. */
  origin: z.enum(['new', 'existing', 'unknown']).optional(),
  checks: z.array(checkSchema),
  findings: z.array(findingSchema),
  suggestion: z.enum(['roll-back', 'adjust']).optional(),
  /** All of the above as text, for a person or a model. */
  summary: z.string(),
});
export type Verification = z.infer<typeof verificationSchema>;
