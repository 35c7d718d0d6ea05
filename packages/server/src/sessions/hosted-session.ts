import type { Session, Sessions } from '@kerf/agent';
import type { StreamEvent } from '@kerf/protocol';
import { applyEvents, emptyState, runningTurn, type SessionState } from '@kerf/schema';
import { hasCode } from '../refusal.ts';
import { createFeed } from './feed.ts';

const TICK_MS = 500;
/** Input that has waited this long with no turn running is not about to start one. */
const TURN_START_MAX_MS = 30_000;
/** A session that someone follows keeps its shells this many times longer. */
const FOLLOWED_FACTOR = 10;

export interface HostingOptions {
  sessions: Sessions;
  idleMs: number;
  onError(error: unknown): void;
}

/** A session as this server deals with it: opened to be changed, freed when idle, and readable throughout. */
export interface HostedSession {
  /** Its state, if it is open here. */
  peek(): SessionState | undefined;
  read(): Promise<SessionState>;
  /** Runs `work` with the session open. Such calls take turns. */
  use<T>(work: (session: Session) => T | Promise<T>): Promise<T>;
  /** Learns where the log ends, or throws why it can't be read. Call it before `follow`. */
  catchUp(): Promise<void>;
  follow(after: number, signal: AbortSignal): AsyncGenerator<StreamEvent>;
  remove(): Promise<void>;
  /** Ends any turn and every stream, for good. */
  close(): Promise<void>;
}

/** `onUnused` is called, and all is over, once the session is neither open here nor read. */
export function hostSession(id: string, options: HostingOptions, onUnused: () => void): HostedSession {
  const { sessions, idleMs, onError } = options;
  const feed = createFeed((after) => sessions.events(id, after));
  let session: Session | undefined;
  /** When it last worked since it was opened. One that never did has no shells worth keeping. */
  let workedAt: number | undefined;
  let unfinishedInLog = false;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  const timer = setInterval(() => {
    if (waiting === 0) inTurn(tick).catch(onError);
  }, TICK_MS).unref();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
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
      if (event.type === 'input.received' || event.type === 'turn.finished') workedAt = Date.now();
      feed.publish(event);
      if (event.type === 'turn.finished') inTurn(releaseIfIdle).catch(onError);
    });
    return session;
  }

  async function release(): Promise<void> {
    const leaving = session;
    session = undefined;
    workedAt = undefined;
    await leaving?.dispose();
  }

  async function releaseIfIdle(): Promise<void> {
    if (!session || runningTurn(session.state)) return;
    const idleFor = workedAt === undefined ? Number.POSITIVE_INFINITY : Date.now() - workedAt;
    if (session.state.pendingInputs.length > 0 && idleFor < TURN_START_MAX_MS) return;
    const limit = feed.readers > 0 ? idleMs * FOLLOWED_FACTOR : idleMs;
    // Until then it is on offer, so that a terminal need not wait to carry on.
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

  /** A turn that the log leaves running is either another process's or a dead one's. Opening ends the latter. */
  async function settle(): Promise<SessionState | undefined> {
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
    if (unfinishedInLog) await settle();
  }

  async function tick(): Promise<void> {
    if (session) await releaseIfIdle();
    // Readers that are sent away come back, and are then told what is wrong.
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
    return (unfinishedInLog && (await settle())) || state;
  }

  return {
    peek: () => session?.state,
    read: async () => session?.state ?? inTurn(readLog),
    use: (work) =>
      inTurn(async () => {
        try {
          return await work(await open());
        } finally {
          await releaseIfIdle();
        }
      }),
    catchUp: async () => (session ? undefined : inTurn(pollLog)),
    follow: feed.follow,
    remove: () =>
      inTurn(async () => {
        await release();
        await sessions.remove(id);
        retire();
      }),
    close() {
      clearInterval(timer);
      return inTurn(release).finally(feed.end);
    },
  };
}
