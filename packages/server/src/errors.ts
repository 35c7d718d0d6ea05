import { ERROR_STATUS, type ErrorBody, type ErrorCode } from '@kerf/protocol';
import { KerfError, UndoConflictError } from '@kerf/schema';

/** An expected failure, whose code sets the HTTP status. */
export class HttpError extends KerfError {
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, field?: string) {
    super(code, message);
    this.field = field;
  }
}

export function invalidField(field: string, problem: string): HttpError {
  return new HttpError('validation', `${field}: ${problem}`, field);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof KerfError && error.code === code;
}

/** The reply for anything thrown. Only a `KerfError` has a message that is meant for the caller. */
export function errorReply(error: unknown): { status: number; body: ErrorBody } {
  if (!(error instanceof KerfError)) {
    return errorReply(new HttpError('internal', 'The server failed. Its log has the cause.'));
  }
  const { code, message } = error;
  const field = error instanceof HttpError ? error.field : undefined;
  const paths = error instanceof UndoConflictError ? [...error.paths] : undefined;
  return { status: ERROR_STATUS[code as ErrorCode] ?? 500, body: { error: { code, message, field, paths } } };
}
