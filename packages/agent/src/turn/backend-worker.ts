import { type BackendEvent, type CodingBackend, REPORTED_EVENTS } from '@kerf/backend-contract';
import { type Authorize, type DeltaEvent, sessionEventSchema, verificationSchema } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { parseInput } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import type { EventLog } from '../log/event-log.ts';
import { textOf } from '../model/read-reply.ts';
import { beforeCall } from './hooks.ts';
import { ABORT_GRACE_MS, authorizeAndRecord, settleCalls, type Worker } from './turn.ts';

const resultSchema = z.object({
  status: z.enum(['done', 'stuck']),
  summary: z.string(),
  verification: verificationSchema.optional(),
});

/** Runs a session's turns on a backend. The backend gets the turn's input and failed checks, but no history. */
export function backendWorker(log: EventLog, backend: CodingBackend, selfHealAttempts = 3): Worker {
  return {
    selfHealAttempts,
    async work(turn) {
      const { workspace, budget, signal, changes } = turn;
      const turnID = log.state.turns.at(-1)?.id;
      const inputs = log.state.messages.filter((message) => message.turnID === turnID);
      const task = inputs
        .flatMap((message) => (message.role === 'user' || message.role === 'context' ? [message.text] : []))
        .join('\n\n');
      let open = true;
      const onEvent = (event: BackendEvent): void => {
        if (!open) return;
        // If this scan fails, the one at the turn's end fails too and reports it.
        if (event.type === 'tool.finished') changes.endCall(event.callID).catch(() => {});
        record(log, event);
      };
      const recorded = authorizeAndRecord(turn);
      const authorize: Authorize = (call) =>
        beforeCall(turn, call).then(
          () => recorded(call),
          (error: unknown) => ({ allowed: false, reason: messageOf(error) }),
        );
      const working = backend.code({ workspace, task, budget, signal, authorize, onEvent });
      const result = await untilAborted(working, signal, ABORT_GRACE_MS).finally(() => {
        open = false;
      });
      const { status, summary, verification } = parseInput("the backend's result", resultSchema, result);
      settleCalls(log);
      const last = log.state.messages.findLast(({ role }) => role !== 'notice');
      if (status === 'done' && !(last?.role === 'assistant' && textOf(last.parts).trim() !== '')) {
        log.append({
          type: 'step.finished',
          messageID: crypto.randomUUID(),
          parts: [{ type: 'text', text: summary }],
        });
      }
      return { status, summary, verification };
    },
  };
}

function record(log: EventLog, event: BackendEvent): void {
  if (event.type.endsWith('.delta')) {
    log.emit(event as DeltaEvent);
    return;
  }
  // A malformed event is skipped, since it is no reason to end the work.
  const sound = sessionEventSchema.safeParse({ ...event, seq: 0, time: 0 });
  if (!sound.success || !REPORTED_EVENTS.has(event.type)) return;
  const { seq: _seq, time: _time, ...draft } = sound.data;
  for (const part of draft.type === 'step.finished' ? draft.parts : []) {
    if (part.type === 'tool-call') part.input ??= {};
  }
  log.append(draft);
}
