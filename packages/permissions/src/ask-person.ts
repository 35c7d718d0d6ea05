import type { PermissionAnswer, PermissionRequest, ProposedCall } from '@kerf/schema';
import type { ApprovalQuestion } from './assess.ts';
import type { PermissionOptions } from './options.ts';

/** Asks a person, and waits for the answer or for the call to be aborted. */
export async function askPerson(
  call: ProposedCall,
  question: ApprovalQuestion,
  ask: NonNullable<PermissionOptions['ask']>,
): Promise<PermissionAnswer> {
  // A call whose preview fails will fail in the same way when it runs, and will say why then.
  const preview = await call.preview?.(question.grant.context).catch(() => undefined);
  const request: PermissionRequest = {
    id: `permission_${crypto.randomUUID()}`,
    callID: call.callID,
    tool: call.tool,
    requests: question.requests,
    reason: question.reason,
    ...(preview && { preview }),
  };
  const { signal } = call;
  signal?.throwIfAborted();
  const aborted = Promise.withResolvers<never>();
  const abort = (): void => aborted.reject(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    return await Promise.race([ask(request, { signal }), aborted.promise]);
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}
