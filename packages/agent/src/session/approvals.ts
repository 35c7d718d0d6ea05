import { type PermissionAnswer, type PermissionRequest, permissionAnswerSchema } from '@kerf/schema';
import { messageOf, parseInput } from '@kerf/schema/utils';
import type { EventLog } from '../log/event-log.ts';
import type { Equipment } from './contract.ts';

/** The permission requests that are waiting for a person. Each question and answer is logged. */
export interface Approvals {
  ask(
    request: PermissionRequest,
    options: Pick<Equipment, 'answer'> & { signal?: AbortSignal },
  ): Promise<PermissionAnswer>;
  /** Returns false when the request is not pending. */
  reply(requestID: string, answer: PermissionAnswer): boolean;
}

export function openApprovals(log: EventLog): Approvals {
  const waiting = new Map<string, (answer: PermissionAnswer) => void>();

  return {
    async ask(request, { signal, answer }) {
      const { promise, resolve, reject } = Promise.withResolvers<PermissionAnswer>();
      const abandon = (): void => {
        waiting.delete(request.id);
        reject(signal?.reason);
      };
      // A listener may answer before `append` returns.
      waiting.set(request.id, resolve);
      signal?.addEventListener('abort', abandon);
      try {
        log.append({ type: 'permission.asked', request });
        const reply = (given: PermissionAnswer): boolean => this.reply(request.id, given);
        const answered = answer?.(request, { signal });
        if (answered === 'wait') return await promise;
        if (answered && 'then' in answered) {
          answered
            .then(reply)
            .then(undefined, (error) =>
              reply({ reply: 'reject', feedback: `Asking failed: ${messageOf(error)}` }),
            )
            .catch(reject);
        } else if (answer) reply(answered as PermissionAnswer);
        return await promise;
      } finally {
        waiting.delete(request.id);
        signal?.removeEventListener('abort', abandon);
      }
    },
    reply(requestID, given) {
      const answer = parseInput('the reply', permissionAnswerSchema, given);
      const resolve = waiting.get(requestID);
      if (!resolve) return false;
      log.append({ type: 'permission.replied', requestID, ...answer });
      waiting.delete(requestID);
      resolve(answer);
      return true;
    },
  };
}
