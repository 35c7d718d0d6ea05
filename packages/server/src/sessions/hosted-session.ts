import type { Session, Sessions } from '@kerf/agent';
import type { StreamEvent } from '@kerf/protocol';
import { applyEvents, emptyState, runningTurn, type SessionState } from '@kerf/schema';
import { HttpError, hasCode } from '../errors.ts';
import { createFeed } from './feed.ts';

const TICK_MS = 500;
/** Input that has waited this long with no turn running is not about to start one. */
const TURN_START_MAX_MS = 30_000;
/** A session that someone follows keeps its shells this many times longer. */
const FOLLOWED_FACTOR = 10;

interface HostingOptions {
  sessions: Sessions;
  idleMs: number;
  onError(error: unknown): void;
}

/** A session on this server. It is opened when it must change, closed when idle, and can be read at any time. */
interface HostedSession {
  /** Its state, if it is open here. */
  peek(): SessionState | undefined;
  read(): Promise<SessionState>;
  /** Runs `work` with the session open. Calls are queued, and run one at a time. */
  use<T>(work: (session: Session) => T | Promise<T>): Promise<T>;
  /** Like `use`, for long work: other calls go on meanwhile, so that it can be answered and stopped. */
  hold<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Frees the session now, with its shells and jobs. */
  release(): Promise<void>;
  /** Reads the log to its end, and throws if it can't be read. Call it before `follow`. */
  catchUp(): Promise<void>;
  follow(after: number, signal: AbortSignal): AsyncGenerator<StreamEvent>;
  remove(): Promise<void>;
  /** Ends any turn and every stream, for good. */
  close(): Promise<void>;
}

/** Calls `onUnused` and stops polling once the session is neither open here nor being streamed. */
function hostSession(id: string, options: HostingOptions, onUnused: () => void): HostedSession {
  const { sessions, idleMs, onError } = options;
  const feed = createFeed((after) => sessions.events(id, after));
  let session: Session | undefined;
  /** Unset until it gets input here. Before that it has no shells worth keeping. */
  let lastActiveAt: number | undefined;
  let unfinishedInLog = false;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let holds = 0;
  const timer = setInterval(() => {
    if (waiting === 0) enqueue(tick).catch(onError);
  }, TICK_MS).unref();

  function enqueue<T>(work: () => Promise<T>): Promise<T> {
    waiting += 1;
    const result = queue.then(work).finally(() => {
      waiting -= 1;
    });
    queue = result.catch(() => {});
    return result;
  }

  async function open(): Promise<Session> {
    if (session) return session;
    session = await sessions.open(id);
    unfinishedInLog = false;
    feed.skipTo(session.state.seq);
    session.subscribe((event) => {
      if (event.type === 'input.received' || event.type === 'turn.finished') lastActiveAt = Date.now();
      feed.publish(event);
      if (event.type === 'turn.finished') enqueue(releaseIfIdle).catch(onError);
    });
    return session;
  }

  async function release(): Promise<void> {
    const leaving = session;
    session = undefined;
    lastActiveAt = undefined;
    await leaving?.dispose();
  }

  async function releaseIfIdle(): Promise<void> {
    if (!session || holds > 0 || runningTurn(session.state)) return;
    const idleFor = lastActiveAt === undefined ? Number.POSITIVE_INFINITY : Date.now() - lastActiveAt;
    if (session.state.pendingInputs.length > 0 && idleFor < TURN_START_MAX_MS) return;
    const limit = feed.readers > 0 ? idleMs * FOLLOWED_FACTOR : idleMs;
    // Before the limit, the lock is offered to other processes, so that a terminal need not wait for it.
    if (idleFor >= limit || isWanted(session)) await release();
  }

  function isWanted(idle: Session): boolean {
    try {
      return idle.offer();
    } catch {
      // Its folder has been removed, so there is nothing to hold on to.
      return true;
    }
  }

  /** A turn still running in the log belongs to another process. If that has died, opening the session ends the turn. */
  async function recoverAbandonedTurn(): Promise<SessionState | undefined> {
    try {
      return (await open()).state;
    } catch (error) {
      if (hasCode(error, 'session_busy')) return undefined;
      throw error;
    } finally {
      await releaseIfIdle();
    }
  }

  async function pollLog(): Promise<void> {
    if (session) return;
    for (const event of await sessions.events(id, feed.seq)) {
      if (event.type === 'turn.started') unfinishedInLog = true;
      if (event.type === 'turn.finished') unfinishedInLog = false;
      feed.publish(event);
    }
    if (unfinishedInLog) await recoverAbandonedTurn();
  }

  async function tick(): Promise<void> {
    if (session) await releaseIfIdle();
    // If the log can't be read, the streams end. Their clients reconnect, and get the error then.
    else if (feed.readers > 0) await pollLog().catch(retire);
    else retire();
  }

  function retire(): void {
    if (waiting > 1) return;
    clearInterval(timer);
    feed.end();
    onUnused();
  }

  async function readLog(): Promise<SessionState> {
    if (session) return session.state;
    const state = applyEvents(emptyState(), await sessions.events(id));
    feed.skipTo(state.seq);
    unfinishedInLog = runningTurn(state) !== undefined;
    return (unfinishedInLog && (await recoverAbandonedTurn())) || state;
  }

  return {
    peek: () => session?.state,
    read: async () => session?.state ?? enqueue(readLog),
    use: (work) =>
      enqueue(async () => {
        try {
          return await work(await open());
        } finally {
          await releaseIfIdle();
        }
      }),
    async hold(work) {
      holds += 1;
      try {
        return await work(await enqueue(open));
      } finally {
        holds -= 1;
        await enqueue(releaseIfIdle);
      }
    },
    release: () => enqueue(release),
    catchUp: async () => (session ? undefined : enqueue(pollLog)),
    follow: feed.follow,
    remove: () =>
      enqueue(async () => {
        await release();
        await sessions.remove(id);
        retire();
      }),
    close() {
      clearInterval(timer);
      return enqueue(release).finally(feed.end);
    },
  };
}

/** The sessions that this server has open or is streaming. */
export interface SessionHost {
  get(id: string): HostedSession;
  /** The state of a session that is open here. */
  peek(id: string): SessionState | undefined;
  close(): Promise<void>;
}

export function createSessionHost(options: HostingOptions): SessionHost {
  const hosted = new Map<string, HostedSession>();
  let closed = false;
  return {
    get(id) {
      if (closed) throw new HttpError('shutting_down', 'The server is stopping. Try again once it is back.');
      const session = hosted.get(id) ?? hostSession(id, options, () => hosted.delete(id));
      hosted.set(id, session);
      return session;
    },
    peek: (id) => hosted.get(id)?.peek(),
    async close() {
      closed = true;
      await Promise.all([...hosted.values()].map((session) => session.close().catch(options.onError)));
    },
  };
}
