import {
  createRedactor,
  redactText,
  redactValue,
  startOfPartial,
  streamRedactor,
} from '@kerf/sandbox/secrets';
import type { CallContext, DeltaEvent, EventDraft } from '@kerf/schema';

/** Shorter keys are placeholders for a server that needs none, and would match ordinary words. */
const SHORTEST_SECRET = 12;

/** Redacts secrets, such as the model's key, from what a session stores and streams. */
export interface EventRedactor {
  value<Value>(value: Value): Value;
  /** Redacts a delta. A tail that may be the start of a secret is held back until the next delta. */
  delta(delta: DeltaEvent): DeltaEvent;
  /** Returns the held-back tails of the streams that this event ends. */
  release(event: EventDraft): DeltaEvent[];
  stream: NonNullable<CallContext['redactStream']>;
}

export function createEventRedactor(given: readonly string[]): EventRedactor | undefined {
  const secrets = given.filter((secret) => secret.length >= SHORTEST_SECRET);
  if (secrets.length === 0) return undefined;
  const redactor = createRedactor(secrets);
  const held = new Map<string, DeltaEvent>();

  return {
    value: <Value>(value: Value) => redactValue(redactor, value) as Value,
    delta(delta) {
      const stream = `${delta.type} ${idOf(delta)}`;
      const text = redactText(redactor, (held.get(stream)?.text ?? '') + delta.text);
      const cut = Math.min(...secrets.map((secret) => startOfPartial(text, secret)));
      held.set(stream, { ...delta, text: text.slice(cut) });
      return { ...delta, text: text.slice(0, cut) };
    },
    stream: () => streamRedactor(secrets),
    release(event) {
      if (event.type === 'step.retrying' || event.type === 'turn.finished') held.clear();
      if (event.type !== 'step.finished' && event.type !== 'tool.finished') return [];
      const ended = [...held].filter(([, delta]) => idOf(delta) === idOf(event));
      for (const [stream] of ended) held.delete(stream);
      return ended.map(([, delta]) => delta);
    },
  };
}

function idOf(event: { callID: string } | { messageID: string }): string {
  return 'callID' in event ? event.callID : event.messageID;
}
