import { z } from 'zod';
import { accessRequestSchema, callPreviewSchema } from './tools/describe-call.ts';

/** The last rule whose action and resource both match a request decides it. */
export const ruleSchema = z.object({
  action: z.string().min(1),
  resource: z.string().min(1),
  effect: z.enum(['allow', 'ask', 'deny']),
});

/** A permission rule: an action, a pattern for its resource, and an effect. */
export type Rule = z.infer<typeof ruleSchema>;

/** A call put to a person. */
export const permissionRequestSchema = z.object({
  id: z.string(),
  callID: z.string(),
  tool: z.string(),
  /** Only the parts of the call that need an answer. */
  requests: z.array(accessRequestSchema),
  /** Why it asks, in one line. */
  reason: z.string(),
  preview: callPreviewSchema.optional(),
});

/** A call that waits for a person's approval. */
export type PermissionRequest = z.infer<typeof permissionRequestSchema>;

/** Validates a `PermissionAnswer`. */
export const permissionAnswerSchema = z.object({
  reply: z.enum(['once', 'always', 'reject']),
  /** A note for the model. */
  feedback: z.string().optional(),
});

/** A person's answer to a permission request. */
export type PermissionAnswer = z.infer<typeof permissionAnswerSchema>;
