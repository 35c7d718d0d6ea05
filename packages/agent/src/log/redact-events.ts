import { createRedactor, redactBytes, redactText, redactValue } from '@kerf/sandbox/secrets';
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
  // With a NUL between its characters, a secret is also found in UTF-16.
  const forms = secrets.flatMap((secret) => [secret, [...secret].join('\0')]);
  const byteForms = forms.map((form) => Buffer.from(form).toString('latin1'));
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
    stream() {
      let rest: Uint8Array = new Uint8Array();
      return (chunk) => {
        const bytes = redactBytes(redactor, chunk ? Buffer.concat([rest, chunk]) : rest);
        const end = chunk ? bytes.subarray(-redactor.reach).toString('latin1') : '';
        const cut =
          bytes.length - end.length + Math.min(...byteForms.map((form) => startOfPartial(end, form)));
        rest = bytes.subarray(cut);
        return bytes.subarray(0, cut);
      };
    },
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

function startOfPartial(text: string, secret: string): number {
  let start = Math.max(0, text.length - secret.length);
  while (!secret.startsWith(text.slice(start))) start += 1;
  return start;
}
