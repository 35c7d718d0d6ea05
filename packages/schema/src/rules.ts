import { z } from 'zod';
import { type AccessRequest, accessRequestSchema, callPreviewSchema } from './tools/describe-call.ts';

/** The last rule whose action and resource both match a request decides it. */
export const ruleSchema = z.object({
  action: z.string().min(1),
  resource: z.string().min(1),
  effect: z.enum(['allow', 'ask', 'deny']),
});

/** A permission rule: an action, a pattern for its resource, and an effect. */
export type Rule = z.infer<typeof ruleSchema>;

/** A rule from another agent's settings. It can only tighten, and the strictest one that matches counts. */
export interface Restriction {
  effect: 'ask' | 'deny';
  /** The rule as it was written, and the file that has it. A refusal names both. */
  rule: string;
  file: string;
  /** Patterns for the actions and the resource, as a `Rule` has them. */
  actions: readonly string[];
  resource: string;
  /**
   * Decides in place of `resource`, where that can't say what the rule covers. A path is relative to the root, or
   * absolute outside it. `input` is given for a call that requests nothing.
   */
  matches?(resource: string, input: unknown): boolean;
}

/** A call put to a person. */
export const permissionRequestSchema = z.object({
  id: z.string(),
  callID: z.string(),
  tool: z.string(),
  /** Only the parts of the call that need an answer. */
  requests: z.array(accessRequestSchema),
  /** All that the answer `always` would grant, where that is not just `requests`. */
  always: z.array(accessRequestSchema).optional(),
  /** Why it asks, in one line. */
  reason: z.string(),
  preview: callPreviewSchema.optional(),
});

/** A call that waits for a person's approval. */
export type PermissionRequest = z.infer<typeof permissionRequestSchema>;

/** A grant, in words. */
export function describeGrant({ action, resource }: AccessRequest): string {
  return action === 'no-sandbox' ? 'every command, while none can be confined' : `${action} ${resource}`;
}

/** All that the answer `always` would grant. Show it before the person answers. */
export function describeAlways({ always, requests }: PermissionRequest): string {
  if (always?.[0]?.action === 'leave-plan') return 'Always stops asking about files outside this plan';
  return `Always allows, in this folder: ${(always ?? requests).map(describeGrant).join('; ')}`;
}

/** Validates a `PermissionAnswer`. */
export const permissionAnswerSchema = z.object({
  reply: z.enum(['once', 'always', 'reject']),
  /** A note for the model. */
  feedback: z.string().optional(),
  /** False for an approval that no person gave, such as that of `--yes`. It opens nothing in a sandbox. */
  widen: z.boolean().optional(),
});

/** A person's answer to a permission request. */
export type PermissionAnswer = z.infer<typeof permissionAnswerSchema>;
