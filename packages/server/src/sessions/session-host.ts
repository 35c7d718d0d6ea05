import type { SessionState } from '@kerf/schema';
import { Refusal } from '../refusal.ts';
import { type HostedSession, type HostingOptions, hostSession } from './hosted-session.ts';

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
      if (closed) throw new Refusal('shutting_down', 'The server is stopping. Try again once it is back.');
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
