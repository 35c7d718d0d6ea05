import type { EventLog } from '../log/event-log.ts';

const NOTE = 'Your last reply was interrupted, and the user saw it only as far as it goes.';

/** Waits for a reply. When `signal` ends it, the words that were streamed so far are logged as the step. */
export async function keepingPartialReply<Result>(
  { log, signal }: { log: EventLog; signal: AbortSignal },
  messageID: string,
  ask: () => Promise<Result>,
): Promise<Result> {
  let text = '';
  const unsubscribe = log.subscribe((event) => {
    if (event.type === 'text.delta' && event.messageID === messageID) text += event.text;
    if (event.type === 'step.retrying') text = '';
  });
  try {
    return await ask();
  } catch (error) {
    // Reasoning is left out, since a provider takes it back only with the signature that comes at its end.
    if (signal.aborted && text.trim() !== '') {
      const parts = [{ type: 'text' as const, text: text.toWellFormed() }];
      log.append({ type: 'step.finished', messageID, parts, interrupted: true });
      log.append({ type: 'context.added', text: NOTE });
    }
    throw error;
  } finally {
    unsubscribe();
  }
}
