import type { Session } from '@kerf/agent';
import type { Choices } from '../assembly/choices.ts';
import { sessionsOptions } from '../assembly/sessions-options.ts';
import type { SessionFlags } from '../flags.ts';
import { interrupted } from '../interrupts.ts';
import { type SessionPlan, startSession } from '../sessions/plan-session.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { follow } from './follow.ts';

/** The session that the terminal shows. It is made when first needed, so that a look around leaves none behind. */
export interface Conversation {
  readonly session: Session | undefined;
  readonly agent: string;
  start(): Promise<Session>;
  /** Sends a message, which starts a turn or steers the one that is running. */
  send(text: string): Promise<void>;
  /** Ends the turn, or gives up the start of one. */
  interrupt(): Promise<void>;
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
  let sending = new AbortController();
  const options = sessionsOptions(plan.settings, choices, {
    get signal() {
      return sending.signal;
    },
  });

  async function start(): Promise<Session> {
    session ??= await startSession({ ...plan, earlier }, options, agent);
    following ??= follow(session, terminal, flags);
    return session;
  }

  return {
    get session() {
      return session;
    },
    get agent() {
      return agent;
    },
    start,
    async send(text) {
      sending = new AbortController();
      await (await start()).prompt(text, { budget: { maxSteps: flags.maxSteps } });
      // It came while the session was being equipped, before there was a turn to end.
      if (sending.signal.aborted) await session?.interrupt();
    },
    async interrupt() {
      sending.abort(interrupted());
      await session?.interrupt();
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
