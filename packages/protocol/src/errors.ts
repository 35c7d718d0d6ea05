import { z } from 'zod';

/** Each error code, with its HTTP status. Later releases add codes. */
export const ERROR_STATUS = {
  validation: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  session_not_found: 404,
  session_busy: 409,
  already_answered: 409,
  nothing_to_undo: 409,
  undo_conflict: 409,
  too_large: 413,
  config: 422,
  sandbox: 422,
  session_format: 422,
  session_storage: 500,
  internal: 500,
  shutting_down: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every reply that is not a success. */
export const errorBodySchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    field: z.string().optional().describe('For `validation`: the field at fault.'),
    paths: z.array(z.string()).optional().describe('For `undo_conflict`: the files that have changed since.'),
  }),
});
export type ErrorBody = z.infer<typeof errorBodySchema>;
