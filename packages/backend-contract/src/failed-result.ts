import { KerfError, ToolDeniedError, type ToolResult } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';

/** The result of a call that threw. */
export function failedResult(error: unknown): ToolResult {
  return {
    status: error instanceof ToolDeniedError ? 'denied' : 'error',
    text: messageOf(error),
    ...(error instanceof KerfError && { code: error.code }),
  };
}

/** The result of a call that was still open when its turn or process ended. */
export function interruptedResult(started: boolean): ToolResult {
  const text = started
    ? 'This call was interrupted while it ran, and did not finish. It may have taken effect in part: check before you repeat it.'
    : 'This call was interrupted before it started, and did not run.';
  return { status: 'interrupted', text };
}
