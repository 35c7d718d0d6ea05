import {
  applyEvents,
  emptyState,
  KerfError,
  LOG_FORMAT_VERSION,
  runningTurn,
  type SandboxPolicy,
  type SessionEvent,
  type SessionInfo,
  type SessionState,
  type Turn,
  ValidationError,
} from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { openEventLog } from '../log/event-log.ts';
import { OUTPUT_FOLDER, type SessionStore } from '../log/store.ts';

interface ForkOptions {
  turns?: number;
  directory?: string;
  sandbox?: SandboxPolicy;
  parentID?: string;
}

/** Copies the session `from` into a new one with the id `to`. */
export function forkSession(
  store: SessionStore,
  from: string,
  to: string,
  options: ForkOptions,
): SessionInfo {
  const all = store.read(from, 0);
  const source = applyEvents(emptyState(), all);
  if (source.info.parentID)
    throw new ValidationError(`${from} is a subagent's log. Fork ${source.info.parentID}.`);
  if (source.restoring)
    throw new KerfError('session_busy', `Session ${from} is in the middle of an undo. Finish that first.`);
  const { directory = source.info.directory, sandbox = source.info.sandbox } = options;
  // Results name the files that hold the rest of their output, and a session may read only its own.
  const events = all.slice(0, lengthOf(all, source, options.turns)).map((event): SessionEvent => {
    if (event.type === 'session.created')
      return { ...event, version: LOG_FORMAT_VERSION, sessionID: to, directory, parentID: options.parentID };
    return JSON.parse(
      JSON.stringify(event).replaceAll(`/${from}/${OUTPUT_FOLDER}/`, `/${to}/${OUTPUT_FOLDER}/`),
    );
  });

  const stored = store.create(to);
  try {
    for (const event of events) stored.append(event);
    store.copyFiles(from, to);
    const log = openEventLog({ ...stored, events });
    log.append({ type: 'session.forked', from, ...(directory !== source.info.directory && { moved: true }) });
    log.append({ type: 'session.updated', title: source.info.title, sandbox });
    stored.close();
    return log.state.info;
  } catch (error) {
    stored.close();
    store.remove(to);
    throw error;
  }
}

/** The turns that the conversation holds now, without those that were rewound. */
function conversationTurns({ messages, turns }: SessionState): Turn[] {
  const asked = new Set(messages.flatMap(({ role, turnID }) => (role === 'user' ? turnID : [])));
  return turns.filter(({ id }) => asked.has(id));
}

/** How many events the copy takes. */
function lengthOf(events: readonly SessionEvent[], state: SessionState, count: number | undefined): number {
  const running = runningTurn(state);
  const ended = conversationTurns(state).filter((turn) => turn !== running);
  if (count !== undefined && count > ended.length)
    throw new ValidationError(`Session ${state.info.id} has only ${counted(ended.length, 'finished turn')}.`);
  if (count === 0) return 1;
  if (count === undefined)
    return running ? events.findLastIndex(({ type }) => type === 'turn.started') : events.length;
  return (
    events.findIndex((event) => event.type === 'turn.finished' && event.turnID === ended[count - 1]?.id) + 1
  );
}
