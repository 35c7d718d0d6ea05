import { applyEvents, type EventDraft, emptyState, type SessionEvent, ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';
import { OUTPUT_FOLDER, type SessionStore } from '../log/store.ts';
import type { Adoption } from '../session/contract.ts';
import { turnChanges } from './turn-changes.ts';
import type { ChangePlace } from './turn-record.ts';

const STORED_OUTPUT = new RegExp(`${OUTPUT_FOLDER}/[\\w-]+\\.\\w+`, 'g');

/** Logs another session's last turn as this one's, with what `apply` changes as its record. */
export async function adoptTurn(
  log: EventLog,
  store: SessionStore,
  place: ChangePlace,
  { from, rivals = [], apply }: Adoption,
): Promise<void> {
  const events = lastTurnOf(store.read(from, 0));
  const end = events.pop();
  if (end?.type !== 'turn.finished')
    throw new ValidationError(`Session ${from} has finished no turn of its own.`);
  const { turnID } = end;

  for (const event of events) {
    const draft = withoutPlace(event);
    if (!draft) continue;
    const text = JSON.stringify(draft);
    for (const path of text.match(STORED_OUTPUT) ?? []) {
      const bytes = store.readOutput(from, path);
      if (bytes) log.stored.saveOutput(path, bytes);
    }
    // A long result names its file in full, and a session may read only its own.
    log.append(
      JSON.parse(text.replaceAll(`${from}/${OUTPUT_FOLDER}/`, `${log.state.info.id}/${OUTPUT_FOLDER}/`)),
    );
  }
  for (const sessionID of rivals) {
    const usage = applyEvents(emptyState(), lastTurnOf(store.read(sessionID, 0))).turns.at(-1)?.usage;
    log.append({ type: 'subagent.updated', callID: turnID, sessionID, usage });
  }

  const changes = turnChanges(log, turnID, place);
  const paths = end.files.map(({ path }) => path);
  const problem = apply && (await changes.beginPatch(turnID, paths).then(apply).catch(messageOf));
  const { event, note } = await changes.close();
  if (note) log.append({ type: 'notice', level: 'warn', text: note });
  if (problem || !apply) {
    const text =
      `The last turn's work was done in a copy, and the project's folder has none of it. ${problem ?? ''}`.trim();
    log.append({ type: 'context.added', text });
  }
  const status = problem && end.status === 'done' ? 'stuck' : end.status;
  const summary = [problem, end.summary].filter(Boolean).join('\n\n');
  log.append({ type: 'turn.finished', turnID, status, summary, ...event });
}

/** The last turn with its input and the settings made for it. It is empty when a fork has run no turn since. */
function lastTurnOf(events: readonly SessionEvent[]): SessionEvent[] {
  const own = events.slice(
    events.findLastIndex(({ type }) => type === 'session.forked' || type === 'session.created') + 1,
  );
  const ends = own.flatMap(({ type }, index) => (type === 'turn.finished' ? index + 1 : []));
  return own.slice(ends.at(-2) ?? 0, ends.at(-1) ?? 0);
}

/** Leaves out what was true only of the other session's copy. The event keeps its time. */
function withoutPlace({ seq: _, ...event }: SessionEvent): EventDraft | undefined {
  if (event.type === 'session.updated') return { ...event, sandbox: undefined, title: undefined };
  return event.type === 'changes.started' ? undefined : event;
}
