import { ruleSchema } from '@kerf/schema';
import { z } from 'zod';

const OWN_ACTIONS = /^(read|edit|shell|fetch|bash)$/i;

const action = z
  .string()
  .normalize('NFKC')
  .trim()
  .regex(/^[\w*?-]+$/, "expected read, edit, shell, fetch, a tool's name or *")
  .refine((text) => text.toLowerCase() !== 'write', 'the action that covers writing is "edit"')
  .transform((text) => (OWN_ACTIONS.test(text) ? text.toLowerCase() : text));

/** A rule as a person types it. A slip in the action is mended or refused, since such a rule would never match. */
export const writtenRuleSchema = z
  .object({
    action,
    resource: z.string().trim().min(1),
    effect: z.string().trim().toLowerCase().pipe(ruleSchema.shape.effect),
  })
  .transform((rule) =>
    // A command copied from a page may hold no-break spaces. A file's name may really have them.
    /^(shell|bash)$/.test(rule.action) ? { ...rule, resource: rule.resource.replace(/\p{Zs}/gu, ' ') } : rule,
  );
