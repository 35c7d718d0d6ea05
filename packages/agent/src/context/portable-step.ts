import { createHash } from 'node:crypto';
import type { Message } from '@kerf/schema';

export type AssistantMessage = Extract<Message, { role: 'assistant' }>;

/** Nine letters and digits is the one form of a call's id that every endpoint accepts. */
const PORTABLE_ID = /^[a-z\d]{9}$/i;

/** A step that another model made, in a form that any endpoint accepts: no reasoning, no signatures, and plain ids. */
export function portableStep(step: AssistantMessage): AssistantMessage {
  const parts = step.parts.flatMap(({ providerMetadata: _, ...part }): AssistantMessage['parts'] => {
    if (part.type === 'reasoning') return [];
    return [part.type === 'tool-call' ? { ...part, callID: portableID(part.callID) } : part];
  });
  return { ...step, parts };
}

/** The same id always gives the same result, so that each request still extends the last. */
function portableID(id: string): string {
  if (PORTABLE_ID.test(id)) return id;
  return createHash('sha256').update(id).digest('base64').replace(/[+/]/g, '').slice(0, 9);
}
