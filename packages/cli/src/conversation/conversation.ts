import type { Session } from '@kerf/agent';
import type { Choices } from '../assembly/choices.ts';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import type { SessionFlags } from '../flags.ts';
import { type SessionPlan, startSession } from '../sessions/plan-session.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { follow } from './follow.ts';

/** The session that the terminal shows. It is made when first needed, so that a look around leaves none behind. */
export interface Conversation {
  readonly session: Session | undefined;
  readonly agent: string;
  start(): Promise<Session>;
  setAgent(name: string): void;
  /** Ends the session. The next `start` makes a new one. */
  close(): Promise<void>;
}

export function createConversation(
  plan: SessionPlan,
  choices: Choices,
  flags: SessionFlags,
  terminal: Terminal,
): Conversation {
  let { earlier } = plan;
  let agent = flags.agent ?? earlier?.agent ?? 'build';
  let session: Session | undefined;
  let following: Disposable | undefined;

  return {
    get session() {
      return session;
    },
    get agent() {
      return agent;
    },
    async start() {
      session ??= await startSession({ ...plan, earlier }, sessionsOptions(plan.settings, choices), agent);
      following ??= follow(session, terminal, flags);
      return session;
    },
    setAgent(name) {
      session?.update({ agent: name });
      agent = name;
    },
    async close() {
      try {
        await session?.dispose();
      } finally {
        following?.[Symbol.dispose]();
        earlier = session = following = undefined;
      }
    },
  };
}
