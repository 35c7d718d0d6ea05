import { type ChangeStore, openChangeStore } from '@kerf/sandbox/changes';
import { applyEvents, emptyState, KerfError, type SessionEvent } from '@kerf/schema';
import { listingOf, type SessionStore, type StoredSession, sessionNotFound } from './store.ts';

interface Kept {
  events: SessionEvent[];
  outputs: Map<string, Buffer>;
  changes: ChangeStore;
  open: boolean;
}

/** Sessions that last as long as this object. */
export function memoryStore(): SessionStore {
  const sessions = new Map<string, Kept>();

  function find(id: string): Kept {
    const kept = sessions.get(id);
    if (!kept) throw sessionNotFound(id);
    return kept;
  }

  function findClosed(id: string): Kept {
    const kept = find(id);
    if (kept.open) throw new KerfError('session_busy', `Session ${id} is already open.`);
    return kept;
  }

  function open(id: string): StoredSession {
    const kept = findClosed(id);
    kept.open = true;
    return {
      events: [...kept.events],
      changes: kept.changes,
      append: (event) => kept.events.push(event),
      checkpoint: () => {},
      saveOutput: (path, data) => kept.outputs.set(path, Buffer.from(data)),
      readOutput: (path) => kept.outputs.get(path),
      close() {
        kept.open = false;
      },
    };
  }

  return {
    list: () => [...sessions.values()].map(({ events }) => listingOf(applyEvents(emptyState(), events))),
    read: (id, after) => find(id).events.slice(after),
    readOutput: (id, path) => find(id).outputs.get(path),
    changes: (id) => find(id).changes,
    create(id) {
      sessions.set(id, { events: [], outputs: new Map(), changes: openChangeStore(), open: false });
      return open(id);
    },
    copyFiles(from, to) {
      const { outputs, changes } = find(from);
      Object.assign(find(to), { outputs: new Map(outputs), changes });
    },
    open,
    remove(id) {
      findClosed(id);
      sessions.delete(id);
    },
  };
}
